package judge

// A mistake is named by making it: each one turns the case into another case,
// and is a cause if the user's answer is right for that one.

import (
	"bytes"
	"slices"

	"magicboard/solver/board"
	"magicboard/solver/relabel"
)

// ioiLimit is the longest word that earned full marks at IOI 1996.
const ioiLimit = 300

// fault judges an answer by the format's own rule. It returns 0 for a right one.
func (d *desk) fault(p *problem, a answer) Fault {
	ours := d.solve(p)
	switch {
	case a.count == ours.count && bytes.Equal(a.word, ours.word):
		return 0
	case !d.wantsWord():
		return WrongPar
	case a.count == noWay && len(a.word) == 0:
		return FalseImpossible
	case a.count != len(a.word):
		return CountMismatch
	case d.follow(p, a.word) != p.goal:
		return MissesGoal
	case d.AnyWord && a.count > p.limit:
		return OverLimit
	case d.AnyWord:
		return 0
	case a.count > ours.count:
		return NotShortest
	}
	return NotFirst
}

// follow returns the board at which word ends.
func (d *desk) follow(p *problem, word []byte) board.Board {
	end, err := d.puzzle.Apply(p.start, string(word))
	if err != nil {
		panic(err) // a reply's word holds only moves
	}
	return end
}

// causes returns the mistakes that reproduce a wrong answer.
func (d *desk) causes(p *problem, a answer) []Cause {
	var causes []Cause
	blame := func(cause Cause, reproduced bool) {
		if reproduced && !slices.Contains(causes, cause) {
			causes = append(causes, cause)
		}
	}
	if d.puzzle == nil {
		blame(CappedAtSix, isParWithinSix(p.pairs(), a.count))
		blame(Backwards, d.fault(&problem{from: p.to, to: p.from}, a) == 0)
		return causes
	}
	solves := func(start, goal board.Board, limit int) bool {
		return d.fault(&problem{start: start, goal: goal, limit: limit}, a) == 0
	}

	blame(StartIsGoal, p.start == p.goal && d.overlooksStart(a))
	if d.shape == limitsAndGoals && p.limit < maxNumber {
		blame(LimitOffByOne, solves(p.start, p.goal, p.limit+1) || solves(p.start, p.goal, p.limit-1))
	}
	blame(Backwards, solves(p.goal, p.start, p.limit))
	if d.Direction == FirstToSecond {
		blame(WrongSide, solves(d.puzzle.Solved(), d.renameOnWrongSide(p), p.limit))
	}
	start, goal := d.puzzle.Clockwise(p.start), d.puzzle.Clockwise(p.goal)
	switch d.Direction {
	case FromSolved:
		blame(TileOrder, solves(p.start, goal, p.limit))
	case ToSolved:
		blame(TileOrder, solves(start, p.goal, p.limit))
	}
	// The solved board can be misspelled along with the given one. A bare par
	// is too little evidence to try that as well.
	blame(TileOrder, d.wantsWord() && a.count != noWay && solves(start, goal, p.limit))
	return causes
}

// overlooksStart reports whether a is what a search says when it tests only the
// boards that it moves to: that there is no way, or the shortest way round.
func (d *desk) overlooksStart(a answer) bool {
	const wayRound = "AA" // A is its own inverse on both boards
	if d.shape == limitsAndGoals && a.count == noWay && len(a.word) == 0 {
		return true
	}
	return a.count == len(wayRound) && (!d.wantsWord() || string(a.word) == wayRound)
}

// renameOnWrongSide returns the goal with its places rearranged by the start,
// where its tiles should have been renamed.
func (d *desk) renameOnWrongSide(p *problem) board.Board {
	goal := d.respell(p.goal).Tiles()
	var wrong [boardTiles]int
	for place, tile := range d.respell(p.start).Tiles() {
		wrong[tile-1] = goal[place]
	}
	return d.respell(mustBoard(wrong[:]))
}

func mustBoard(tiles []int) board.Board {
	b, err := board.New(tiles...)
	if err != nil {
		panic(err)
	}
	return b
}

// isParWithinSix reports whether par is what six relabels at most would give,
// and is more than the true par.
func isParWithinSix(pairs relabel.Pairs, par int) bool {
	best, truePar := pairs.Best()
	return par > truePar && best.Cost() > 6 && parWithinSix(pairs) == par
}

func parWithinSix(pairs relabel.Pairs) int {
	par := pairs.Edits(relabel.Identity())
	length := par
	for digit := range pairs {
		length += pairs[digit][digit]
	}
	for m := range relabel.Maps() {
		edits := length
		for from, to := range m {
			edits -= pairs[from][to-1]
		}
		if edits >= par {
			continue
		}
		if cost := m.Cost(); 0 <= cost && cost <= 6 {
			par = min(par, cost+edits)
		}
	}
	return par
}
