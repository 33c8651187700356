package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/judge"
)

// A generatorCard is the form that makes a test file, in the format in use.
type generatorCard struct {
	to     *Page
	open   bool
	format judge.Format
	form   contest.Form
}

func (p *Page) generatorCard() dom.Node {
	return dom.Component(generatorCard{p, p.generatorOpen, p.state.SampleFormat(), p.state.Form})
}

func (v generatorCard) Render() *dom.Element {
	toggle := parts.Clickable(dom.El("button.fold", dom.El("span").Text(text.ContestGenerator.String()), parts.Icon("forward")), func() {
		v.to.generatorOpen = !v.open
	})
	card := dom.El("section.card", dom.El("h2", toggle.Bool("aria-expanded", v.open))).ID("contest-generator")
	switch {
	case !v.open:
		return card
	case v.format == "":
		return card.Add(parts.Note(text.ContestNoFormat.String()))
	}
	return card.Add(v.fields())
}

func (v generatorCard) fields() dom.Node {
	spec, help := v.format.Spec(), text.ContestGeneratorHelp
	if spec.OneCase {
		help = text.ContestOneCase
	}
	form := v.form
	fill := func() { v.to.send(func(s *contest.State) { s.Fill(form) }) }
	number := func(id string, label text.Sentence, value *string) dom.Node {
		field := parts.TextBox(id, *value, func(typed string) {
			*value = typed
			fill()
		})
		return parts.Field(label.String(), field.Attr("inputmode", "numeric"))
	}
	return dom.El("form",
		dom.El("p").Text(text.ContestGeneratesFor.With(string(v.format.Base()))),
		dom.El("div.contest-numbers",
			dom.If(!spec.OneCase, number("contest-count", text.ContestCaseCount, &form.Cases)),
			number("contest-seed", text.ContestSeed, &form.Seed),
		),
		dom.If(spec.Layout == judge.LimitsAndGoals, tick(text.ContestSmallLimits.Of(contest.SmallLimit), form.SmallLimits, func() {
			form.SmallLimits = !form.SmallLimits
			fill()
		})),
		parts.Note(help.String()),
		dom.El("button.button", parts.Icon("scramble"), dom.El("span").Text(text.ContestGenerate.String())).ID("contest-generate"),
		parts.Fault(formFault(form.Fault)),
	).On("submit", func(e browser.Event) {
		e.PreventDefault()
		v.to.send((*contest.State).Generate)
	})
}

func formFault(err error) string {
	switch err {
	case nil:
		return ""
	case contest.ErrBadCount:
		return text.ContestBadCount.String()
	case contest.ErrBadSeed:
		return text.ContestBadSeed.String()
	case contest.ErrTooLarge:
		return text.ContestTooMany.With(text.ContestSize(contest.MaxSize))
	}
	return text.Fault(err)
}
