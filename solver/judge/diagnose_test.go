package judge_test

import (
	"slices"
	"strings"
	"testing"

	"magicboard/solver/judge"
)

// submit checks what the entry makes of the inputs.
func submit(t *testing.T, e entry, format judge.Format, inputs []string) (results []judge.Result) {
	for _, input := range inputs {
		var output strings.Builder
		cases := casesOf(t, input, format)
		for _, c := range cases {
			output.WriteString(e.answer(format, c))
		}
		judged := check(t, input, output.String(), format)
		if len(judged) != len(cases) {
			t.Fatalf("%s: %d results for %d cases", format, len(judged), len(cases))
		}
		results = append(results, judged...)
	}
	return results
}

func TestRightAnswersAreNeverBlamed(t *testing.T) {
	for _, format := range judge.Formats() {
		inputs := generateFiles(t, format, 300)
		for _, r := range submit(t, entry{}, format, inputs) {
			if r.Verdict != judge.Right || r.Fault != 0 || r.Causes != nil || r.Output != r.Answer {
				t.Fatalf("%s %q: the plain entry says %q and we say %q: %v", format, r.Input, r.Output, r.Answer, r)
			}
		}
		if !format.Spec().AnyWord {
			continue
		}
		different := 0
		for _, e := range []entry{{lastFirst: true}, {padded: true}} {
			for _, r := range submit(t, e, format, inputs) {
				if r.Output == r.Answer || r.Output == "-1\n" {
					continue
				}
				different++
				if r.Verdict != judge.Right || r.Causes != nil {
					t.Fatalf("%s %q: %q is valid, but: %v", format, r.Input, r.Output, r)
				}
			}
		}
		if different < 100 {
			t.Errorf("%s: only %d other words were tried", format, different)
		}
	}
}

func TestEachMistakeIsNamed(t *testing.T) {
	sicilies := []judge.Format{judge.Sicily, judge.Sicily1515}
	exact := []judge.Format{judge.USACO, judge.AcWing, judge.HDU1430}
	counted := append([]judge.Format{judge.USACO, judge.AcWing, judge.IOI96}, sicilies...)
	boards := append([]judge.Format{judge.HDU1430, judge.Toy}, counted...)
	for _, test := range []struct {
		name    string
		entry   entry
		formats []judge.Format
		cause   judge.Cause
		fault   judge.Fault
		least   int // wrong answers, in each format
	}{
		{"tile order", entry{otherOrder: true}, boards, judge.TileOrder, 0, 100},
		{"tile order throughout", entry{otherOrderThroughout: true}, exact, judge.TileOrder, 0, 100},
		{"backwards", entry{backwards: true}, judge.Formats(), judge.Backwards, 0, 100},
		{"wrong side", entry{wrongSide: true}, []judge.Format{judge.HDU1430}, judge.WrongSide, 0, 100},
		{"start is goal", entry{skipsStart: true}, append(exact[:3:3], judge.Toy, judge.Sicily), judge.StartIsGoal, 0, 1},
		{"limit one more", entry{limitError: 1}, sicilies, judge.LimitOffByOne, judge.OverLimit, 20},
		{"limit one less", entry{limitError: -1}, sicilies, judge.LimitOffByOne, judge.FalseImpossible, 20},
		{"limit far less", entry{limitError: -5}, sicilies, 0, judge.FalseImpossible, 50},
		{"not first", entry{lastFirst: true}, exact, 0, judge.NotFirst, 100},
		{"not shortest", entry{padded: true}, exact, 0, judge.NotShortest, 100},
		{"count", entry{countError: 1}, sicilies, 0, judge.CountMismatch, 100},
		{"par", entry{countError: 1}, []judge.Format{judge.Toy, judge.Rainy}, 0, judge.WrongPar, 100},
	} {
		for _, format := range test.formats {
			wrong := 0
			for _, r := range submit(t, test.entry, format, generateFiles(t, format, 300)) {
				if r.Verdict == judge.Right && (r.Output == r.Answer || format.Spec().AnyWord && r.Reached == r.Goal && r.Count <= r.Limit) {
					continue
				}
				wrong++
				if r.Verdict != judge.Wrong || test.cause != 0 && !slices.Contains(r.Causes, test.cause) || test.fault != 0 && r.Fault != test.fault {
					t.Fatalf("%s, %s %q: %q got %v with causes %v", test.name, format, r.Input, r.Output, r, r.Causes)
				}
				for _, cause := range r.Causes {
					if cause.Explain(format) == "" {
						t.Fatalf("cause %d has no words in %s", cause, format)
					}
				}
			}
			if wrong < test.least {
				t.Errorf("%s, %s: only %d wrong answers", test.name, format, wrong)
			}
		}
	}
}

func TestCapOfSixIsNamed(t *testing.T) {
	var inputs []string
	for seed := range uint64(20) {
		inputs = append(inputs, generate(t, judge.Rainy, judge.Options{Seed: seed, Cases: 10}))
	}
	wrong := 0
	for _, r := range submit(t, entry{capped: true}, judge.Rainy, inputs) {
		if r.Output != r.Answer {
			wrong++
		}
		if slices.Contains(r.Causes, judge.CappedAtSix) != (r.Output != r.Answer) {
			t.Errorf("%q: %q got causes %v", r.Input, r.Output, r.Causes)
		}
	}
	if wrong < 2*len(inputs) {
		t.Errorf("only %d wrong answers", wrong)
	}
}

// A word with one letter changed is what a hash collision gives. It may happen
// to be what a known mistake gives, and only then may that be named.
func TestACauseIsNamedOnlyIfItReproducesTheAnswer(t *testing.T) {
	entries := map[judge.Cause]entry{judge.TileOrder: {otherOrder: true}, judge.Backwards: {backwards: true}, judge.WrongSide: {wrongSide: true}}
	for _, c := range casesOf(t, generate(t, judge.HDU1430, judge.Options{Cases: 300}), judge.HDU1430) {
		for at := range c.Par {
			output := []byte(c.Answer)
			output[at] = 'A' + (output[at]-'A'+1)%3
			r := check(t, c.Input, string(output), judge.HDU1430)[0]
			if r.Fault != judge.MissesGoal {
				t.Fatalf("%q: %q got %v", c.Input, output, r)
			}
			for cause, e := range entries {
				if slices.Contains(r.Causes, cause) != (e.answer(judge.HDU1430, c) == string(output)) {
					t.Fatalf("%q: %q got causes %v", c.Input, output, r.Causes)
				}
			}
		}
	}
}

func TestKnownMistakes(t *testing.T) {
	for _, test := range []struct {
		format              judge.Format
		input, wrong, right string
		fault               judge.Fault
		causes              []judge.Cause
	}{
		{judge.USACO, "26845731", "14\nABBCBBCBCABCCB\n", "7\nBCABCCB\n", judge.MissesGoal, []judge.Cause{judge.TileOrder}},
		{judge.USACO, "26845731", "7\nCCBCBBB\n", "7\nBCABCCB\n", judge.MissesGoal, []judge.Cause{judge.Backwards}},
		{judge.HDU1430, "12345678 58763214", "BA\n", "AB\n", judge.NotFirst, nil},
		{judge.HDU1430, "41236785 17245368", "CBBB\n", "BBBC\n", judge.MissesGoal, []judge.Cause{judge.WrongSide}},
		{judge.USACO, "12345678", "2\nAA\n", "0\n\n", judge.NotShortest, []judge.Cause{judge.StartIsGoal}},
		{judge.Sicily1515, "0 34127856", "1 A\n", "-1\n", judge.OverLimit, []judge.Cause{judge.LimitOffByOne}},
		{judge.Sicily, "30 63815472", "7 ACBBCCB\n", "8 BBBCBBCB\n", judge.MissesGoal, nil},
		{judge.Rainy, "122 111", "1\n", "2\n", judge.WrongPar, []judge.Cause{judge.Backwards}},
		{judge.Rainy, "444444444111666555 111222333444555666", "8\n", "7\n", judge.WrongPar, []judge.Cause{judge.CappedAtSix}},
	} {
		r := check(t, test.input, test.wrong, test.format)[0]
		if r.Verdict != judge.Wrong || r.Fault != test.fault || !slices.Equal(r.Causes, test.causes) || r.Answer != test.right {
			t.Errorf("%s %q: %q got %v, causes %v, answer %q", test.format, test.input, test.wrong, r, r.Causes, r.Answer)
		}
	}
}
