package diagram

import (
	"math"
	"slices"
	"testing"

	"magicboard/solver/board"
)

func allWords(s *Solutions) []string {
	words := make([]string, int(s.Count()))
	for i := range words {
		words[i] = s.Word(i)
	}
	return words
}

func TestSolutionsOfTheFiveFarthest(t *testing.T) {
	p := board.Classic()
	for goal, want := range map[string]float64{"43128765": 140, "87216534": 166, "83215674": 60, "45273816": 78, "61835472": 22} {
		if s := Solve(p, p.Solved(), parse(t, p, goal)); s.Par != 22 || s.Count() != want {
			t.Errorf("%s has %v words of %d moves, want %v of 22", goal, s.Count(), s.Par, want)
		}
	}
}

func TestNoClassicBoardHasMoreThan414Solutions(t *testing.T) {
	tree, most := NewTree(board.Classic()), 0.0
	start := tree.Puzzle.Solved()
	for n := range Node(tree.Len()) {
		most = max(most, Solve(tree.Puzzle, start, tree.Board(start, n)).Count())
	}
	if most != 414 {
		t.Errorf("the most is %v", most)
	}
}

func TestSolutionsMatchTryingEveryWord(t *testing.T) {
	forEachShape(t, func(t *testing.T, tree *Tree) {
		p, start := tree.Puzzle, backwards(tree.Puzzle)
		shortest, words := map[board.Board][]string{}, []string{""}
		for range 8 {
			var longer []string
			for _, word := range words {
				goal := apply(p, start, word)
				if known := shortest[goal]; known == nil || len(known[0]) == len(word) {
					shortest[goal] = append(known, word)
				}
				for _, move := range p.Moves() {
					longer = append(longer, word+move.Name)
				}
			}
			words = longer
		}
		for goal, want := range shortest {
			if got := allWords(Solve(p, start, goal)); !slices.Equal(got, want) {
				t.Fatalf("%v has %q, want %q", goal, got, want)
			}
		}
	})
}

func TestAGoalOutOfReachHasNoSolution(t *testing.T) {
	p := lookup(t, "2x2-1234-R2143-T3142")
	if s := Solve(p, p.Solved(), parse(t, p, "2134")); s.Par != -1 || s.Count() != 0 {
		t.Errorf("par %d, %v words", s.Par, s.Count())
	}
}

// The ways to reverse nine tiles by swapping neighbours are the standard Young
// tableaux of a staircase, which the hook length formula counts.
func TestACountBeyondAnyInteger(t *testing.T) {
	want := math.Gamma(36 + 1)
	for row := 1.0; row <= 8; row++ {
		want /= math.Pow(2*row-1, 9-row)
	}
	p := lookup(t, neighbourSwaps)
	s := Solve(p, p.Solved(), backwards(p))
	if math.Abs(s.Count()/want-1) > 1e-12 {
		t.Errorf("Count() = %v, want %v", s.Count(), want)
	}
	if a, b := s.Word(999998), s.Word(999999); a >= b || len(b) != 36 || apply(p, p.Solved(), b) != backwards(p) {
		t.Errorf("words %s and %s are not solutions in order", a, b)
	}
}

func TestBraidHoldsEveryWordAndEachBoardOnce(t *testing.T) {
	p := board.Classic()
	words := allWords(Solve(p, p.Solved(), parse(t, p, "87216534")))
	braid := NewBraid(p, p.Solved(), words)
	carried := map[*Strand]int{}
	for _, word := range words {
		for i, strand := range braid.Follow(word) {
			carried[strand]++
			if strand.To.Board != apply(p, p.Solved(), word[:i+1]) || !slices.Contains(braid.Rows[i+1], strand.To) {
				t.Fatalf("%s leaves the braid at move %d", word, i+1)
			}
		}
	}
	for strand, count := range carried {
		if strand.Words != count {
			t.Errorf("a strand says it carries %d words, and carries %d", strand.Words, count)
		}
	}
	drawn := map[board.Board]bool{}
	for _, row := range braid.Rows {
		left := 0.0
		for _, k := range row {
			if drawn[k.Board] || k.X <= left || k.X >= 1 {
				t.Errorf("%v is drawn twice, or out of place at %v", k.Board, k.X)
			}
			drawn[k.Board], left = true, k.X
		}
	}
}
