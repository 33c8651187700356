package editor

import (
	"encoding/json"
	"slices"

	"magicboard/solver/board"
)

const mostUndos = 20

// SolvedBoard stands for the solved board where a move's index is asked for.
const SolvedBoard = -1

// A Draft is a design with the way back. Each method returns the draft after
// one action in the editor.
type Draft struct {
	Design
	Earlier []Design // the latest last
	Last    change   // a run of the same change is undone as one
}

type change struct {
	Kind string
	Move int
}

var resizing = change{Kind: "size"}

func (d Draft) after(c change, next Design) Draft {
	if next.equal(d.Design) {
		return d
	}
	earlier := d.Earlier
	if c != d.Last || c == (change{}) {
		forgotten := max(0, len(earlier)-mostUndos+1)
		earlier = append(slices.Clone(earlier[forgotten:]), d.Design)
	}
	if last := len(earlier) - 1; next.equal(earlier[last]) {
		return Draft{Design: next, Earlier: earlier[:last]}
	}
	return Draft{Design: next, Earlier: earlier, Last: c}
}

// Opened returns the draft to show over the board in play: that board, unless
// the user has made something of their own.
func (d Draft) Opened(current *board.Puzzle) Draft {
	if len(d.Earlier) > 0 {
		return d
	}
	return Draft{Design: Of(current)}
}

// Undo takes back the last change, if there is one.
func (d Draft) Undo() Draft {
	last := len(d.Earlier) - 1
	if last < 0 {
		return d
	}
	return Draft{Design: d.Earlier[last], Earlier: d.Earlier[:last]}
}

// StartFrom replaces the design with that of p.
func (d Draft) StartFrom(p *board.Puzzle) Draft { return d.after(change{}, Of(p)) }

// SetRows sets the height, from 1 to 9, and the width gives way if it must.
func (d Draft) SetRows(rows int) Draft { return d.resize(rows, fit(d.Cols, rows)) }

// SetCols sets the width, from 1 to 9, and the height gives way if it must.
func (d Draft) SetCols(cols int) Draft { return d.resize(fit(d.Rows, cols), cols) }

// resize works from the design before a run of sizes, so that passing through a
// small one loses nothing.
func (d Draft) resize(rows, cols int) Draft {
	from := d.Design
	if d.Last == resizing {
		from = d.Undo().Design
	}
	return d.after(resizing, from.resized(rows, cols))
}

// AddMove adds a move that changes nothing yet, under the first free letter.
func (d Draft) AddMove() Draft {
	next := d.Design
	if d.CanAdd() {
		next.Moves = append(slices.Clone(d.Moves), Move{d.freeLetter(), d.Solved})
	}
	return d.after(change{}, next)
}

// RemoveMove removes a move, unless it is the only one.
func (d Draft) RemoveMove(move int) Draft {
	next := d.Design
	if d.CanRemove() {
		next.Moves = slices.Delete(slices.Clone(d.Moves), move, move+1)
	}
	return d.after(change{}, next)
}

// TypeLetter sets a move's letter.
func (d Draft) TypeLetter(move int, typed string) Draft {
	next := d.Design
	next.Moves = slices.Clone(d.Moves)
	next.Moves[move].Letter = typed
	return d.after(change{"letter", move}, next)
}

// TypeBoard sets the board of a move, or [SolvedBoard].
func (d Draft) TypeBoard(move int, typed string) Draft {
	return d.after(change{"board", move}, d.withBoard(move, typed))
}

// SetBoard is [Draft.TypeBoard] for a change that is undone by itself, as a swap is.
func (d Draft) SetBoard(move int, position string) Draft {
	return d.after(change{}, d.withBoard(move, position))
}

// Board returns what is typed for a move, or for [SolvedBoard].
func (d Design) Board(move int) string {
	if move == SolvedBoard {
		return d.Solved
	}
	return d.Moves[move].After
}

func (d Design) withBoard(move int, typed string) Design {
	if move == SolvedBoard {
		d.Solved = typed
	} else {
		d.Moves = slices.Clone(d.Moves)
		d.Moves[move].After = typed
	}
	return d
}

// Saved returns the text from which [Restore] brings the draft back.
func (d Draft) Saved() string {
	saved, _ := json.Marshal(d) // strings and numbers cannot fail
	return string(saved)
}

// Restore reads a saved draft. It is zero and false if there is none, or it is damaged.
func Restore(saved string) (Draft, bool) {
	var d Draft
	if json.Unmarshal([]byte(saved), &d) != nil {
		return Draft{}, false
	}
	malformed := slices.ContainsFunc(append(d.Earlier, d.Design), func(each Design) bool { return !each.wellFormed() })
	nothingToUndo := len(d.Earlier) == 0 && d.Last != (change{})
	if malformed || nothingToUndo {
		return Draft{}, false
	}
	return d, true
}
