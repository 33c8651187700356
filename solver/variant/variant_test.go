package variant_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"magicboard/solver/board"
	"magicboard/solver/judge"
	"magicboard/solver/variant"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ExampleAssess() {
	puzzle, _ := board.Lookup("2x4-12348765-X41235876-Y17248635-Z87651234")
	report, _ := variant.Assess(puzzle)
	fmt.Println(report.Reached, report.Farthest)
	fmt.Println(report.Warnings()[0])
	// Output:
	// 40320 22
	// These are the moves of a known problem (Sicily 1150, Sicily 1151) with the letters changed. Its solutions are published.
}

func TestReports(t *testing.T) {
	known := func(format judge.Format, disguise variant.Disguise) variant.Report {
		return variant.Report{Reached: 40320, Boards: 40320, Farthest: 22, Known: format, Disguise: disguise}
	}
	padded := known(judge.Sicily, variant.Undisguised)
	padded.Idle, padded.Same = "EF", []string{"AD"}
	for name, want := range map[string]variant.Report{
		"classic":    known(judge.Sicily, variant.Undisguised),
		"sicily1515": known(judge.Sicily1515, variant.Undisguised),
		"2x3":        {Reached: 720, Boards: 720, Farthest: 12},

		"2x4-12345678-A56781234-B41238567-C16245738":                               known(judge.Sicily, variant.Undisguised), // other numbers
		"2x4-12348765-A87651234-B23417658-C13648275":                               known(judge.Sicily, variant.Rearranged),  // in a mirror
		"1x8-12348765-A87651234-B41235876-C17248635":                               known(judge.Sicily, variant.Rearranged),
		"2x4-12348765-A87651234-B41235876-C17248635-D87651234-E12348765-F12348765": padded,

		"1x2-12-A12":               {Reached: 1, Boards: 2, Trivial: true, Idle: "A"},
		"2x2-1234-B1243-R2134":     {Reached: 4, Boards: 24, Farthest: 2, Trivial: true},
		"1x9-123456789-A234517896": {Reached: 20, Boards: 362880, Farthest: 19, Trivial: true},
	} {
		if got, ok := variant.Assess(must(board.Lookup(name))); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
	if _, ok := variant.Assess(must(board.Lookup("2x5"))); ok {
		t.Error("a board with no table was assessed")
	}
}

func TestEveryDisguiseIsSeenThroughAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, format := range judge.Formats() {
		original, err := board.Lookup(format.Spec().Puzzle)
		if err != nil {
			continue
		}
		for round := range 10 {
			places, letters := random.Perm(8), random.Perm(26)
			moved := func(b board.Board) board.Board {
				tiles := make([]int, 8)
				for place, tile := range b.Tiles() {
					tiles[places[place]] = tile
				}
				return must(board.New(tiles...))
			}
			moves := original.Moves()
			for i, m := range moves {
				moves[i] = board.Move{Name: string(rune('A' + letters[i])), After: moved(m.After)}
			}
			if round%2 == 1 {
				moves[0].After = moved(original.Table().At(8, random.IntN(20)))
			}
			p := must(board.Custom(2, 4, moved(original.Solved()), moves...))
			r, _ := variant.Assess(p)
			if alike := slices.Equal(p.Table().Counts(), original.Table().Counts()); alike != (r.Known != "") {
				t.Errorf("%s: same distances as %s is %v, but it is known as %q", p.Name(), format, alike, r.Known)
			}
		}
	}
}
