package store

import (
	"maps"
	"testing"
	"time"

	"pgregory.net/rapid"

	"magicboard/app/internal/game"
)

// Few puzzles and times, so that records often collide.
func drawPuzzle(t *rapid.T) (string, time.Time) {
	return numbered(rapid.IntRange(0, 3).Draw(t, "puzzle")), noon.Add(time.Duration(rapid.IntRange(0, 3).Draw(t, "second")) * time.Second)
}

func drawGame(t *rapid.T) Game {
	puzzle, at := drawPuzzle(t)
	g := playing(puzzle, rapid.SampledFrom([]string{"", "r1to2", "p1to3-r3to4"}).Draw(t, "moves"), at)
	g.Marks = rapid.Make[game.Marks]().Draw(t, "marks")
	return g
}

func drawResult(t *rapid.T) Result {
	r := won(drawPuzzle(t))
	r.Helped, r.Replayed = rapid.Bool().Draw(t, "helped"), rapid.Bool().Draw(t, "replayed")
	return r
}

func drawStore(t *rapid.T) (*Store, *memory) {
	m := newMemory()
	s := Open(m)
	for _, g := range rapid.SliceOf(rapid.Custom(drawGame)).Draw(t, "games") {
		s.SaveGame(g)
	}
	for _, r := range rapid.SliceOf(rapid.Custom(drawResult)).Draw(t, "results") {
		s.AddResult(r)
	}
	return s, m
}

func TestExportThenImportIsACopy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, _ := drawStore(t)
		m := newMemory()
		Open(m).Import(readFile(t, string(from.Export())))
		got, want := Open(m).Survey(), from.Survey()
		same(t, "results", got.Results, want.Results)
		same(t, "games", got.Games, want.Games)
	})
}

func TestImportingTwiceChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, m := drawStore(t)
		// Unlike an export, this may hold a record twice.
		f := &File{}
		for range rapid.IntRange(0, 10).Draw(t, "pairs") {
			f.records = append(f.records, drawResult(t), drawGame(t))
		}
		s.Import(f)
		once := maps.Clone(m.values)
		same(t, "merged again", Open(m).Import(f), Merged{})
		same(t, "storage", m.values, once)
	})
}

func TestResultsMergeAlikeInEitherDirection(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, _ := drawStore(t)
		b, _ := drawStore(t)
		fromA, fromB := readFile(t, string(a.Export())), readFile(t, string(b.Export()))
		a.Import(fromB)
		b.Import(fromA)
		same(t, "results", a.Survey().Results, b.Survey().Results)
	})
}

func TestTabsLoseNothingAsStorageComesAndGoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newMemory()
		tabs := []*Store{Open(m), Open(m), Open(m)}
		tab := func(t *rapid.T) *Store { return tabs[rapid.IntRange(0, 2).Draw(t, "tab")] }
		wantResults, wantMarks := map[string]bool{}, map[string]game.Marks{}
		t.Repeat(map[string]func(*rapid.T){
			"move": func(t *rapid.T) {
				g := drawGame(t)
				tab(t).SaveGame(g)
				if !wantMarks[g.Puzzle].Finished {
					wantMarks[g.Puzzle] = wantMarks[g.Puzzle].Or(g.Marks)
				}
			},
			"win": func(t *rapid.T) {
				r := drawResult(t)
				tab(t).AddResult(r)
				wantResults[r.id()] = true
			},
			"room": func(t *rapid.T) {
				m.room = rapid.SampledFrom([]int{0, m.used(), m.used() + 200, unlimited}).Draw(t, "room")
			},
		})
		m.room = unlimited
		for _, s := range tabs {
			s.Changed("")
		}
		v := Open(m).Survey()
		results, marks := map[string]bool{}, map[string]game.Marks{}
		for _, r := range v.Results {
			results[r.id()] = true
		}
		for _, g := range v.Games {
			marks[g.Puzzle] = g.Marks
			// A tab that could not see the win yet may have added more.
			if want := wantMarks[g.Puzzle]; want.Finished {
				wantMarks[g.Puzzle] = want.Or(g.Marks)
			}
		}
		same(t, "results", results, wantResults)
		same(t, "marks", marks, wantMarks)
	})
}
