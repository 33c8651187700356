package view

import (
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/app/internal/ui/old/stage"
)

// A page of moves is drawn in runs, so that a move redraws one short run.
const movesPerPage, movesPerRun = 48, 4

// moveListIn returns the list. It takes the clicks of all the chips, so that a move binds no handler.
func moveListIn(p *Page) dom.Node {
	return dom.El("div.chips", dom.Watch(moveListOf{p})).On("click", func(e browser.Event) {
		step, err := strconv.Atoi(e.Attribute("data-step"))
		if err != nil {
			return
		}
		if p.state.Graded() {
			dom.AfterDraw(func() { browser.Reveal("stage") })
		}
		p.Send(attempt.Sought{Step: step})
	})
}

type moveListOf struct{ page *Page }

func (of moveListOf) View() dom.View {
	s, page := &of.page.state, of.page.cards.linePage
	moves := len(s.Game.Line())
	runs := max(0, min(moves-page*movesPerPage, movesPerPage)+movesPerRun-1) / movesPerRun
	return moveList{runs, page, (moves + movesPerPage - 1) / movesPerPage, s.Graded(), of.page}
}

type moveList struct {
	runs, page, pages int
	graded            bool
	to                *Page
}

func (v moveList) Render() *dom.Element {
	list := dom.El("div.line").Class("graded", v.graded)
	for i := range v.runs {
		list.Add(dom.Watch(runOf{v.to, v.page*movesPerPage + i*movesPerRun}))
	}
	return dom.El("div.stack", list, parts.Pager(v.page, v.pages, func(page int) { v.to.cards.linePage = page })).Flag("hidden", v.runs == 0)
}

type runOf struct {
	page  *Page
	first int
}

func (of runOf) View() dom.View {
	s := &of.page.state
	var v run
	line, step, graded := s.Game.Line(), s.Game.Step(), s.Graded()
	for i := of.first; i < min(of.first+movesPerRun, len(line)); i++ {
		c := &v[i-of.first]
		*c = chip{number: i + 1, move: line[i], undone: i >= step, last: i == step-1}
		if graded {
			c.author, c.wasted = s.AuthorOf(i), ungraded
			if grade, known := s.Grade(i); known {
				c.wasted, c.better = grade.Wasted, grade.Better
			}
		}
	}
	return v
}

// A run ends early with zero chips.
type run [movesPerRun]chip

func (v run) Render() *dom.Element {
	e := dom.El("div.run")
	for _, c := range v {
		if c.author != 0 {
			e.Add(c.graded())
		} else if c.number > 0 {
			e.Add(c.plain())
		}
	}
	return e
}

const ungraded = -1

type chip struct {
	number       int
	move         string
	undone, last bool

	// Only a review has these.
	author attempt.Author
	wasted int
	better string
}

func (c chip) label() string {
	return text.Labelled.With(strconv.Itoa(c.number), text.MoveName(c.move))
}

func (c chip) plain() *dom.Element {
	// A letter is part of its label, and needs no elements to hide it.
	button := dom.El("button.chip").Text(c.move).Label(c.label())
	if len(c.move) > 1 {
		button = parts.Pictured("button.chip", c.label(), stage.Chip(c.move))
	}
	return button.Int("data-step", c.number).Flag("aria-current", c.last).Class("undone", c.undone)
}

func (c chip) graded() *dom.Element {
	sign, words := "+"+strconv.Itoa(c.wasted), text.WastedAtGoal.Of(c.wasted)
	var better dom.Node
	switch {
	case c.author == attempt.Solver:
		sign, words = text.SolverMark.String(), text.SolversMove.String()
	case c.wasted == ungraded:
		sign, words = "…", text.NotGraded.String()
	case c.wasted == 0:
		sign, words = "✓", text.BestMove.String()
	case c.better != "":
		words = text.Wasted.With(text.Number(c.wasted), text.MoveName(c.better))
		better = dom.El("span.better", dom.Text(text.Better.String()+" "), stage.Chip(c.better))
	}
	label := text.RetryFrom.With(c.label(), words)
	button := parts.Pictured("button.chip", label, dom.El("span.made", stage.Chip(c.move)), dom.El("span.mark").Text(sign), better)
	if c.wasted != ungraded && c.author != attempt.Solver {
		button.Int("data-wasted", c.wasted)
	}
	return button.Int("data-step", c.number-1).Attr("title", label).Class("undone", c.undone)
}
