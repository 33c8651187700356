package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/play/setup"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

type setUpView struct {
	form        setup.Form
	rules       game.Rules
	swapper     parts.Swapper
	par, answer string
	submitted   bool
	to          *setUp
}

// Each question has a form of its own, so that Enter does what its field is for.
func (v setUpView) Render() *dom.Element {
	parsed := v.form.Parse(v.rules)
	return parts.Card(text.SetUpTitle.String(),
		form(v.to.submit,
			v.help(),
			v.end("setup-start", text.Start, func(f *setup.Form) *setup.End { return &f.Start }, parsed.Game.Start, parsed.StartFault),
			v.end("setup-goal", text.Goal, func(f *setup.Form) *setup.End { return &f.Goal }, parsed.Game.Goal, parsed.GoalFault),
			parts.Row(parts.Button("exchange", text.Exchange.String(), func() {
				v.edit(func(f *setup.Form) { f.Start, f.Goal = f.Goal, f.Start })
			})),
			v.word(parsed),
			dom.El("button.button", parts.Icon("play"), dom.Text(text.PlayThis.String())),
		),
		v.within(),
		v.dealAtPar(),
	).ID("setup")
}

func form(submit func(), fields ...dom.Node) *dom.Element {
	return dom.El("form.setup", fields...).On("submit", func(e browser.Event) {
		e.PreventDefault()
		submit()
	})
}

func (v setUpView) edit(change func(*setup.Form)) {
	change(&v.form)
	v.form.Edited = true
	v.to.set(v.form)
}

func (v setUpView) help() dom.Node {
	if _, isBoard := v.rules.(game.Board); !isBoard {
		return dom.Group{parts.Note(text.RelabelSetupHelp.Of(game.MaxDigits)), nil}
	}
	order := "rows"
	if v.form.Clockwise {
		order = "clockwise"
	}
	orders := []parts.Option{{Value: "rows", Label: text.InRows.String()}, {Value: "clockwise", Label: text.InRing.String()}}
	return dom.Group{
		parts.Note(text.TilesSetupHelp.String()),
		dom.If(setup.HasOrders(v.rules), parts.Switch(text.OrderOfTiles.String(), order, orders, func(order string) {
			v.to.set(v.form.InOrder(v.rules, order == "clockwise"))
		})),
	}
}

func (v setUpView) field(id string, label text.Sentence, value string, fault error, change func(f *setup.Form, typed string)) dom.Node {
	box := parts.TextBox(id, value, func(typed string) { v.edit(func(f *setup.Form) { change(f, typed) }) })
	return parts.CheckedField(id, label.String(), box, text.SetUpFault(fault), v.submitted)
}

func (v setUpView) end(id string, label text.Sentence, of func(*setup.Form) *setup.End, position string, fault error) dom.Node {
	preview := v.preview(position)
	if b, isBoard := v.rules.(game.Board); isBoard && position != "" {
		preview = v.swapper.Tiles(id, position, b.Cols(), func(next parts.Swapper, swapped string) {
			if v.to.swapper = next; swapped != position {
				v.edit(func(f *setup.Form) { *of(f) = f.Spelled(v.rules, swapped) })
			}
		})
	}
	typed := func(f *setup.Form, typed string) { *of(f) = setup.End{Typed: typed} }
	return dom.El("div.end", v.field(id, label, of(&v.form).Typed, fault, typed), preview)
}

func (v setUpView) preview(position string) dom.Node {
	cols := min(len(position), 10)
	if b, isBoard := v.rules.(game.Board); isBoard {
		cols = b.Cols()
	}
	return dom.If(position != "", parts.Mini(position, cols))
}

func (v setUpView) word(parsed setup.Parsed) dom.Node {
	var outcome dom.Node
	if g := parsed.Game; g.Step() > 0 {
		words := text.WordMisses
		if g.AtGoal() {
			words = text.WordReaches
		}
		outcome = dom.Group{v.preview(g.Position()), parts.Note(words.Of(g.Step()))}
	}
	example := text.RelabelExample.String()
	if b, isBoard := v.rules.(game.Board); isBoard {
		moves := b.Moves()
		example = moves[0].Name + moves[len(moves)/2].Name + moves[len(moves)-1].Name + moves[0].Name
	}
	return dom.El("div.end",
		v.field("setup-word", text.MovesToMake, v.form.Word, parsed.WordFault, func(f *setup.Form, typed string) { f.Word = typed }),
		dom.If(v.form.Word == "", parts.Note(text.ForExample.With(example))),
		outcome,
	)
}

func (v setUpView) within() dom.Node {
	fault := ""
	if _, err := setup.Count(v.form.Limit); err != nil && v.form.Limit != "" {
		fault = text.NotACount.With(text.Excerpt(v.form.Limit))
	}
	box := parts.TextBox("setup-limit", v.form.Limit, func(typed string) {
		v.form.Limit = typed
		v.to.set(v.form)
	}).Attr("inputmode", "numeric")
	return form(v.to.wonder,
		parts.CheckedField("setup-limit", text.WithinQuestion.String(), box, fault, false),
		dom.El("p.within").ID("within").Role("status").Text(v.answer),
	)
}

func (v setUpView) dealAtPar() dom.Node {
	pars, fault := v.rules.Pars(), ""
	par, err := setup.Count(v.par)
	valid := err == nil && par == pars.Clamp(par)
	if !valid && v.par != "" {
		fault = text.ParRange.Of(pars.Least, pars.Most)
	}
	box := parts.TextBox("setup-par", v.par, func(typed string) { v.to.par = typed }).Attr("inputmode", "numeric")
	return form(func() {
		if !valid {
			browser.Focus("setup-par")
			return
		}
		v.to.page.choose(game.ExactPar(par))
		v.to.page.Scramble()
		browser.Focus("stage")
	},
		parts.CheckedField("setup-par", text.DealAtPar.Of(pars.Least, pars.Most), box, fault, false),
		dom.El("button.button", parts.Icon("scramble"), dom.Text(text.Deal.String())),
	)
}
