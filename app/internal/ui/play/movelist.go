package play

import (
	"strconv"

	"magicboard/app/internal/attempt"
	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/app/internal/ui/stage"
)

// A page of moves is drawn in runs, so that a move redraws one short run.
const movesPerPage, movesPerRun = 48, 6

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
	line := s.Game.Line()
	v := moveList{page: page, pages: (len(line) + movesPerPage - 1) / movesPerPage, graded: s.Graded(), to: of.page}
	for first := page * movesPerPage; first < min((page+1)*movesPerPage, len(line)); first += movesPerRun {
		r := run{first: first, moves: line[first:min(first+movesPerRun, len(line))]}
		r.made = max(0, min(s.Game.Step()-first, movesPerRun+1))
		if v.graded {
			for i := range r.moves {
				r.marks = append(r.marks, markOf(s, first+i))
			}
		}
		v.runs = append(v.runs, r)
	}
	return v
}

type moveList struct {
	runs        []run
	page, pages int
	graded      bool
	to          *Page
}

func (v moveList) Render() *dom.Element {
	list := dom.El("div.line", dom.Each(v.runs, func(_ int, r run) dom.Node { return dom.Component(r) })).Class("graded", v.graded)
	return dom.El("div.stack", list, parts.Pager(v.page, v.pages, func(page int) { v.to.cards.linePage = page })).Flag("hidden", len(v.runs) == 0)
}

type run struct {
	first int
	made  int // how many are made; one more than a run holds if a later move is too
	moves []string
	marks []mark // in a review
}

func (v run) Render() *dom.Element {
	return dom.El("div.run", dom.Each(v.moves, func(i int, move string) dom.Node {
		c := chip{v.first + i + 1, move, i >= v.made}
		if v.marks != nil {
			return c.graded(v.marks[i])
		}
		return c.plain().Flag("aria-current", i == v.made-1)
	}))
}

type chip struct {
	number int
	move   string
	undone bool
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
	return button.Int("data-step", c.number).Class("undone", c.undone)
}

// A mark is what the review says of a move.
type mark struct {
	author attempt.Author
	wasted int
	better string
}

const ungraded = -1

func markOf(s *attempt.State, move int) mark {
	if grade, known := s.Grade(move); known {
		return mark{s.AuthorOf(move), grade.Wasted, grade.Better}
	}
	return mark{author: s.AuthorOf(move), wasted: ungraded}
}

func (c chip) graded(m mark) *dom.Element {
	sign, words := "+"+strconv.Itoa(m.wasted), text.WastedAtGoal.Of(m.wasted)
	var better dom.Node
	switch {
	case m.author == attempt.Solver:
		sign, words = text.SolverMark.String(), text.SolversMove.String()
	case m.wasted == ungraded:
		sign, words = "…", text.NotGraded.String()
	case m.wasted == 0:
		sign, words = "✓", text.BestMove.String()
	case m.better != "":
		words = text.Wasted.With(text.Number(m.wasted), text.MoveName(m.better))
		better = dom.El("span.better", dom.Text(text.Better.String()+" "), stage.Chip(m.better))
	}
	label := text.RetryFrom.With(c.label(), words)
	button := parts.Pictured("button.chip", label, dom.El("span.made", stage.Chip(c.move)), dom.El("span.mark").Text(sign), better)
	if m.wasted != ungraded && m.author != attempt.Solver {
		button.Int("data-wasted", m.wasted)
	}
	return button.Int("data-step", c.number-1).Attr("title", label).Class("undone", c.undone)
}
