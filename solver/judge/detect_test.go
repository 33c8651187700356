package judge_test

import (
	"slices"
	"strings"
	"testing"

	"magicboard/solver/judge"
)

func TestDetectionPicksTheFirstOfAShapeAndNamesTheRest(t *testing.T) {
	for _, alike := range [][]judge.Format{
		{judge.Sicily, judge.Sicily1515},
		{judge.USACO, judge.AcWing, judge.IOI96, judge.BZOJ1331, judge.Baekjoon1682},
		{judge.HDU1430}, {judge.Toy}, {judge.Rainy},
	} {
		for _, format := range alike {
			for _, input := range append(generateFiles(t, format, 40), format.Spec().Example, generateFiles(t, format, 1)[0]) {
				for _, text := range []string{input, strings.ReplaceAll(input, " ", "")} {
					r := judge.NewReader(strings.NewReader(text), "")
					got, err := r.Format()
					notes := r.Notes()
					if got != alike[0] || len(notes) != 1 || notes[0].Kind != judge.Detected || notes[0].Format != got || !slices.Equal(notes[0].Others, alike[1:]) {
						t.Errorf("%s %.40q: got %q, %v, %v", format, text, got, notes, err)
					}
				}
			}
		}
	}
}

func TestDetectionOfSmallAndFaultyInputs(t *testing.T) {
	for input, want := range map[string]judge.Format{
		"-1":                               judge.Sicily,
		"1\n1 2 3 4 5 6 7 8\n":             judge.Toy,
		"2\n1 2 3 4 5 6 7 8\n":             judge.Sicily,
		"1\n1 2 3 4\n8 7 6 5\n":            judge.Sicily,
		"0":                                judge.Toy,
		"1\n1\n":                           judge.Rainy,
		"1234\n8765\n":                     judge.USACO,
		"1\n12345678\n-1\n":                judge.Sicily,
		"3 12345678 12345678 87654321":     judge.Toy,
		"1 2 3 4 5 6 7 8\n8 7 6 5 4 3 2 1": judge.HDU1430,
		"12345678\n87654321\noops\n":       judge.HDU1430,
		"5\n12345678\n87654321\n":          judge.Toy,
	} {
		if got, err := judge.NewReader(strings.NewReader(input), "").Format(); got != want {
			t.Errorf("%q: got %q, %v; want %s", input, got, err, want)
		}
	}
}

func TestNoShapeNamesTheNearestFault(t *testing.T) {
	for input, want := range map[string]string{
		"1 2 3 4 4 6 7 8\n":     "usaco: line 1, column 9: tile 4 appears twice and 5 is missing",
		"1 2 3 4 5 6 7\n":       "usaco: line 1, column 1: this board has 7 tiles, not 8",
		"12345678\n17245366\n":  "hdu1430: line 2, column 8: tile 6 appears twice and 8 is missing",
		"4\n1 2 3 4\n8 7 6 9\n": `sicily: line 3, column 7: "9" is not a tile: tiles are 1 to 8`,
		"1122\n11x2\n":          `rainy: line 2, column 3: "x" is not allowed: digits are 1 to 6`,
	} {
		want = "the input fits none of sicily, sicily1515, usaco, acwing, ioi96, hdu1430, toy, rainy, bzoj1331 and baekjoon1682; read as " + want
		if got, err := solve(input, ""); got != "" || err == nil || err.Error() != want {
			t.Errorf("%q:\n got %q, %v\nwant %s", input, got, err, want)
		}
	}
}
