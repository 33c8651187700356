package diagram

import (
	"testing"

	"magicboard/solver/board"
)

// neighbourSwaps has the most boards and moves that a custom puzzle can.
const neighbourSwaps = "3x3-123456789-A213456789-B132456789-C124356789-D123546789-E123465789-F123457689-G123456879-H123456798"

// shapes are puzzles whose trees differ as much as trees can.
var shapes = []string{
	"classic",
	"2x3",
	"2x2-1234-R2143-T3142",
	"1x2-12-A12",                       // one board
	"1x9-123456789-A234167895",         // a single line of 20
	"1x4-1234-A2341-B2341-C1234-D2134", // a move twice, and one that does nothing
}

func lookup(t testing.TB, name string) *board.Puzzle {
	t.Helper()
	p, err := board.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func parse(t testing.TB, p *board.Puzzle, text string) board.Board {
	t.Helper()
	b, err := p.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func forEachShape(t *testing.T, check func(t *testing.T, tree *Tree)) {
	for _, name := range shapes {
		t.Run(name, func(t *testing.T) { check(t, NewTree(lookup(t, name))) })
	}
}

// backwards is a start other than the solved board.
func backwards(p *board.Puzzle) board.Board {
	tiles := make([]int, p.Solved().Len())
	for i := range tiles {
		tiles[i] = len(tiles) - i
	}
	b, _ := board.New(tiles...)
	return b
}
