package board

import (
	"math/bits"
	"slices"
	"sort"
	"strings"
	"sync"
)

// Limits of a [Custom] puzzle.
const (
	MaxCustomTiles = 9
	MaxCustomMoves = 8
)

// A Move is defined by what it does to the solved board.
type Move struct {
	Name  string // one letter, A to Z
	After Board  // the solved board after this move
}

// A Puzzle is a grid, its solved board and its moves.
// It keeps what it has searched, so later questions are answered sooner.
// Get one from [Classic], [Lookup] or [Custom]. A nil or zero Puzzle has no tiles
// and no moves, and its methods fail with [NoPuzzle].
type Puzzle struct {
	name       string
	rows, cols int
	solved     Board
	moves      []Move // in alphabetical order, as are letters and perms
	letters    string
	perms      []perm

	table func() *Table // nil for a wide board

	maxPar int
	ball   chan *ball // a wide board's search; whoever takes it has it alone
}

// Custom returns a puzzle of up to 9 tiles and 8 moves. The moves need not
// reach every board. The error is an [*Error].
func Custom(rows, cols int, solved Board, moves ...Move) (*Puzzle, error) {
	if err := checkShape(rows, cols); err != nil {
		return nil, err
	}
	if len(moves) < 1 || len(moves) > MaxCustomMoves {
		return nil, &Error{Kind: MoveCount, Got: len(moves), Want: MaxCustomMoves}
	}
	if err := checkSize(rows*cols, solved); err != nil {
		return nil, err
	}
	taken := ""
	for i, move := range moves {
		if len(move.Name) != 1 || move.Name < "A" || move.Name > "Z" || strings.Contains(taken, move.Name) {
			return nil, &Error{Kind: MoveName, Position: i + 1, Text: move.Name}
		}
		if err := checkSize(rows*cols, move.After); err != nil {
			return nil, err
		}
		taken += move.Name
	}
	moves = slices.Clone(moves)
	sort.Slice(moves, func(i, j int) bool { return moves[i].Name < moves[j].Name }) // slices.SortFunc would add 5 kB to the wasm
	return newPuzzle(definition(rows, cols, solved, moves), rows, cols, solved, moves), nil
}

func checkShape(rows, cols int) error {
	if min(rows, cols) < 1 || max(rows, cols) > MaxCustomTiles || rows*cols < 2 || rows*cols > MaxCustomTiles {
		return &Error{Kind: BadShape, Want: MaxCustomTiles}
	}
	return nil
}

func checkSize(n int, boards ...Board) error {
	for _, b := range boards {
		if b.Len() != n {
			return &Error{Kind: TileCount, Got: b.Len(), Want: n}
		}
	}
	return nil
}

func newPuzzle(name string, rows, cols int, solved Board, moves []Move) *Puzzle {
	p := &Puzzle{name: name, rows: rows, cols: cols, solved: solved, moves: moves}
	for _, move := range moves {
		p.letters += move.Name
		p.perms = append(p.perms, between(solved, move.After))
	}
	if p.size() <= MaxCustomTiles {
		p.table = sync.OnceValue(func() *Table { return newTable(p) })
	} else {
		p.ball = make(chan *ball, 1)
		p.ball <- nil
	}
	return p
}

// Name returns the text from which [Lookup] finds or rebuilds the puzzle.
func (p *Puzzle) Name() string { return p.orZero().name }

// Rows returns the height of the grid.
func (p *Puzzle) Rows() int { return p.orZero().rows }

// Cols returns the width of the grid.
func (p *Puzzle) Cols() int { return p.orZero().cols }

// Solved returns the solved board.
func (p *Puzzle) Solved() Board { return p.orZero().solved }

// Moves returns the moves in alphabetical order.
func (p *Puzzle) Moves() []Move { return slices.Clone(p.orZero().moves) }

func (p *Puzzle) size() int { return p.Rows() * p.Cols() }

var zeroPuzzle Puzzle

func (p *Puzzle) orZero() *Puzzle {
	if p == nil {
		return &zeroPuzzle
	}
	return p
}

// check returns an error unless p is a puzzle and the boards are of its size.
func (p *Puzzle) check(boards ...Board) error {
	if p.size() == 0 {
		return &Error{Kind: NoPuzzle}
	}
	return checkSize(p.size(), boards...)
}

// Parse reads a board of this puzzle's size as [Board.String] spells it: row by
// row, a character a tile, in either letter case, and with nothing between. The
// solved classic board is "12348765". The error is an [*Error].
//
// Most judges list tiles clockwise; pass such a board through [Puzzle.Clockwise].
// For text with spaces or commas, use [magicboard/solver/judge.ReadBoard].
func (p *Puzzle) Parse(text string) (Board, error) {
	if err := p.check(); err != nil {
		return Board{}, err
	}
	return parse(text, p.size())
}

// Apply returns b after the moves of word. The error is an [*Error].
func (p *Puzzle) Apply(b Board, word string) (Board, error) {
	if err := p.check(b); err != nil {
		return Board{}, err
	}
	for i, letter := range word {
		move := strings.IndexRune(p.letters, letter)
		if move < 0 {
			return Board{}, &Error{Kind: UnknownMove, Position: i + 1, Text: string(letter)}
		}
		b = b.after(p.perms[move])
	}
	return b, nil
}

// Clockwise converts between the two spellings of a board: row by row, and
// clockwise from the top left. It reverses every second row, which on a grid of
// two rows is the way round, and so it is its own inverse.
// A board of another size is returned as it is.
func (p *Puzzle) Clockwise(b Board) Board {
	size := p.size()
	if b.Len() != size || size == 0 {
		return b
	}
	width := uint(4 * p.cols) // of a row, in bits
	for first := width; first < uint(4*size); first += 2 * width {
		mask := (uint64(1)<<width - 1) << first
		row := (b.tiles & mask) >> first
		b.tiles = b.tiles&^mask | reverseTiles(row)>>(64-width)<<first
	}
	return b
}

// reverseTiles reverses the order of all sixteen groups of four bits.
func reverseTiles(tiles uint64) uint64 {
	const lowHalves = 0x0f0f0f0f0f0f0f0f
	return bits.ReverseBytes64(tiles&lowHalves<<4 | tiles>>4&lowHalves)
}
