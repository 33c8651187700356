package explore

import (
	"magicboard/app/internal/game"
	"magicboard/solver/relabel"
)

// The example's best map holds a swap, and still leaves edits.
const exampleStart, exampleGoal = "11112222333345", "22221111444346"

// A relabelStudy is a game of Relabel.
type relabelStudy struct {
	study
	pairs relabel.Pairs
	best  relabel.Map
	par   int
}

func (s *relabelStudy) open(k *keys) (seated bool) {
	if g, differs := s.asked(k, k.RelabelGame); differs {
		s.examine(g)
	}
	return s.seated(k)
}

func (s *relabelStudy) examine(g game.Game) {
	example := g.FreePlay()
	if example {
		g = game.New(game.Puzzle{Rules: game.Relabel{}, Start: exampleStart, Goal: exampleGoal})
	}
	s.take(g, example)
	// A game's strings have been checked.
	s.pairs, _ = relabel.Count(g.Start, g.Goal)
	s.best, s.par = s.pairs.Best()
}
