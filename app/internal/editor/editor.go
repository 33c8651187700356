// Package editor is the board editor without its drawing: a custom board as it
// is being typed, and the changes that can be made to it and undone.
package editor

import (
	"slices"
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// StartingPoints names the boards that the editor offers to start from.
var StartingPoints = []string{
	"classic", "sicily1515", "2x3",
	"3x3-123456789-A413526789-B152463789-C123746859-D123485796",
	"1x6-123456-L234561-S213456",
}

// A Design holds its fields as they were typed, so any of them may be
// unreadable. Its grid always has 2 to 9 tiles. It is never changed in place.
type Design struct {
	Rows, Cols int
	Solved     string
	Moves      []Move
}

// A Move is a letter, and the solved board after it.
type Move struct{ Letter, After string }

// Editable reports whether p is a board, and small enough to edit.
func Editable(p *board.Puzzle) bool { return p != nil && p.Solved().Len() <= board.MaxCustomTiles }

// Of returns the design of p, or of the classic board if p cannot be edited.
func Of(p *board.Puzzle) Design {
	if !Editable(p) {
		p = board.Classic()
	}
	d := Design{Rows: p.Rows(), Cols: p.Cols(), Solved: p.Solved().String()}
	for _, move := range p.Moves() {
		d.Moves = append(d.Moves, Move{move.Name, move.After.String()})
	}
	return d
}

// Read reads one of the design's boards.
func (d Design) Read(typed string) (board.Board, error) {
	return judge.ReadBoard(typed, d.Rows*d.Cols)
}

// Puzzle returns the puzzle, or the first fault.
func (d Design) Puzzle() (*board.Puzzle, error) {
	solved, err := d.Read(d.Solved)
	if err != nil {
		return nil, err
	}
	moves := make([]board.Move, len(d.Moves))
	for i, move := range d.Moves {
		moves[i].Name = move.Name()
		moves[i].After, err = d.Read(move.After)
		if err != nil {
			return nil, err
		}
	}
	return board.Custom(d.Rows, d.Cols, solved, moves...)
}

// Name returns the letter as the puzzle will have it.
func (m Move) Name() string { return strings.ToUpper(strings.TrimSpace(m.Letter)) }

// CanAdd reports whether there is room for another move.
func (d Design) CanAdd() bool { return len(d.Moves) < board.MaxCustomMoves }

// CanRemove reports whether a move can be spared.
func (d Design) CanRemove() bool { return len(d.Moves) > 1 }

func (d Design) freeLetter() string {
	letter := 'A'
	for slices.ContainsFunc(d.Moves, func(m Move) bool { return m.Name() == string(letter) }) {
		letter++
	}
	return string(letter)
}

func (d Design) equal(other Design) bool {
	return d.Rows == other.Rows && d.Cols == other.Cols && d.Solved == other.Solved && slices.Equal(d.Moves, other.Moves)
}

func (d Design) wellFormed() bool {
	const most = board.MaxCustomTiles
	sidesFit := min(d.Rows, d.Cols) >= 1 && max(d.Rows, d.Cols) <= most
	tilesFit := 2 <= d.Rows*d.Cols && d.Rows*d.Cols <= most
	movesFit := 1 <= len(d.Moves) && len(d.Moves) <= board.MaxCustomMoves
	return sidesFit && tilesFit && movesFit
}
