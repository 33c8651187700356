package view

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/learn"
	learncoach "magicboard/app/internal/learn/coach"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
)

// A mistake is a wasted move that a review has stopped at, in the words that practice uses.
type mistake struct {
	what, why string
	better    string            // the best move's name
	shorter   []learncoach.Part // none on a board that has no such words
}

func mistakeOf(s attempt.State) (mistake, bool) {
	grade, ok := s.Mistake()
	if !ok {
		return mistake{}, false
	}
	g := s.Game
	move := g.Line()[g.Step()]
	from := game.Puzzle{Rules: g.Rules, Start: g.Position(), Goal: g.Goal}
	best, _ := s.Shortest(from.Start, from.Goal)
	return mistake{
		what:    text.WastedHere.With(moveName(g.Rules, move), text.Number(grade.Wasted)),
		why:     learn.WhyWasted(from, move, best),
		better:  moveName(g.Rules, grade.Better),
		shorter: learn.Tell(from, best),
	}, true
}

// brief says what went wrong, and how a shorter line begins. The effect is what that beginning does.
func (m mistake) brief() (words, effect string) {
	if len(m.shorter) == 0 {
		return m.what + " " + text.BetterMove.With(m.better), ""
	}
	first := m.shorter[0]
	return m.what + " " + m.why + " " + text.BetterMove.With(first.Spelled), first.Words
}
