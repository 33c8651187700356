package relabel

// An edit takes no thought, so par says little of how hard a puzzle is. What is
// hard is a relabel, and more so one that must wait its turn or that looks wrong.

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/learn/coach"
)

// Tutor implements [practice.Tutor] for relabel.
type Tutor struct{}

var efforts = [...]int{mends: 1, clears: 2, spoils: 3, parks: 4, givesUp: 5}

// Grade is 1 for one plain relabel. Every two edits add one more, since they hide the relabels.
func (t Tutor) Grade(p game.Puzzle) int {
	effort, edits := 0, 0
	position, steps := p.Start, parse(t.Line(p))
	for i, step := range steps {
		if step.Place > 0 {
			edits++
		} else {
			effort += efforts[purposeOf(position, p.Goal, steps[i:])]
		}
		position = after(position, step)
	}
	return effort + edits/2
}

// Line returns a shortest line, with its relabels first.
func (Tutor) Line(p game.Puzzle) []string { return coach.Solve(p, p.Start) }

// Pars keeps the positions short: at each level, these hold puzzles of that grade.
func (Tutor) Pars(level int) game.Span {
	return game.Span{Least: 2 + level/3, Most: min(2+level/2, 10)}
}

// longest is the longest string that is practised, which is the longest that is dealt.
const longest = 16

// Standard leaves a puzzle as it is, and refuses one that is too long to take in at a glance.
func (Tutor) Standard(p game.Puzzle) (game.Puzzle, bool) { return p, len(p.Start) <= longest }
