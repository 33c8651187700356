package editor

import (
	"magicboard/solver/board"
	"magicboard/solver/variant"
)

// An Outcome is what a design comes to: a puzzle and its report, or a fault.
type Outcome struct {
	Puzzle *board.Puzzle
	Report variant.Report
	Fault  error
}

// PuzzleName returns "" if there is no puzzle.
func (o Outcome) PuzzleName() string {
	if o.Puzzle == nil {
		return ""
	}
	return o.Puzzle.Name()
}

// Assess returns the design's outcome. If the puzzle is that of the last one, it
// returns that, and so does not build the table again.
func (d Design) Assess(last Outcome) Outcome {
	p, err := d.Puzzle()
	if err != nil {
		return Outcome{Fault: err}
	}
	if p.Name() == last.PuzzleName() {
		return last
	}
	report, _ := variant.Assess(p) // a design is never too large for a table
	return Outcome{Puzzle: p, Report: report}
}
