package board

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func anyBoard(t *rapid.T, n int) Board {
	return boardOf(t, string(rapid.Permutation([]byte(spelling[:n])).Draw(t, "tiles")))
}

// anyPuzzle makes puzzles whose moves keep within blocks of places, so that
// most reach only some boards, and few enough for the plain search.
func anyPuzzle(t *rapid.T, maxMoves int) *Puzzle {
	rows := rapid.IntRange(1, 4).Draw(t, "rows")
	cols := rapid.IntRange(max(1, 3-rows), MaxCustomTiles/rows).Draw(t, "cols")
	n := rows * cols
	solved, scatter := anyBoard(t, n), anyBoard(t, n).Tiles()
	block := rapid.IntRange(min(3, n), min(6, n)).Draw(t, "block")
	names := rapid.SliceOfNDistinct(rapid.ByteRange('A', 'Z'), 1, maxMoves, rapid.ID).Draw(t, "names")
	var moves []Move
	for _, name := range names {
		after := []byte(solved.String())
		for places := range slices.Chunk(scatter, block) {
			for i, source := range rapid.Permutation(places).Draw(t, "sources") {
				after[places[i]-1] = solved.String()[source-1]
			}
		}
		moves = append(moves, Move{string(name), boardOf(t, string(after))})
	}
	p, err := Custom(rows, cols, solved, moves...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// checkGoal checks the answers for a goal that may be out of reach.
func checkGoal(t failer, p *Puzzle, words map[string]string, start, goal Board) {
	want, reachable := words[goal.String()]
	got, err := p.Solve(context.Background(), start, goal)
	best, bestErr := p.BestMoves(context.Background(), start, goal)
	for _, err := range []error{err, bestErr} {
		fault, _ := errors.AsType[*Error](err)
		if reachable && err != nil || !reachable && (fault == nil || fault.Kind != Unreachable) {
			t.Fatalf("%s: %v to %v gives %v, and reachable is %v", p.name, start, goal, err, reachable)
		}
	}
	if got != want || best[:min(1, len(best))] != want[:min(1, len(want))] {
		t.Fatalf("%s: %v to %v = %q, best moves %q; want %q", p.name, start, goal, got, best, want)
	}
}

func TestCustomAgainstPlainSearch(t *testing.T) {
	partial, whole := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t, MaxCustomMoves)
		start := anyBoard(t, p.size())
		checkWordsFrom(t, p, start)
		checkBestMovesTo(t, p, start)
		words := newPlain(p).wordsFrom(start.String())
		for range 10 {
			checkGoal(t, p, words, start, anyBoard(t, p.size()))
		}
		for par := range p.MaxPar() + 1 {
			if drawn := draw(t, p, start, par, seeded(1)); newPlain(p).twoWayPar(drawn, start) != par {
				t.Fatalf("%s: %v was drawn for %v, but not at par %d", p.name, drawn, start, par)
			}
		}
		if len(words) < factorial(p.size()) {
			partial++
		} else {
			whole++
		}
	})
	if partial == 0 || whole == 0 {
		t.Errorf("%d puzzles reached only some boards and %d all; want both kinds", partial, whole)
	}
}

func TestSearchedCustomAgainstPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t, 1<<moveBits)
		start := anyBoard(t, p.size())
		wide, words := searched(p, maxBallBoards), newPlain(p).wordsFrom(start.String())
		far := start.after(between(p.solved, p.Table().At(p.MaxPar(), 0)))
		for _, goal := range []Board{far, anyBoard(t, p.size()), start, far} {
			checkGoal(t, wide, words, start, goal)
		}
	})
}

func TestCustomExtremes(t *testing.T) {
	for _, c := range []struct {
		about, name      string
		boards, farthest int
	}{
		{"a move that does nothing", "1x2-12-A12", 1, 0},
		{"the least", "2x1-21-Z12", 2, 1},
		{"two moves alike", "1x3-123-M231-N231", 3, 2},
		{"the longest cycle of nine tiles", "3x3-123456789-A234167895", 20, 19},
		{"even moves alone", "2x4-12345678-A23145678-B13456782", 20160, 20},
		{"a ring of nine and a swap", "1x9-123456789-A234567891-B213456789", 362880, 45},
		{"long words to half the boards", "3x3-123456789-A914538672-B371958264", 181440, 47},
	} {
		t.Run(c.about, func(t *testing.T) {
			p := lookup(t, c.name)
			checkWordsFrom(t, p, shuffled(p, seeded(1)))
			if boards := len(allBoards(p.Table())); boards != c.boards || p.MaxPar() != c.farthest {
				t.Errorf("%d boards, farthest %d; want %d and %d", boards, p.MaxPar(), c.boards, c.farthest)
			}
		})
	}
}

func TestCustomTravelsInItsName(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t, MaxCustomMoves)
		checkName(t, p)
		if !slices.IsSortedFunc(p.Moves(), func(a, b Move) int { return strings.Compare(a.Name, b.Name) }) {
			t.Fatalf("moves are out of order: %v", p.Moves())
		}
	})
}

// checkName checks that a puzzle's name is fit for a link and leads back to it.
func checkName(t failer, p *Puzzle) {
	if strings.Trim(strings.ToLower(p.Name()), "abcdefghijklmnopqrstuvwxyz0123456789-") != "" || strings.HasSuffix(p.Name(), "-") {
		t.Fatalf("%q is unfit for a link", p.Name())
	}
	for _, name := range []string{p.Name(), strings.ToLower(p.Name()), strings.ToUpper(p.Name())} {
		q := lookup(t, name)
		if q.Name() != p.Name() || q.Rows() != p.Rows() || q.Cols() != p.Cols() || q.Solved() != p.Solved() || !slices.Equal(q.Moves(), p.Moves()) {
			t.Fatalf("%q leads to %q, not %q", name, q.Name(), p.Name())
		}
	}
}

func TestCustomKeepsItsOwnMoves(t *testing.T) {
	moves := []Move{{"T", boardOf(t, "3142")}, {"R", boardOf(t, "2143")}}
	p, err := Custom(2, 2, boardOf(t, "1234"), moves...)
	if err != nil {
		t.Fatal(err)
	}
	if moves[0].Name != "T" {
		t.Error("Custom sorted its caller's moves")
	}
	moves[1].Name, p.Moves()[0].Name = "X", "Y"
	if got := p.Moves()[0].Name; got != "R" || p.Name() != "2x2-1234-R2143-T3142" {
		t.Errorf("%s has the first move %s", p.Name(), got)
	}
}
