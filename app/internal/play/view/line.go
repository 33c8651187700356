package view

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/app/internal/ui/old/stage"
)

// lineOf returns the card of the moves: plain during play, and graded in a review.
func lineOf(p *Page) dom.Node {
	s := &p.state
	if !s.Graded() {
		costsOwn := !s.Helped && s.Origin != attempt.Watched && !s.Game.FreePlay()
		return dom.Component(lineCard{s.Game.Rules, p.stage, s.HasMethod(), s.CanReview(), costsOwn, p})
	}
	line := s.Game.Line()
	v := review{summary: summaryOf(p.state), stopped: s.Stopped(), shortest: s.Par > 0 && (len(line) != s.Par || !s.Game.Seek(len(line)).Won()), to: p}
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
	rules                        game.Rules
	stage                        stage.Stage
	method, reviewable, costsOwn bool
	to                           *Page
}

func (v lineCard) Render() *dom.Element {
	label := text.ReviewNow
	if v.costsOwn {
		label = text.ReviewAsHint
	}
	byPointer, byKeyboard := v.stage.Controls(v.rules)
	return parts.Card(text.MoveList.String(), moveListIn(v.to), dom.El("div.stack",
		dom.If(byPointer != "", parts.Note(byPointer)),
		parts.Note(byKeyboard+" "+shortcutHelp(v.rules, v.method)).Class("with-keyboard", true),
		dom.If(v.reviewable, parts.Row(parts.Button("", label.String(), sender(v.to, true, attempt.AskedReview{})))),
	)).ID("line")
}

type review struct {
	summary                    string
	stopped, shortest, relabel bool
	explore                    link.Address // with no page if Explore cannot draw the board
	to                         *Page
}

func (v review) Render() *dom.Element {
	to := v.to
	return parts.Card(text.Review.String(), dom.El("p").Text(v.summary), moveListIn(to), parts.Row(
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
	return v.to.frame.Link(dom.El("a.button", parts.Icon("map"), dom.Text(label.String())), v.explore.With("view", view).String())
}
