package stress

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// A fake is a program whose time and memory are reckoned, not spent.
type fake struct {
	format judge.Format
	answer func(c judge.Case, run int) string // nil for the right one
	cost   func(c judge.Case) time.Duration   // nil for none
	start  time.Duration
	eats   float64 // bytes for each nanosecond
	runs   int
}

func (f *fake) Run(_ context.Context, input string, limits runner.Limits) (run runner.Run, err error) {
	f.runs++
	run.Time = f.start + time.Millisecond
	for r := judge.NewReader(strings.NewReader(input), f.format); r.Next(); {
		c := r.Case()
		if f.answer != nil {
			c.Answer = f.answer(c, f.runs)
		}
		if f.cost != nil {
			run.Time += f.cost(c)
			run.Memory = max(run.Memory, runner.Bytes(f.eats*float64(min(f.cost(c), limits.Time))))
		}
		run.Output = append(run.Output, c.Answer...)
	}
	if run.Memory > limits.Memory {
		run.Ending, run.Output = runner.OutOfMemory, nil
	} else if run.Time > limits.Time {
		run.Ending, run.Time, run.Output = runner.Hung, limits.Time, nil
	}
	run.CPU = run.Time
	return run, nil
}

func search(t *testing.T, f *fake) Report {
	t.Helper()
	plan := Plan{Format: f.format, Options: judge.Options{Seed: 1, Cases: 50}, Rounds: 4, Time: time.Hour, Limits: runner.Limits{Time: 5 * time.Second, Memory: 2 << 30}}
	if f.format.Spec().OneCase {
		plan.Cases, plan.Rounds = 1, 14
	}
	report, err := New(&runner.Program{Runner: f}, plan).Search(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// depth is how far a search goes.
func depth(c judge.Case) int {
	if c.Answer == "-1\n" {
		return c.Limit
	}
	return c.Par
}

func growing(factor float64, first time.Duration) func(judge.Case) time.Duration {
	return func(c judge.Case) time.Duration {
		return time.Duration(min(float64(first)*math.Pow(factor, float64(depth(c))), float64(time.Hour)))
	}
}

// byBoards costs the boards within a case's depth, to a power.
func byBoards(power float64, each time.Duration) func(judge.Case) time.Duration {
	return func(c judge.Case) time.Duration {
		boards := 0
		for _, count := range judge.USACO.Puzzle().Table().Counts()[:depth(c)+1] {
			boards += count
		}
		return time.Duration(math.Pow(float64(boards), power) * float64(each))
	}
}

func hangsAt(par int, otherwise time.Duration) func(judge.Case) time.Duration {
	return func(c judge.Case) time.Duration {
		if c.Par == par {
			return time.Hour
		}
		return otherwise
	}
}

func TestGrowthIsRead(t *testing.T) {
	for name, test := range map[string]struct {
		fake
		verdict  string
		pattern  *Pattern
		par      int
		smallest int // par of the one case left, or -1 for the whole round
		passes   bool
	}{
		"no visited set":        {fake{format: judge.Sicily, cost: growing(3, 100)}, "hang", NoVisitedSet, 16, 17, true},
		"and a slow language":   {fake{format: judge.Sicily, cost: growing(3, 50_000)}, "hang", NoVisitedSet, 10, 11, false},
		"and a queue":           {fake{format: judge.USACO, cost: growing(3, 100), eats: 2}, "memory", NoVisitedSet, 14, 15, false},
		"and some pruning":      {fake{format: judge.Toy, cost: growing(2.4, 1000), eats: 1}, "memory", NoVisitedSet, 16, 17, false},
		"a list for a set":      {fake{format: judge.USACO, cost: byBoards(2, 50)}, "hang", Revisits, 13, 14, false},
		"a list in slow Python": {fake{format: judge.USACO, cost: byBoards(2, 5000)}, "hang", Revisits, 8, 9, false},
		"too close to call":     {fake{format: judge.USACO, cost: growing(2.1, 5*time.Millisecond)}, "hang", nil, 9, 10, false},
		"a slow sound search":   {fake{format: judge.USACO, cost: byBoards(1, 300_000)}, "hang", SlowSteps, 15, 16, false},
		"a search for each":     {fake{format: judge.HDU1430, cost: byBoards(1, 8000)}, "hang", SearchPerCase, 22, -1, false},
		"the same, in time":     {fake{format: judge.HDU1430, cost: byBoards(1, 1000)}, "right", SearchPerCase, 0, 0, false},
		"the same, for relabel": {fake{format: judge.Rainy, cost: growing(1, time.Second/5)}, "hang", SearchPerCase, 0, -1, false},
		"one slow table":        {fake{format: judge.HDU1430, start: 3 * time.Second, cost: growing(1, 20_000)}, "right", nil, 0, 0, false},
		"too slow a table":      {fake{format: judge.HDU1430, start: time.Minute}, "hang", NeverEnds, 0, 1, false},
		"a loop at par 0":       {fake{format: judge.HDU1430, cost: hangsAt(0, 20*time.Millisecond)}, "hang", nil, 0, 0, false},
		"a loop at par 22":      {fake{format: judge.USACO, cost: hangsAt(22, 20*time.Millisecond)}, "hang", nil, 0, 22, false},
	} {
		report := search(t, &test.fake)
		growth, f := report.Growth, report.Failure
		if f != nil {
			growth = f.Growth
			smallest := f.Smallest.Cases[0]
			input, _ := test.format.Input(smallest)
			reader := judge.NewReader(strings.NewReader(input), test.format)
			reader.Next()
			if (len(f.Smallest.Cases) > 1) != (test.smallest < 0) || test.smallest >= 0 && reader.Case().Par != test.smallest || (f.Passes1150 > 0) != test.passes {
				t.Errorf("%s: passes %d for Sicily 1150, and fails on par %d in\n%s", name, f.Passes1150, reader.Case().Par, f.Smallest.Input)
			}
		}
		if Verdict(f, nil) != test.verdict || growth.Pattern != test.pattern || growth.Par != test.par {
			t.Errorf("%s: got %s, %+v, %v", name, Verdict(f, nil), growth, growth.Pattern)
		}
	}
}

func TestAHangIsRunOnceMore(t *testing.T) {
	f := &fake{format: judge.Toy}
	f.cost = func(judge.Case) time.Duration { return time.Duration(max(0, 2-f.runs)) * time.Hour }
	if report := search(t, f); report.Failure != nil || report.Late != 1 || report.Cases != 200 {
		t.Errorf("got %+v", report)
	}
}

func TestAProgramThatPassesWhatItFailedIsUnsteady(t *testing.T) {
	for _, failing := range [][]int{{2}, {2, 3, 4}} {
		f := search(t, &fake{format: judge.Toy, answer: func(c judge.Case, run int) string {
			if slices.Contains(failing, run) {
				return "99\n"
			}
			return c.Answer
		}}).Failure
		if Verdict(f, nil) != "unsteady" || f.Findings != nil {
			t.Errorf("failing on runs %v: got %s", failing, Verdict(f, nil))
		}
	}
}

func TestWhiteSpaceHidesNoFault(t *testing.T) {
	for wrongAt, want := range map[int]string{22: "wrong", 99: "white-space"} {
		report := search(t, &fake{format: judge.BZOJ1331, answer: func(c judge.Case, _ int) string {
			if c.Par == wrongAt {
				return "1\n"
			}
			return " " + c.Answer
		}})
		if Verdict(report.Failure, nil) != want || (report.Misspaced != nil) != (want == "wrong") {
			t.Errorf("got %s, want %s", Verdict(report.Failure, nil), want)
		}
	}
}

func TestFurtherCasesMakeACauseSure(t *testing.T) {
	f := search(t, &fake{format: judge.USACO, answer: func(c judge.Case, _ int) string {
		count, word, _ := strings.Cut(strings.TrimSpace(c.Answer), "\n")
		moves := []byte(word)
		slices.Reverse(moves)
		return count + "\n" + string(moves) + "\n"
	}}).Failure
	if len(f.Findings) != 1 || f.Findings[0].Cause != judge.WordReversed || f.Findings[0].Guess {
		t.Errorf("got %+v", f.Findings)
	}
}

func TestShrinkingOnOtherBoards(t *testing.T) {
	const nine = "3x3-123456789-L231456789-T423756189-R312645978"
	for _, name := range []string{"toy@2x3", "hdu1430@2x2-1234-R2314-T1342", "sicily@" + nine, "baekjoon1682"} {
		format, err := judge.ParseFormat(name)
		if err != nil {
			t.Fatal(err)
		}
		f := search(t, &fake{format: format, answer: func(c judge.Case, _ int) string {
			if c.Par >= 2 {
				return "?\n"
			}
			return c.Answer
		}}).Failure
		if f == nil || len(f.Smallest.Cases) != 1 || f.Smallest.Result.Par != 2 {
			t.Errorf("%s: got %+v", name, f)
		}
	}
}

func TestAGoalOutOfReachIsShrunk(t *testing.T) {
	f := search(t, &fake{format: "sicily@2x2-1234-R2143", answer: func(c judge.Case, _ int) string {
		if c.Par < 0 {
			return "0\n"
		}
		return c.Answer
	}}).Failure
	if f == nil || len(f.Smallest.Cases) != 1 || f.Smallest.Result.Par != -1 || f.Smallest.Result.Limit != 0 {
		t.Errorf("got %+v", f)
	}
}

func TestAProgramThatPrintsNothingIsGivenNoCause(t *testing.T) {
	for _, format := range judge.Formats() {
		if f := search(t, &fake{format: format, answer: func(judge.Case, int) string { return "" }}).Failure; f == nil || len(f.Findings) > 0 {
			t.Errorf("%s: got %+v", format, f)
		}
	}
}
