package boardpage

import (
	"slices"
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// startingPoints are the presets that the editor offers.
var startingPoints = []string{
	"classic", "sicily1515", "2x3",
	"3x3-123456789-A413526789-B152463789-C123746859-D123485796",
	"1x6-123456-L234561-S213456",
}

// A design is a custom board as it is being typed.
type design struct {
	rows, cols int
	solved     string
	moves      []draftMove

	built *board.Puzzle // kept so that a redraw does not rebuild its table
}

type draftMove struct{ name, after string }

func designOf(p *board.Puzzle) design {
	d := design{rows: p.Rows(), cols: p.Cols(), solved: p.Solved().String()}
	for _, move := range p.Moves() {
		d.moves = append(d.moves, draftMove{move.Name, move.After.String()})
	}
	return d
}

func (d *design) fits() bool { return d.rows*d.cols >= 2 && d.rows*d.cols <= board.MaxCustomTiles }

func (d *design) read(typed string) (board.Board, error) {
	return judge.ReadBoard(typed, d.rows*d.cols)
}

// resize keeps the boards unless they have the wrong number of tiles for a shape
// that fits, so a slip through one that does not loses nothing.
func (d *design) resize(rows, cols int) {
	d.rows, d.cols = rows, cols
	if _, err := d.read(d.solved); err == nil || !d.fits() {
		return
	}
	d.solved = "123456789"[:rows*cols]
	for i := range d.moves {
		d.moves[i].after = d.solved
	}
}

func (d *design) addMove() {
	name := 'A'
	for slices.ContainsFunc(d.moves, func(m draftMove) bool { return strings.EqualFold(m.name, string(name)) }) {
		name++
	}
	d.moves = append(d.moves, draftMove{string(name), d.solved})
}

func (d *design) puzzle() (*board.Puzzle, error) {
	if !d.fits() {
		return nil, &board.Error{Kind: board.BadShape, Want: board.MaxCustomTiles}
	}
	solved, err := d.read(d.solved)
	if err != nil {
		return nil, err
	}
	moves := make([]board.Move, len(d.moves))
	for i, move := range d.moves {
		moves[i].Name = strings.ToUpper(strings.TrimSpace(move.name))
		if moves[i].After, err = d.read(move.after); err != nil {
			return nil, err
		}
	}
	p, err := board.Custom(d.rows, d.cols, solved, moves...)
	if err != nil {
		return nil, err
	}
	if d.built == nil || d.built.Name() != p.Name() {
		d.built = p
	}
	return d.built, nil
}
