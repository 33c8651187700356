package judge_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"magicboard/solver/judge"
)

func TestStrictAsksForExactBytes(t *testing.T) {
	const sicily = "4 58764123 0 12348765"
	for _, test := range []struct {
		format              judge.Format
		input, output, want string
	}{
		{judge.Sicily, sicily, "2 AB\n0 \n", "RR"},
		{judge.Sicily, sicily, "2  AB\n0\n", "SS"},
		{judge.Sicily, sicily, "2 AB\r\n0 ", "SS"},
		{judge.Sicily, sicily, "2\u00a0AB\n0 \n\n", "SRL"},
		{judge.Sicily, sicily, "2 ab\n０ \n", "UU"},
		{judge.Sicily, sicily, "Output\n2 AB\n0 \n", "UR"},
		{judge.USACO, "12345678", "0\n\n", "R"},
		{judge.USACO, "12345678", "0\n", "S"},
		{judge.HDU1430, "12345678 12345678", "\n", "R"},
	} {
		c := judge.NewChecker(strings.NewReader(test.input), strings.NewReader(test.output), test.format)
		var results []judge.Result
		for c.Strict = true; c.Next(); {
			results = append(results, c.Result())
		}
		if got, notes := verdicts(results), c.Notes(); got != test.want || notes != nil {
			t.Errorf("%s %q: got %s with notes %v, want %s", test.format, test.output, got, notes, test.want)
		}
	}
}

func TestAcceptedSpacingIsNotedOnce(t *testing.T) {
	c := judge.NewChecker(strings.NewReader("1 87651234 1 87651234 0 12348765"), strings.NewReader("1 A\n1  A\n0\n"), judge.Sicily)
	for c.Next() {
	}
	if notes := c.Notes(); len(notes) != 1 || notes[0].Kind != judge.AcceptedSpacing || notes[0].Line != 2 || !notes[0].InOutput {
		t.Errorf("got %#v", notes)
	}
}

func TestPromptsAndDebugLinesAreRecognised(t *testing.T) {
	for _, format := range judge.Formats() {
		for _, test := range []struct{ top, each, extra string }{
			{"", "Enter the goal: ", "Enter the goal:"},
			{"", "请输入：", "请输入："},
			{"", "Case 12: ", "Case 12:"},
			{"", "Output: ", "Output:"},
			{"", "visited: 17\nqueue size = 3\n", "visited: 17"},
			{"table ready\n\n", "", "table ready"},
			{"Welcome!\n", "> ", "Welcome!"},
			{"40320\n", "", "40320"},
		} {
			if test.extra == "40320" && format == judge.Rainy {
				continue // where it could be a par
			}
			// A first answer that is an empty line would leave "Output:" a heading.
			cases := casesOf(t, generateFiles(t, format, 2)[0], format)
			if !format.Spec().OneCase {
				cases = casesOf(t, generate(t, format, judge.Options{Cases: 100}), format)
				slices.Reverse(cases)
			}
			long, _ := format.Input(cases...)
			for _, input := range []string{long, format.Spec().Example} {
				output := test.top
				for _, c := range casesOf(t, input, format) {
					output += test.each + c.Answer
				}
				for i, r := range check(t, input, output, format) {
					if i > 0 && test.each == "" && r.Verdict == judge.Right {
						continue
					}
					if r.Verdict != judge.Wrong || i == 0 && r.Extra != test.extra || r.Reason().ID != "extra-before-right" {
						t.Errorf("%s %q, case %d: %q got %v", format, test.top+test.each, i+1, r.Output, r)
						break
					}
				}
			}
		}
	}
}

func TestAMissingLineCostsOnlyItsCase(t *testing.T) {
	for _, format := range []judge.Format{judge.Sicily, judge.HDU1430, judge.Toy, judge.Rainy} {
		for _, count := range []int{3, 20, 300} {
			input, output := generate(t, format, judge.Options{Seed: 2, Cases: count}), ""
			for _, c := range casesOf(t, input, format) {
				if c.Par > 0 {
					output += c.Answer
				}
			}
			for _, r := range check(t, input, output, format) {
				if (r.Verdict == judge.Right) != (r.Par > 0) {
					t.Fatalf("%s, case %d of %d: %v", format, r.Number, count, r)
				}
			}
			if got := spelled(diagnose(t, input, output, format)); got != "start-is-goal" {
				t.Errorf("%s, %d cases: got %q", format, count, got)
			}
		}
	}
}

// repeating repeats its text for ever.
type repeating string

func (e repeating) Read(p []byte) (int, error) { return copy(p, e), nil }

func TestEndlessOutputIsCutOff(t *testing.T) {
	for _, format := range judge.Formats() {
		input := format.Spec().Example
		answers, _ := solve(input, format)
		for _, start := range []string{answers, ""} {
			for _, rest := range []repeating{"\n", "1\n", "again\n"} {
				c := judge.NewChecker(strings.NewReader(input), io.MultiReader(strings.NewReader(start), rest), format)
				var last judge.Result
				for c.Next() {
					last = c.Result()
				}
				if !last.Endless || !strings.Contains(last.String(), "misses the end of its input") {
					t.Errorf("%s, %q for ever after %q: got %v", format, rest, start, last)
				}
			}
		}
	}
}

// oneLine gives a line for each read, and counts them.
type oneLine struct {
	lines []string
	given int
}

func (o *oneLine) Read(p []byte) (int, error) {
	if o.given == len(o.lines) {
		return 0, io.EOF
	}
	o.given++
	return copy(p, o.lines[o.given-1]+"\n"), nil
}

func TestVerdictsComeWithTheirLines(t *testing.T) {
	for format, lines := range map[judge.Format][]string{
		judge.Sicily:  {"2 CB", "-1", "0"},
		judge.HDU1430: {"CB", "", "A"},
		judge.Toy:     {"19", "0", "1"},
		judge.Rainy:   {"19", "9", "0"},
	} {
		output := &oneLine{lines: append(lines, "more")}
		c := judge.NewChecker(strings.NewReader(format.Spec().Example), output, format)
		for i := range lines {
			if !c.Next() || output.given != i+1 {
				t.Errorf("%s: verdict %d took %d lines", format, i+1, output.given)
			}
		}
	}
}
