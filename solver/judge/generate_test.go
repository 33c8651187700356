package judge_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"magicboard/solver/judge"
)

// People keep seeds, so these sums must never change.
func TestGeneratedBytesAreFrozen(t *testing.T) {
	for format, want := range map[judge.Format]string{
		judge.Sicily:     "3683f6daf54ac0fc",
		judge.Sicily1515: "d52dd33e79ec06d0",
		judge.USACO:      "a670a4edbac6fd77",
		judge.AcWing:     "a670a4edbac6fd77",
		judge.IOI96:      "a670a4edbac6fd77",
		judge.HDU1430:    "c12be7de81318f7b",
		judge.Toy:        "2380c2994ca29b20",
		judge.Rainy:      "29eec27f089f4f88",
	} {
		sum := sha256.New()
		for seed := range uint64(20) {
			io.WriteString(sum, generate(t, format, judge.Options{Seed: seed}))
			io.WriteString(sum, generate(t, format, judge.Options{Seed: ^seed, MaxLimit: 10}))
		}
		if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != want {
			t.Errorf("%s: got %s, want %s", format, got, want)
		}
	}
}

func TestGeneratedInputIsInTheJudgesOwnLayout(t *testing.T) {
	for _, format := range judge.Formats() {
		total := 0
		for _, input := range generateFiles(t, format, 200) {
			cases := casesOf(t, input, format)
			total += len(cases)
			if clean, err := format.Input(cases...); clean != input {
				t.Errorf("%s: %.40q is not %.40q, %v", format, input, clean, err)
			}
			for _, c := range cases {
				if len(c.Start) > 110 {
					t.Errorf("%s: %d digits", format, len(c.Start))
				}
			}
		}
		if total != 200 {
			t.Errorf("%s: %d cases", format, total)
		}
		input, _ := judge.Generate(format, judge.Options{Seed: 3})
		if err := iotest.TestReader(input, []byte(generate(t, format, judge.Options{Seed: 3}))); err != nil {
			t.Errorf("%s: %v", format, err)
		}
	}
}

func TestAwkwardCasesComeFirst(t *testing.T) {
	for _, format := range judge.Formats() {
		kinds := map[string]func(judge.Case) bool{"start equal to goal": func(c judge.Case) bool { return c.Par == 0 }}
		fools := func(e entry) func(judge.Case) bool {
			return func(c judge.Case) bool { return e.answer(format, c) != c.Answer }
		}
		kinds["a direction that matters"] = fools(entry{backwards: true})
		switch format {
		case judge.Rainy:
			kinds["length 1"] = func(c judge.Case) bool { return len(c.Start) == 1 }
			kinds["length 110"] = func(c judge.Case) bool { return len(c.Start) == 110 }
			kinds["seven relabels"] = fools(entry{capped: true})
		case judge.Sicily, judge.Sicily1515:
			kinds["par at the limit"] = func(c judge.Case) bool { return c.Par > 0 && c.Par == c.Limit }
			kinds["par one over"] = func(c judge.Case) bool { return c.Par == c.Limit+1 }
			fallthrough
		default:
			kinds["a farthest board"] = func(c judge.Case) bool { return c.Par == format.Puzzle().MaxPar() }
			if format.Spec().Answer != judge.ParAlone {
				kinds["a tie"] = fools(entry{lastFirst: true})
			}
		}
		var cases []judge.Case
		for _, input := range generateFiles(t, format, 8) {
			cases = append(cases, casesOf(t, input, format)...)
		}
		for name, is := range kinds {
			if !slices.ContainsFunc(cases, is) {
				t.Errorf("%s: the first eight cases lack %s", format, name)
			}
		}
	}
}

func TestMaxLimit(t *testing.T) {
	input := generate(t, judge.Sicily, judge.Options{Cases: 500, MaxLimit: 10})
	greatest := slices.MaxFunc(casesOf(t, input, judge.Sicily), func(a, b judge.Case) int { return a.Limit - b.Limit })
	if answers, _ := solve(input, judge.Sicily); greatest.Limit != 10 || !strings.Contains(answers, "\n10 ") {
		t.Errorf("the greatest limit is %d", greatest.Limit)
	}
}

func TestImpossibleRequestsAreRefused(t *testing.T) {
	for format, cases := range map[judge.Format]int{judge.USACO: 2, judge.Toy: -1, "": 1} {
		if _, err := judge.Generate(format, judge.Options{Cases: cases}); err == nil {
			t.Errorf("%q with %d cases: no error", format, cases)
		}
	}
}
