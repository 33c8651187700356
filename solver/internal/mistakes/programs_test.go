package mistakes_test

import (
	"slices"
	"strings"
	"testing"

	"magicboard/solver/internal/mistakes"
)

// Package pack builds and runs each program. These tests pin what it relies on.

func TestEachFormatHasTheProgramsThatSuitIt(t *testing.T) {
	for format, want := range map[string]string{
		"sicily":  "start-is-goal limit-off-by-one backwards tile-order word-reversed other-moves",
		"hdu1430": "start-is-goal no-empty-line backwards wrong-side tile-order word-reversed other-moves move-order not-inverted",
		"toy@2x3": "start-is-goal backwards tile-order other-moves",
		"rainy":   "capped-at-six backwards",
		"poj":     "",
	} {
		var names []string
		for _, p := range mistakes.Programs(format) {
			names = append(names, p.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %q, want %q", format, got, want)
		}
	}
}

func program(format, name string) mistakes.Program {
	all := mistakes.Programs(format)
	return all[slices.IndexFunc(all, func(p mistakes.Program) bool { return p.Name == name })]
}

func TestAProgramFailsOnlyWhereItsMistakeShows(t *testing.T) {
	const solved, afterA, afterB, afterC = "12348765", "87651234", "41235876", "17248635"
	for _, test := range []struct {
		format, name, start, goal string
		limit                     int
		fails                     bool
	}{
		{"sicily", "limit-off-by-one", solved, afterA, 1, true},
		{"sicily", "limit-off-by-one", solved, afterA, 2, false},
		{"usaco", "backwards", solved, afterB, 0, true},
		{"usaco", "backwards", solved, afterA, 0, false},
		{"usaco", "other-moves", solved, afterC, 0, true},
		{"usaco", "other-moves", solved, afterB, 0, false},
		{"hdu1430", "not-inverted", afterB, afterC, 0, true},
		{"hdu1430", "not-inverted", afterA, afterC, 0, false}, // A undoes itself
		{"rainy", "capped-at-six", "111222333444555666", "444444444111666555", 0, true},
		{"rainy", "capped-at-six", "111", "122", 0, false},
	} {
		if got := program(test.format, test.name).Fails(test.start, test.goal, test.limit); got != test.fails {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

func TestAnEditThatNoLongerAppliesIsRefused(t *testing.T) {
	p := program("rainy", "backwards")
	if got, err := p.Source("x = solve(start, goal);"); got != "x = solve(goal, start);" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := p.Source("x = solve(from, to);"); err == nil {
		t.Errorf("got %q", got)
	}
}
