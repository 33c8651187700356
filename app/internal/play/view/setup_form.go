package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/play/setup"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

type setUpForm struct {
	app.Compo
	SetUp       *setUp
	Form        setup.Form
	Par, Answer string
	Submitted   bool
}

func (p *Page) setUpCard() app.UI {
	s := &p.panel.setUp
	return &setUpForm{SetUp: s, Form: s.form, Par: s.par, Answer: s.answer(), Submitted: s.submitted}
}

// Each question has a form of its own, so that Enter does what its field is for.
func (f *setUpForm) Render() app.UI {
	return ui.Card(text.SetUpTitle.String(), f.puzzle(), f.within(), f.dealAtPar()).ID("setup")
}

func (f *setUpForm) form(submit func(*setUp), fields ...app.UI) app.UI {
	return app.Form().Class("setup").Body(fields...).OnSubmit(func(_ app.Context, e app.Event) {
		e.PreventDefault()
		submit(f.SetUp)
	})
}

func (f *setUpForm) puzzle() app.UI {
	rules := f.SetUp.rules()
	parsed := f.Form.Parse(rules)
	return f.form((*setUp).play,
		ui.Note(text.WordsOf(rules.Kind()).SetupHelp()),
		ui.If(rules.HasOrders(), f.order()),
		f.end("setup-start", text.Start, func(form *setup.Form) *setup.End { return &form.Start }, parsed.Game.Start, parsed.StartFault),
		f.end("setup-goal", text.Goal, func(form *setup.Form) *setup.End { return &form.Goal }, parsed.Game.Goal, parsed.GoalFault),
		ui.Row(&ui.Button{Icon: "exchange", Label: text.Exchange.String(), OnClick: f.exchange}),
		f.word(parsed),
		iconButton("play", text.PlayThis.String()).Type("submit"),
	)
}

func (f *setUpForm) exchange() {
	f.SetUp.edit(func(form *setup.Form) { form.Start, form.Goal = form.Goal, form.Start })
}

func (f *setUpForm) order() app.UI {
	rows := ui.Option{Value: "rows", Label: text.InRows.String()}
	ring := ui.Option{Value: "clockwise", Label: text.InRing.String()}
	chosen := rows
	if f.Form.Clockwise {
		chosen = ring
	}
	choose := func(order string) { f.SetUp.set(f.SetUp.form.InOrder(f.SetUp.rules(), order == ring.Value)) }
	return &ui.Switch{Label: text.OrderOfTiles.String(), Options: []ui.Option{rows, ring}, Value: chosen.Value, OnChoose: choose}
}

// end draws the start or the goal: its field, and the position that the field spells.
func (f *setUpForm) end(id string, label text.Sentence, of func(*setup.Form) *setup.End, position string, fault error) app.UI {
	s := f.SetUp
	box := &ui.TextBox{ID: id, Value: of(&f.Form).Typed, OnInput: func(typed string) {
		s.edit(func(form *setup.Form) { *of(form) = setup.End{Typed: typed} })
	}}
	preview := f.preview(position)
	if cols := s.rules().Columns(position); cols > 0 && position != "" {
		preview = &ui.Swapper{ID: id, Position: position, Goal: s.rules().Home().Goal, Cols: cols, OnSwap: func(swapped string) {
			s.edit(func(form *setup.Form) { *of(form) = form.Spelled(s.rules(), swapped) })
		}}
	}
	return app.Div().Class("end").Body(ui.CheckedField(label.String(), box, text.SetUpFault(fault), f.Submitted), preview)
}

func (f *setUpForm) preview(position string) app.UI {
	if position == "" {
		return nil
	}
	cols := f.SetUp.rules().Columns(position)
	if cols == 0 {
		cols = min(len(position), 10)
	}
	return ui.Mini(position, cols)
}

func (f *setUpForm) word(parsed setup.Parsed) app.UI {
	box := &ui.TextBox{ID: "setup-word", Value: f.Form.Word, OnInput: func(typed string) {
		f.SetUp.edit(func(form *setup.Form) { form.Word = typed })
	}}
	parts := []app.UI{ui.CheckedField(text.MovesToMake.String(), box, text.SetUpFault(parsed.WordFault), f.Submitted)}
	switch g := parsed.Game; {
	case f.Form.Word == "":
		parts = append(parts, ui.Note(text.ForExample.With(f.SetUp.rules().ExampleWord())))
	case g.Step() > 0 && g.AtGoal():
		parts = append(parts, f.preview(g.Position()), ui.Note(text.WordReaches.Of(g.Step())))
	case g.Step() > 0:
		parts = append(parts, f.preview(g.Position()), ui.Note(text.WordMisses.Of(g.Step())))
	}
	return app.Div().Class("end").Body(parts...)
}

func (f *setUpForm) within() app.UI {
	fault := ""
	if _, err := setup.Count(f.Form.Limit); err != nil && f.Form.Limit != "" {
		fault = text.NotACount.With(text.Excerpt(f.Form.Limit))
	}
	box := &ui.TextBox{ID: "setup-limit", Value: f.Form.Limit, InputMode: "numeric", OnInput: func(typed string) {
		form := f.SetUp.form
		form.Limit = typed
		f.SetUp.set(form)
	}}
	return f.form((*setUp).wonder,
		ui.CheckedField(text.WithinQuestion.String(), box, fault, false),
		app.P().ID("within").Class("within").Role("status").Text(f.Answer),
	)
}

func (f *setUpForm) dealAtPar() app.UI {
	pars, fault := f.SetUp.rules().Pars(), ""
	if _, valid := f.SetUp.typedPar(); !valid && f.Par != "" {
		fault = text.ParRange.Of(pars.Least, pars.Most)
	}
	box := &ui.TextBox{ID: "setup-par", Value: f.Par, InputMode: "numeric", OnInput: func(typed string) { f.SetUp.par = typed }}
	return f.form((*setUp).deal,
		ui.CheckedField(text.DealAtPar.Of(pars.Least, pars.Most), box, fault, false),
		iconButton("scramble", text.Deal.String()).Type("submit"),
	)
}
