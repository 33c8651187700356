package board

import (
	"slices"
	"testing"
)

var tabled = []string{"classic", "sicily1515", "2x3"}

func TestEveryBoardAgainstPlainSearch(t *testing.T) {
	for _, name := range tabled {
		p := lookup(t, name)
		for _, start := range []Board{p.solved, shuffled(p, seeded(1))} {
			checkWordsFrom(t, p, start)
		}
	}
}

// checkWordsFrom checks the word, the par and the counts of all that start reaches.
func checkWordsFrom(t failer, p *Puzzle, start Board) {
	var counts []int
	for text, want := range newPlain(p).wordsFrom(start.String()) {
		goal := boardOf(t, text)
		if got, par := solve(t, p, start, goal), p.Table().Par(start, goal); got != want || par != len(want) {
			t.Fatalf("%s: %v to %v = %q, par %d; want %q", p.name, start, goal, got, par, want)
		}
		if end, err := p.Apply(start, want); err != nil || end != goal {
			t.Fatalf("%s: Apply(%v, %q) = %v, %v; want %v", p.name, start, want, end, err, goal)
		}
		for len(counts) <= len(want) {
			counts = append(counts, 0)
		}
		counts[len(want)]++
	}
	if got := p.Table().Counts(); !slices.Equal(got, counts) || p.MaxPar() != len(counts)-1 {
		t.Fatalf("%s: counts %v, MaxPar %d; want %v", p.name, got, p.MaxPar(), counts)
	}
}

// This checks the tie rule without a breadth-first search, which the table and
// the plain solver both are.
func TestWordsAreFirstAmongAllWords(t *testing.T) {
	p := lookup(t, "2x3")
	s, met := newPlain(p), map[string]bool{}
	for words := []string{""}; len(met) < 720; {
		var longer []string
		for _, word := range words {
			if goal := s.apply(s.solved, word); !met[goal] {
				met[goal] = true
				if got := solve(t, p, p.solved, boardOf(t, goal)); got != word {
					t.Fatalf("%s: got %q, want %q", goal, got, word)
				}
			}
			longer = append(longer, word+"A", word+"B", word+"C")
		}
		words = longer
	}
}

func TestEveryBoardsBestMoves(t *testing.T) {
	for _, name := range tabled {
		p := lookup(t, name)
		checkBestMovesTo(t, p, shuffled(p, seeded(2)))
	}
}

func checkBestMovesTo(t failer, p *Puzzle, goal Board) {
	s := newPlain(p)
	pars := s.parsTo(goal.String())
	for start := range pars {
		if got, want := bestMoves(t, p, boardOf(t, start), goal), s.bestMoves(pars, start); got != want {
			t.Fatalf("%s: best moves from %s to %v = %q, want %q", p.name, start, goal, got, want)
		}
	}
}

func TestAtListsEachLayerAlphabetically(t *testing.T) {
	for _, name := range tabled {
		p := lookup(t, name)
		table := p.Table()
		for distance, count := range table.Counts() {
			previous := ""
			for i := range count {
				word := tableWord(table, p.solved, table.At(distance, i))
				if len(word) != distance || i > 0 && word <= previous {
					t.Fatalf("%s: At(%d, %d) has the word %q, after %q", name, distance, i, word, previous)
				}
				previous = word
			}
		}
	}
}

func TestAtPanicsOutsideALayer(t *testing.T) {
	for _, c := range [][2]int{{0, 1}, {1, 3}, {1, -1}, {22, 5}, {23, 0}, {-1, 0}} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("At(%d, %d) did not panic", c[0], c[1])
				}
			}()
			Classic().Table().At(c[0], c[1])
		}()
	}
}

func TestAppendWord(t *testing.T) {
	table, start, goal := Classic().Table(), boardOf(t, "58764123"), boardOf(t, "12348765")
	buffer := []byte("to: ........")
	if got, ok := table.AppendWord(buffer[:4], goal, start); !ok || string(got) != "to: AB" || string(buffer) != "to: AB......" {
		t.Errorf("got %q, %v, leaving the buffer as %q", got, ok, buffer)
	}
	if allocs := testing.AllocsPerRun(10, func() { table.AppendWord(buffer[:0], start, goal) }); allocs != 0 {
		t.Errorf("%v allocations, want none", allocs)
	}
	for _, misfit := range []Board{{}, boardOf(t, "123654"), boardOf(t, "123456789")} {
		for _, ends := range [][2]Board{{misfit, goal}, {start, misfit}} {
			got, ok := table.AppendWord(buffer[:2], ends[0], ends[1])
			if par := table.Par(ends[0], ends[1]); ok || len(got) != 2 || par != -1 {
				t.Errorf("%v: got %q, %v, par %d; want no word", ends, got, ok, par)
			}
		}
	}
}
