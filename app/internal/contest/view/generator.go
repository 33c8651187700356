package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/judge"
)

// A generatorCard is the form that makes a test file, in the format in use.
type generatorCard struct {
	app.Compo
	Page   *Page
	Open   bool
	Format judge.Format
	Form   contest.Form
}

func (p *Page) generator() app.UI {
	return &generatorCard{Page: p, Open: p.generatorOpen, Format: p.state.SampleFormat(), Form: p.state.Form}
}

func (g *generatorCard) Render() app.UI {
	fold := app.Button().Type("button").Class("fold").Aria("expanded", g.Open).OnClick(g.toggle).
		Body(app.Span().Text(text.ContestGenerator.String()), ui.Icon("forward"))
	return app.Section().ID("contest-generator").Class("card").Body(app.H2().Body(fold), g.form())
}

func (g *generatorCard) toggle(app.Context, app.Event) { g.Page.generatorOpen = !g.Page.generatorOpen }

func (g *generatorCard) form() app.UI {
	switch {
	case !g.Open:
		return nil
	case g.Format == "":
		return ui.Note(text.ContestNoFormat.String())
	}
	spec := g.Format.Spec()
	help := text.ContestGeneratorHelp
	if spec.OneCase {
		help = text.ContestOneCase
	}
	return app.Form().OnSubmit(g.submit).Body(
		app.P().Text(text.ContestGeneratesFor.With(spec.Judges)),
		app.Div().Class("contest-numbers").Body(
			ui.If(!spec.OneCase, number("contest-count", text.ContestCaseCount, g.Form.Cases, g.typeCases)),
			number("contest-seed", text.ContestSeed, g.Form.Seed, g.typeSeed),
		),
		ui.If(spec.Layout == judge.LimitsAndGoals,
			&tick{Label: text.ContestSmallLimits.Of(contest.SmallLimit), Checked: g.Form.SmallLimits, OnToggle: g.toggleLimits}),
		ui.Note(help.String()),
		app.Button().ID("contest-generate").Class("button").Body(ui.Icon("scramble"), app.Span().Text(text.ContestGenerate.String())),
		ui.Fault(formFault(g.Form.Fault)),
	)
}

func number(id string, label text.Sentence, value string, typed func(string)) app.UI {
	return ui.Field(label.String(), &ui.TextBox{ID: id, Value: value, InputMode: "numeric", OnInput: typed})
}

func (g *generatorCard) fill(change func(*contest.Form)) {
	form := g.Page.state.Form
	change(&form)
	g.Page.send(func(s *contest.State) { s.Fill(form) })
}

func (g *generatorCard) typeCases(typed string) { g.fill(func(f *contest.Form) { f.Cases = typed }) }

func (g *generatorCard) typeSeed(typed string) { g.fill(func(f *contest.Form) { f.Seed = typed }) }

func (g *generatorCard) toggleLimits() {
	g.fill(func(f *contest.Form) { f.SmallLimits = !f.SmallLimits })
}

func (g *generatorCard) submit(_ app.Context, e app.Event) {
	e.PreventDefault()
	g.Page.send((*contest.State).Generate)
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
