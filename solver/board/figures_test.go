package board

import (
	"maps"
	"slices"
	"testing"
)

// The figures here were worked out apart from this package.

func TestPresetMoves(t *testing.T) {
	boards := map[string][4]string{
		"classic":    {"12348765", "87651234", "41235876", "17248635"},
		"sicily1515": {"12345678", "34127856", "23416785", "13745268"},
		"2x3":        {"123654", "654123", "312465", "613524"},
		"2x5":        {"12345a9876", "a987612345", "512346a987", "19245a8376"},
		"2x6":        {"123456cba987", "cba987123456", "6123457cba98", "12a356cb9487"},
		"2x7":        {"1234567edcba98", "edcba981234567", "71234568edcba9", "12c3567edb4a98"},
	}
	for _, name := range Names() {
		p, want := lookup(t, name), boards[name]
		if p.Name() != name || p.Rows() != 2 || p.Cols() != len(want[0])/2 {
			t.Errorf("%s is called %s and is %dx%d", name, p.Name(), p.Rows(), p.Cols())
		}
		for i, word := range []string{"", "A", "B", "C"} {
			if got, err := p.Apply(p.Solved(), word); err != nil || got.String() != want[i] {
				t.Errorf("%s after %q = %v, %v; want %s", name, word, got, err, want[i])
			}
		}
	}
}

func TestKnownWords(t *testing.T) {
	p := Classic()
	for _, c := range []struct{ start, goal, want string }{
		{"12348765", "58764123", "AB"},
		{"58764123", "12348765", "ABBB"},
		{"58764123", "58764123", ""},
		{"87651234", "12348765", "A"},
		{"41235876", "12348765", "BBB"},
		{"17248635", "12348765", "ACA"},
	} {
		if got := solve(t, p, boardOf(t, c.start), boardOf(t, c.goal)); got != c.want {
			t.Errorf("%s to %s = %q, want %q", c.start, c.goal, got, c.want)
		}
	}
	// Renaming the tiles on the wrong side would give CBBB.
	if got := solve(t, p, p.Clockwise(boardOf(t, "41236785")), p.Clockwise(boardOf(t, "17245368"))); got != "BBBC" {
		t.Errorf("clockwise 41236785 to 17245368 = %q, want BBBC", got)
	}
}

func TestClassicCounts(t *testing.T) {
	want := []int{1, 3, 7, 14, 26, 51, 92, 159, 274, 453, 720, 1115, 1727, 2603, 3701, 4729, 5620, 6240, 5840, 4492, 2120, 328, 5}
	if got := Classic().Table().Counts(); !slices.Equal(got, want) {
		t.Errorf("counts = %v, want %v", got, want)
	}
}

// allBoards lists a table from the nearest board to the farthest.
func allBoards(table *Table) []Board {
	var boards []Board
	for distance, count := range table.Counts() {
		for i := range count {
			boards = append(boards, table.At(distance, i))
		}
	}
	return boards
}

func TestClassicFigures(t *testing.T) {
	p := Classic()
	table := p.Table()
	shortestWords := map[Board]int{p.solved: 1}
	farthest := map[string]int{}
	wastes := map[int]bool{}
	var lopsided, several, most int
	for _, b := range allBoards(table) {
		out, back := table.Par(p.solved, b), table.Par(b, p.solved)
		for _, move := range p.perms {
			next := b.after(move)
			if table.Par(p.solved, next) == out+1 {
				shortestWords[next] += shortestWords[b]
			}
			wastes[1+table.Par(next, p.solved)-back] = true
		}
		if out != back {
			lopsided++
		}
		if shortestWords[b] > 1 {
			several++
		}
		if out == 22 {
			farthest[b.String()] = shortestWords[b]
		}
		most = max(most, shortestWords[b])
	}
	if lopsided != 29694 {
		t.Errorf("the two directions differ for %d boards, want 29694", lopsided)
	}
	if tenths := (several*10 + 40320/2) / 40320; tenths != 9 || most != 414 {
		t.Errorf("%d boards have several shortest words, at most %d; want nine in ten, and 414", several, most)
	}
	if want := map[string]int{"43128765": 140, "87216534": 166, "83215674": 60, "45273816": 78, "61835472": 22}; !maps.Equal(farthest, want) {
		t.Errorf("farthest boards and their shortest words = %v, want %v", farthest, want)
	}
	if got := slices.Sorted(maps.Keys(wastes)); !slices.Equal(got, []int{0, 1, 2, 3, 4}) {
		t.Errorf("a move wastes %v, want 0 to 4", got)
	}
}

func TestTwentyRandomMovesEndAboutNineAway(t *testing.T) {
	const walks = 5000
	p, random, total := Classic(), seeded(1), 0
	for range walks {
		b := p.solved
		for range 20 {
			b = b.after(p.perms[random.IntN(3)])
		}
		total += p.Table().Par(p.solved, b)
	}
	if mean := float64(total) / walks; mean < 8.5 || mean > 9.5 {
		t.Errorf("mean distance = %.2f, want about 9", mean)
	}
}

func TestSizesAndFarthest(t *testing.T) {
	for _, c := range []struct {
		name             string
		boards, farthest int
	}{{"classic", 40320, 22}, {"sicily1515", 40320, 22}, {"2x3", 720, 12}, {"2x5", 3628800, 27}} {
		p := lookup(t, c.name)
		table := p.Table()
		if table == nil {
			table = table2x5()
		}
		counts, boards := table.Counts(), 0
		for _, count := range counts {
			boards += count
		}
		if boards != c.boards || len(counts)-1 != c.farthest || p.MaxPar() != c.farthest {
			t.Errorf("%s: %d boards, farthest %d, MaxPar %d; want %d and %d", c.name, boards, len(counts)-1, p.MaxPar(), c.boards, c.farthest)
		}
	}
	table := lookup(t, "sicily1515").Table()
	if count, first := table.Counts()[22], table.At(22, 0); count != 1 || first.String() != "46281537" {
		t.Errorf("sicily1515 has %d farthest boards, first %v; want 46281537 alone", count, first)
	}
}

func TestWidePars(t *testing.T) {
	for _, c := range []struct {
		name, start string
		par         int
	}{{"2x5", "248179635a", 19}, {"2x6", "a392451b87c6", 32}, {"2x6", "a83156427cb9", 30}, {"2x7", "e3ab1c79d42568", 37}} {
		p := lookup(t, c.name)
		if word := solve(t, p, boardOf(t, c.start), p.solved); len(word) != c.par {
			t.Errorf("%s %s: par %d, want %d", c.name, c.start, len(word), c.par)
		}
	}
}
