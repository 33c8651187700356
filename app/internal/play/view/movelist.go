package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
)

// A page of moves is drawn in runs, so that a move redraws one short run.
const movesPerPage, movesPerRun = 48, 6

func (p *Page) moveList() app.UI {
	s, page := p.state, p.panel.linePage
	moves := len(s.Game.Line())
	end := min(moves, (page+1)*movesPerPage)
	var runs []app.UI
	for first := page * movesPerPage; first < end; first += movesPerRun {
		r := &run{Page: p}
		for i := range min(movesPerRun, end-first) {
			r.Chips[i] = chipOf(s, first+i)
		}
		runs = append(runs, r)
	}
	if moves == 0 {
		return ui.Note(text.NoMovesYet.String())
	}
	pages := (moves + movesPerPage - 1) / movesPerPage
	return app.Div().Class("stack", "chips").Body(
		// The list takes the clicks of all its chips, so that a move binds no handler.
		app.Div().Class("line", ui.ClassIf("graded", s.Graded())).OnClick(p.chooseChip).Body(runs...),
		app.If(pages > 1, &ui.Pager{Page: page, Pages: pages, OnTurn: func(page int) { p.panel.linePage = page }}),
	)
}

func (p *Page) chooseChip(_ app.Context, e app.Event) {
	step, err := strconv.Atoi(browser.EventOf(e).Attribute("data-step"))
	if err == nil {
		p.send(attempt.Sought{Step: step})
	}
}

// A chip is one move of the list.
type chip struct {
	number       int // from 1
	move         string
	undone, last bool

	// Only a review has these.
	author attempt.Author
	wasted int
	better string
}

const ungraded = -1

func chipOf(s attempt.State, i int) chip {
	step := s.Game.Step()
	c := chip{number: i + 1, move: s.Game.Line()[i], undone: i >= step, last: i == step-1}
	if !s.Graded() {
		return c
	}
	c.author, c.wasted = s.AuthorOf(i), ungraded
	if grade, known := s.Grade(i); known {
		c.wasted, c.better = grade.Wasted, grade.Better
	}
	return c
}

type run struct {
	app.Compo
	Page  *Page
	Chips [movesPerRun]chip // zero after the line's end
}

func (r *run) Render() app.UI {
	var buttons []app.UI
	for _, c := range r.Chips {
		if c.author != 0 {
			buttons = append(buttons, r.graded(c))
		} else if c.number > 0 {
			buttons = append(buttons, r.plain(c))
		}
	}
	return app.Div().Class("run").Body(buttons...)
}

func (r *run) name(move string) string { return moveName(r.Page.state.Game.Rules, move) }

func (r *run) label(c chip) string { return text.Labelled.With(strconv.Itoa(c.number), r.name(c.move)) }

// plain leads to the position after its move.
func (r *run) plain(c chip) app.UI {
	button := app.Button().Type("button").Class("chip", ui.ClassIf("undone", c.undone)).DataSet("step", c.number)
	if c.last {
		button.Aria("current", true)
	}
	// A letter is part of its label, and needs no elements to hide it.
	if len(c.move) == 1 {
		return button.Aria("label", r.label(c)).Text(c.move)
	}
	return button.Body(stage.Pictured(r.label(c), r.Page.stage.Chip(c.move))...)
}

// graded leads to the position before its move, where a better one can be tried.
func (r *run) graded(c chip) app.UI {
	sign, words := "+"+strconv.Itoa(c.wasted), text.WastedAtGoal.Of(c.wasted)
	switch {
	case c.author == attempt.Solver:
		sign, words = text.SolverMark.String(), text.SolversMove.String()
	case c.wasted == ungraded:
		sign, words = "…", text.NotGraded.String()
	case c.wasted == 0:
		sign, words = "✓", text.BestMove.String()
	case c.better != "":
		words = text.Wasted.With(text.Number(c.wasted), r.name(c.better))
	}
	label := text.RetryFrom.With(r.label(c), words)
	button := app.Button().Type("button").Class("chip", ui.ClassIf("undone", c.undone)).DataSet("step", c.number-1).Title(label)
	if c.wasted != ungraded && c.author != attempt.Solver {
		button.DataSet("wasted", c.wasted)
	}
	return button.Body(stage.Pictured(label,
		app.Span().Class("made").Body(r.Page.stage.Chip(c.move)),
		app.Span().Class("mark").Text(sign),
	)...)
}
