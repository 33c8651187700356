package relabel

import (
	"maps"
	"testing"
)

// The figures here were worked out apart from this package.

func TestCostCounts(t *testing.T) {
	got := map[int]int{}
	for m := range Maps() {
		got[m.Cost()]++
	}
	want := map[int]int{-1: 719, 0: 1, 1: 30, 2: 360, 3: 2280, 4: 8460, 5: 17496, 6: 15900, 7: 1410}
	if !maps.Equal(got, want) {
		t.Errorf("maps by cost = %v, want %v", got, want)
	}
}

func TestKnownPars(t *testing.T) {
	for _, c := range []struct {
		start, goal string
		par         int
	}{
		{"", "", 0},
		{"123456", "123456", 0},
		{"111", "122", 2},
		{"122", "111", 1},
		{"111222333444555666", "444444444111666555", 7},
	} {
		if got := solvedPar(t, c.start, c.goal); got != c.par {
			t.Errorf("%s to %s: par %d, want %d", c.start, c.goal, got, c.par)
		}
	}
}

func TestSixRelabelsAreNotAlwaysEnough(t *testing.T) {
	pairs, err := Count("111222333444555666", "444444444111666555")
	if err != nil {
		t.Fatal(err)
	}
	capped := 18
	for m := range Maps() {
		if cost := m.Cost(); 0 <= cost && cost <= 6 {
			capped = min(capped, cost+pairs.Edits(m))
		}
	}
	if capped != 8 {
		t.Errorf("with at most six relabels it takes %d steps, want 8", capped)
	}
}
