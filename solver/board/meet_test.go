package board

import (
	"runtime"
	"slices"
	"testing"
)

func checkAgainstTable(t *testing.T, wide *Puzzle, table *Table, start, goal Board) {
	if got, want := solve(t, wide, start, goal), tableWord(table, start, goal); got != want {
		t.Fatalf("%s: %v to %v = %q at radius %d, want %q", wide.name, start, goal, got, ballOf(wide).radius(), want)
	}
}

func TestSearchAgainstFullTables(t *testing.T) {
	for _, c := range []struct {
		name, about      string
		maxBoards, every int
		maxRadius        int // shows that the cap has forced the path under test
	}{
		{"2x3", "no cap", maxBallBoards, 1, 13},
		{"2x3", "two halves", 400, 1, 7},
		{"2x3", "many parts", 30, 1, 2},
		{"classic", "no cap", maxBallBoards, 1, 23},
		{"classic", "two halves", 5000, 1, 12},
		{"classic", "many parts", 800, 97, 7},
		{"sicily1515", "many parts", 800, 97, 7},
	} {
		t.Run(c.name+"/"+c.about, func(t *testing.T) {
			p := lookup(t, c.name)
			wide, goal := searched(p, c.maxBoards), shuffled(p, seeded(1))
			// The farthest come first, or the ball would hold each before it was asked.
			for i, start := range slices.Backward(allBoards(p.Table())) {
				if i%c.every == 0 {
					checkAgainstTable(t, wide, p.Table(), start, goal)
				}
			}
			if b := ballOf(wide); b.radius() > c.maxRadius || b.seen.count > c.maxBoards {
				t.Errorf("the ball has radius %d and %d boards", b.radius(), b.seen.count)
			}
		})
	}
}

func TestNewSearchAgainstFullTables(t *testing.T) {
	p := lookup(t, "2x3")
	for _, goal := range allBoards(p.Table()) {
		checkAgainstTable(t, searched(p, maxBallBoards), p.Table(), p.solved, goal)
	}
	p = Classic()
	for distance := range p.Table().Counts() {
		checkAgainstTable(t, searched(p, maxBallBoards), p.Table(), p.solved, p.Table().At(distance, 0))
	}
}

func TestSearchOf2x5AgainstItsTable(t *testing.T) {
	table, kept, random := table2x5(), lookup(t, "2x5"), seeded(1)
	capped := searched(kept, 3000)
	for distance, count := range slices.Backward(table.Counts()) {
		for _, i := range []int{0, random.IntN(count), count - 1} {
			for _, p := range []*Puzzle{lookup(t, "2x5"), kept, capped} {
				checkAgainstTable(t, p, table, p.solved, table.At(distance, i))
			}
		}
	}
	for range 2000 {
		checkAgainstTable(t, kept, table, shuffled(kept, random), shuffled(kept, random))
	}
}

func TestWideParsAgainstPlainSearch(t *testing.T) {
	p, random := lookup(t, "2x6"), seeded(1)
	for range 5 {
		start, goal := shuffled(p, random), shuffled(p, random)
		if word, want := solve(t, p, start, goal), newPlain(p).twoWayPar(start, goal); len(word) != want {
			t.Errorf("2x6: %v to %v = %q, want par %d", start, goal, word, want)
		}
	}
	p = lookup(t, "2x7")
	for _, par := range []int{1, 15, 26, 33} {
		goal := shuffled(p, random)
		if got := newPlain(p).twoWayPar(draw(t, p, goal, par, random), goal); got != par {
			t.Errorf("2x7: a board drawn at par %d has par %d", par, got)
		}
	}
}

func TestSearchedBestMoves(t *testing.T) {
	for _, maxBoards := range []int{100, maxBallBoards} {
		p := lookup(t, "2x3")
		checkBestMovesTo(t, searched(p, maxBoards), shuffled(p, seeded(1)))
	}
	p, table := lookup(t, "2x5"), table2x5()
	for _, start := range randomBoards(p, 500) {
		want := ""
		for i, move := range p.perms {
			if table.Par(start.after(move), p.solved) < table.Par(start, p.solved) {
				want += p.moves[i].Name
			}
		}
		if got := bestMoves(t, p, start, p.solved); got != want {
			t.Fatalf("best moves from %v = %q, want %q", start, got, want)
		}
	}
}

func TestSameWordWhateverWasAskedBefore(t *testing.T) {
	for _, c := range []struct {
		name   string
		boards int
	}{{"2x6", 30}, {"2x7", 3}} {
		forward, backward, full := lookup(t, c.name), lookup(t, c.name), lookup(t, c.name)
		<-full.ball
		full.ball <- largestBall(t, full)
		starts, words := randomBoards(full, c.boards), map[Board]string{}
		for _, start := range slices.Backward(starts) {
			words[start] = solve(t, backward, start, full.solved)
		}
		for _, start := range starts {
			for _, p := range []*Puzzle{lookup(t, c.name), forward, full} {
				if got := solve(t, p, start, p.solved); got != words[start] {
					t.Errorf("%s: %v is %q at radius %d, but was %q", c.name, start, got, ballOf(p).radius(), words[start])
				}
			}
		}
	}
}

// A capped search for a board out of reach would never end. Swaps of
// neighbouring places make every arrangement, so none is out of reach.
func TestWideBoardsReachEverything(t *testing.T) {
	for _, name := range []string{"2x5", "2x6", "2x7"} {
		p := lookup(t, name)
		for place := 1; place < p.size(); place++ {
			tiles := p.solved.Tiles()
			tiles[place-1], tiles[place] = tiles[place], tiles[place-1]
			swapped, err := New(tiles...)
			if err != nil {
				t.Fatal(err)
			}
			if word := solve(t, p, p.solved, swapped); word == "" {
				t.Errorf("%s: no word makes %v", name, swapped)
			}
		}
	}
}

func TestWidePresetsFitTheBallsNotes(t *testing.T) {
	for _, name := range Names() {
		if moves := len(lookup(t, name).moves); moves > 1<<moveBits {
			t.Errorf("%s has %d moves, but a note has room for %d", name, moves, 1<<moveBits)
		}
	}
}

// Counting all that is ever allocated makes the bound hold even if nothing is
// collected, and as wasm, where memory never shrinks.
func TestLargestSearchIsWithinItsMemory(t *testing.T) {
	for _, name := range []string{"2x5", "2x6", "2x7"} {
		before := memory()
		b := largestBall(t, lookup(t, name))
		after := memory()
		runtime.KeepAlive(b)
		if allocated, kept := after.TotalAlloc-before.TotalAlloc, after.HeapAlloc-before.HeapAlloc; allocated > 128e6 || kept > 70e6 {
			t.Errorf("%s allocates %d bytes and keeps %d; want at most 128 MB and 70 MB", name, allocated, kept)
		}
	}
}
