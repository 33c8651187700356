package play

import (
	"strconv"

	"magicboard/app/internal/attempt"
	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/app/internal/ui/stage"
)

// A page of moves is drawn in runs, so that a move redraws one short run.
const movesPerPage, movesPerRun = 48, 8

// lineOf returns the card of the moves: plain during play, and graded in a review.
func lineOf(s attempt.State, page int, help controls, to *Page) dom.Node {
	line := s.Game.Line()
	list := moveList{page: page, pages: (len(line) + movesPerPage - 1) / movesPerPage, graded: s.Graded(), to: to}
	for i := page * movesPerPage; i < min((page+1)*movesPerPage, len(line)); i++ {
		c := chip{number: i + 1, move: line[i], undone: i >= s.Game.Step(), last: i == s.Game.Step()-1, author: s.AuthorOf(i), wasted: ungraded}
		if list.graded {
			if grade, known := s.Grade(i); known {
				c.wasted, c.better = grade.Wasted, grade.Better
			}
		}
		list.chips = append(list.chips, c)
	}
	if !list.graded {
		return dom.Component(lineCard{list, help, s.CanReview(), !s.Helped && s.Origin != attempt.Watched && !s.Game.FreePlay()})
	}
	v := review{list: list, summary: summaryOf(s), stopped: s.Stopped(), shortest: s.Par > 0 && (len(line) != s.Par || !s.Game.Seek(len(line)).Won())}
	if !s.Game.Rules.Slow() {
		address, _ := link.ToGame(s.Game.Seek(len(line)))
		v.relabel, v.explore = address.Page == link.Relabel, address
	}
	return dom.Component(v)
}

func summaryOf(s attempt.State) string {
	moves := len(s.Game.Line())
	_, left := s.Shortest(s.Game.PositionAt(moves), s.Game.Goal)
	switch {
	case !s.LineKept():
		return text.LineNotKept.String()
	case left < 0 || s.ShownPar() < 0:
		return text.NotGraded.String()
	case s.EndsBy(attempt.Solver):
		return text.SolversLine.String()
	case left > 0:
		return text.EndsShort.Of(left)
	case moves == s.Par:
		return text.NoneWasted.String()
	}
	return text.SomeWasted.Of(moves - s.Par)
}

type lineCard struct {
	list                 moveList
	help                 controls
	reviewable, costsOwn bool
}

func (v lineCard) Render() *dom.Element {
	label := text.ReviewNow
	if v.costsOwn {
		label = text.ReviewAsHint
	}
	return parts.Card(text.MoveList.String(), dom.Component(v.list), dom.Component(lineFooter{v.help, v.reviewable, label.String(), v.list.to})).ID("line")
}

type controls struct{ byPointer, byKeyboard string }

type lineFooter struct {
	help       controls
	reviewable bool
	label      string
	to         *Page
}

func (v lineFooter) Render() *dom.Element {
	return dom.El("div.stack",
		dom.If(v.help.byPointer != "", parts.Note(v.help.byPointer)),
		parts.Note(v.help.byKeyboard).Class("with-keyboard", true),
		dom.If(v.reviewable, parts.Row(parts.Button("", v.label, sender(v.to, true, attempt.AskedReview{})))),
	)
}

type review struct {
	list                       moveList
	summary                    string
	stopped, shortest, relabel bool
	explore                    link.Address // with no page if Explore cannot draw the board
}

func (v review) Render() *dom.Element {
	to := v.list.to
	return parts.Card(text.Review.String(), dom.El("p").Text(v.summary), dom.Component(v.list), parts.Row(
		dom.If(v.stopped, parts.Button("", text.GradeAll.String(), sender(to, true, attempt.Resumed{}))),
		dom.If(v.shortest, parts.Button("play", text.WatchShortest.String(), sender(to, true, attempt.AskedShortest{}))),
		dom.If(v.explore.Page != "", v.exploreLink()),
	)).ID("line")
}

func (v review) exploreLink() dom.Node {
	label, view := text.SeeOnMap, "map"
	if v.relabel {
		label, view = text.SeeWhy, "pairs"
	}
	v.explore.Page = link.Explore
	return v.list.to.frame.Link(dom.El("a.button", parts.Icon("map"), dom.Text(label.String())), v.explore.With("view", view).String())
}

type moveList struct {
	chips       []chip
	page, pages int
	graded      bool
	to          *Page
}

func (v moveList) Render() *dom.Element {
	list := dom.El("div.line").Class("graded", v.graded)
	for first := 0; first < len(v.chips); first += movesPerRun {
		list.Add(dom.Component(run{v.chips[first:min(first+movesPerRun, len(v.chips))], v.graded, v.to}))
	}
	return dom.El("div.stack", list, parts.Pager(v.page, v.pages, func(page int) { v.to.cards.linePage = page })).Flag("hidden", len(v.chips) == 0)
}

const ungraded = -1

type chip struct {
	number, wasted int
	move, better   string
	author         attempt.Author
	undone, last   bool
}

type run struct {
	chips  []chip
	graded bool
	to     *Page
}

func (v run) Render() *dom.Element {
	return dom.El("div.run", dom.Each(v.chips, func(_ int, c chip) dom.Node { return dom.Component(chipButton{c, v.graded, v.to}) }))
}

type chipButton struct {
	chip
	graded bool
	to     *Page
}

func (v chipButton) Render() *dom.Element {
	label := text.Labelled.With(strconv.Itoa(v.number), text.MoveName(v.move))
	if !v.graded {
		// A letter is part of its label, and needs no elements to hide it.
		button := dom.El("button.chip").Text(v.move).Label(label)
		if len(v.move) > 1 {
			button = parts.Pictured("button.chip", label, stage.Chip(v.move))
		}
		return parts.Clickable(button, sender(v.to, true, attempt.Sought{Step: v.number})).
			Flag("aria-current", v.last).Class("undone", v.undone)
	}
	mark, words := "+"+strconv.Itoa(v.wasted), text.WastedAtGoal.Of(v.wasted)
	var better dom.Node
	switch {
	case v.author == attempt.Solver:
		mark, words = text.SolverMark.String(), text.SolversMove.String()
	case v.wasted == ungraded:
		mark, words = "…", text.NotGraded.String()
	case v.wasted == 0:
		mark, words = "✓", text.BestMove.String()
	case v.better != "":
		words = text.Wasted.With(text.Number(v.wasted), text.MoveName(v.better))
		better = dom.El("span.better", dom.Text(text.Better.String()+" "), stage.Chip(v.better))
	}
	label = text.RetryFrom.With(label, words)
	button := parts.Pictured("button.chip", label, dom.El("span.made", stage.Chip(v.move)), dom.El("span.mark").Text(mark), better)
	if v.wasted != ungraded && v.author != attempt.Solver {
		button.Int("data-wasted", v.wasted)
	}
	return parts.Clickable(button, func() {
		v.to.Send(attempt.Sought{Step: v.number - 1})
		dom.AfterDraw(func() { browser.Reveal("stage") })
	}).Attr("title", label).Class("undone", v.undone)
}
