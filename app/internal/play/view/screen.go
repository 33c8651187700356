package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

func (p *Page) Render() app.UI { return p.Frame.Show(p, p.screen) }

// screen must keep the shape of the still one in index.html.
func (p *Page) screen() app.UI {
	s, scene := p.state, p.scene()
	return app.Div().Class("play").Body(
		app.Div().ID("stage").Class("stage").TabIndex(-1).Body(
			app.H1().Class("unseen").Text(text.PuzzleName(s.Game.Rules.Name())),
			app.Div().Class("scoreboard").Body(
				p.stage.Target(scene),
				&moveCount{Made: s.Made(), Helped: s.Helped && s.Origin != attempt.Watched && !s.Game.FreePlay()},
				&parScore{Par: s.ShownPar()},
			),
			p.stage.Arena(scene),
			p.coach(),
			p.stage.Moves(scene),
			&tools{Page: p, Undo: s.CanUndo(), Redo: s.CanRedo(), Restart: s.CanUndo() || s.Finished(), Advise: s.CanAdvise()},
			p.actions(),
		),
		p.copier.Outcome("copy-by-hand"),
		p.panelView(),
	)
}

type moveCount struct {
	app.Compo
	Made   int
	Helped bool
}

func (m *moveCount) Render() app.UI {
	return app.P().Class("score").Body(
		app.Span().Text(text.Moves.String()),
		app.Text(" "),
		app.B().ID("moves-made").Text(text.Number(m.Made)),
		m.badge(),
	)
}

func (m *moveCount) badge() app.UI {
	if !m.Helped {
		return nil
	}
	return app.Span().Class("helped").Role("img").Aria("label", text.Helped.String()).Title(text.Helped.String()).Body(ui.Icon("hint"))
}

type parScore struct {
	app.Compo
	Par int
}

func (s *parScore) Render() app.UI {
	par := app.B()
	switch {
	case s.Par > 0:
		par.DataSet("par", s.Par).Text(text.Number(s.Par))
	case s.Par == 0:
		par.DataSet("par", 0).Text("–")
	case s.Par == attempt.Unreachable:
		par.Text("∞")
	default:
		par.Text("?")
	}
	return ui.Score(text.Par.String(), par).Title(text.ParMeaning.String())
}

// tools is the row under the moves. Each field says whether a tool can act.
type tools struct {
	app.Compo
	Page                        *Page
	Undo, Redo, Restart, Advise bool
}

func (t *tools) Render() app.UI {
	return app.Div().Class("tools").Body(
		t.button("undo", text.Undo, t.Undo, (*Page).undo),
		t.button("redo", text.Redo, t.Redo, (*Page).redo),
		t.button("restart", text.Restart, t.Restart, (*Page).restart),
		t.button("hint", text.Hint, t.Advise, (*Page).hint),
		t.button("solve", text.Solve, t.Advise, (*Page).solve),
	)
}

// button acts even while it is drawn as disabled, since the drawing may be a move
// behind. The rules ignore what cannot be done.
func (t *tools) button(icon string, label text.Sentence, enabled bool, act func(*Page)) app.UI {
	button := iconButton(icon, label.String()).OnClick(func(app.Context, app.Event) { act(t.Page) })
	if !enabled {
		button.Aria("disabled", true)
	}
	return button
}

func iconButton(icon, label string) app.HTMLButton {
	return app.Button().Type("button").Class("button").Body(ui.Icon(icon), app.Span().Text(label))
}

func (p *Page) undo()    { p.send(attempt.Sought{Step: p.state.Game.Step() - 1}) }
func (p *Page) redo()    { p.send(attempt.Sought{Step: p.state.Game.Step() + 1}) }
func (p *Page) restart() { p.send(attempt.Restarted{}) }
func (p *Page) hint()    { p.send(attempt.AskedHint{}) }
func (p *Page) method()  { p.send(attempt.AskedHint{Kind: attempt.HintMethod}) }
func (p *Page) solve()   { p.send(attempt.AskedSolution{}) }
