package board

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestBoardKeepsItsTiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, maxTiles).Draw(t, "n")
		tiles := rapid.Permutation([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14}[:n]).Draw(t, "tiles")
		b, err := New(tiles...)
		if err != nil || b.Len() != n || !slices.Equal(b.Tiles(), tiles) {
			t.Fatalf("New(%v) = %v, %v", tiles, b, err)
		}
		if boardOf(t, b.String()) != b || boardOf(t, strings.ToUpper(b.String())) != b {
			t.Fatalf("%v does not read back", b)
		}
	})
}

func TestClockwise(t *testing.T) {
	for _, c := range []struct{ name, board, want string }{
		{"classic", "12348765", "12345678"},
		{"2x7", "1234567edcba98", "123456789abcde"},
		{"1x3-123-A231", "312", "312"},
		{"3x1-123-A231", "312", "312"},
		{"3x3-123456789-A123456789", "123456789", "123654789"},
		{"4x2-12345678-A12345678", "12345678", "12435687"},
		{"classic", "123654", "123654"},
	} {
		p, b := lookup(t, c.name), boardOf(t, c.board)
		if got := p.Clockwise(b); got.String() != c.want || p.Clockwise(got) != b {
			t.Errorf("%s: %s turns into %v and back into %v; want %s", c.name, c.board, got, p.Clockwise(got), c.want)
		}
	}
}

func TestLookupSharesTablesButNotSearches(t *testing.T) {
	for _, name := range Names() {
		p := lookup(t, name)
		checkName(t, p)
		if shared, small := p == lookup(t, name), p.size() <= 9; shared != small || (p.Table() != nil) != small {
			t.Errorf("%s: shared is %v, and having a table is %v", name, shared, p.Table() != nil)
		}
	}
	if lookup(t, "classic") != Classic() {
		t.Error("Classic is not the puzzle called classic")
	}
}
