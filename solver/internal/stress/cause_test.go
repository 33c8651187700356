package stress

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"magicboard/solver/internal/report"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// A script is a program that sees all of its cases at once.
type script struct {
	format judge.Format
	run    func(cases []judge.Case) runner.Run
	err    error
}

func (s script) Run(_ context.Context, input string, _ runner.Limits) (runner.Run, error) {
	var cases []judge.Case
	for r := judge.NewReader(strings.NewReader(input), s.format); r.Next(); {
		cases = append(cases, r.Case())
	}
	return s.run(cases), s.err
}

// answering returns a program that prints answer(cases, i) for each case i.
func answering(format judge.Format, answer func(cases []judge.Case, i int) string) *runner.Program {
	return &runner.Program{Runner: script{format: format, run: func(cases []judge.Case) (run runner.Run) {
		for i := range cases {
			run.Output = append(run.Output, answer(cases, i)...)
		}
		return run
	}}}
}

func failureOf(t *testing.T, p *runner.Program, format judge.Format) *Failure {
	t.Helper()
	found, err := New(p, UsualPlan(format)).Search(t.Context())
	if err != nil || found.Failure == nil {
		t.Fatalf("%s: got %+v, %v", format, found, err)
	}
	return found.Failure
}

// giveUp is what a program prints when its search finds nothing.
func giveUp(format judge.Format) string {
	if format == judge.HDU1430 {
		return "\n"
	}
	return "-1\n"
}

var manyCaseFormats = []judge.Format{judge.Sicily, judge.HDU1430, judge.Toy, judge.Rainy}

func TestAVisitedSetThatIsKeptIsNamed(t *testing.T) {
	for _, format := range manyCaseFormats {
		f := failureOf(t, answering(format, func(cases []judge.Case, i int) string {
			blocks := func(before judge.Case) bool { return before.Par != 0 }
			if cases[i].Par > 0 && slices.ContainsFunc(cases[:i], blocks) {
				return giveUp(format)
			}
			return cases[i].Answer
		}), format)
		if got := report.CauseIDs(f.Findings); !slices.Equal(got, []string{"state-kept"}) {
			t.Errorf("%s: got %v for\n%s", format, got, f.Explain(""))
		}
	}
}

// Each of these passes every case alone, and keeps nothing.
func TestOtherMistakesBetweenCasesAreNotCalledStateKept(t *testing.T) {
	for _, format := range manyCaseFormats {
		only := func(right func(cases []judge.Case, i int) bool, otherwise string) func([]judge.Case, int) string {
			return func(cases []judge.Case, i int) string {
				if right(cases, i) {
					return cases[i].Answer
				}
				return otherwise
			}
		}
		first := func(_ []judge.Case, i int) bool { return i == 0 }
		for name, answer := range map[string]func([]judge.Case, int) string{
			"reads one case":           only(first, ""),
			"misreads all but one":     only(first, giveUp(format)),
			"misreads them as 0":       only(first, "0\n"),
			"misreads them as 1":       only(first, "1\n"),
			"has room for ten":         only(func(_ []judge.Case, i int) bool { return i < 10 }, giveUp(format)),
			"stops after a case":       only(func(cases []judge.Case, i int) bool { return i == 0 || cases[i-1].Par != 0 }, ""),
			"reads the first for ever": func(cases []judge.Case, _ int) string { return cases[0].Answer },
			"runs answers together":    func(cases []judge.Case, i int) string { return strings.TrimSuffix(cases[i].Answer, "\n") },
			"numbers the later cases":  func(cases []judge.Case, i int) string { return strings.Repeat("Next: ", min(i, 1)) + cases[i].Answer },
		} {
			if f := failureOf(t, answering(format, answer), format); f.names(judge.StateKept) {
				t.Errorf("%s, %s:\n%s", format, name, f.Explain(""))
			}
		}
	}
}

func TestAProgramThatAnswersOneCaseIsToldSo(t *testing.T) {
	for _, format := range manyCaseFormats {
		for answered, told := range map[int]bool{1: true, 3: false} {
			f := failureOf(t, answering(format, func(cases []judge.Case, i int) string {
				if i < answered {
					return cases[i].Answer
				}
				return ""
			}), format)
			if report := f.Explain(""); strings.Contains(report, "answers the first case") != told {
				t.Errorf("%s, with %d answered:\n%s", format, answered, report)
			}
		}
	}
}

func TestAWrongAnswerIsToldBeforeSlowness(t *testing.T) {
	for _, format := range []judge.Format{judge.Sicily, judge.USACO, judge.HDU1430} {
		slow := &fake{format: format, cost: growing(3, 100), answer: func(c judge.Case, _ int) string {
			if c.Par == 3 {
				return "?\n"
			}
			return c.Answer
		}}
		tester := New(&runner.Program{Runner: slow}, UsualPlan(format))
		hung, err := tester.Try(t.Context(), tester.casesAt(20, 1), true)
		if err != nil || hung.Outcome != Hung {
			t.Fatalf("got %v, %v", hung.Outcome, err)
		}
		f := tester.Investigate(t.Context(), hung)
		text := f.Explain("")
		wrongAt, slowAt := strings.Index(text, "wrong answer"), strings.Index(text, "also too slow")
		if Verdict(f, nil) != "wrong" || f.Growth.Pattern != NoVisitedSet || wrongAt < 0 || slowAt < wrongAt || f.Passes1150 > 0 {
			t.Errorf("%s: got\n%s", format, text)
		}
		if strings.Contains(text, "above a limit of 10") != (format == judge.Sicily) {
			t.Errorf("%s: got\n%s", format, text)
		}
	}
}

func TestSicily1150IsTriedThoughTimingUsesUpTheTime(t *testing.T) {
	slow := &fake{format: judge.Sicily, cost: growing(3, 100), answer: func(c judge.Case, _ int) string {
		if c.Par == 3 {
			return "?\n"
		}
		return c.Answer
	}}
	tester := New(&runner.Program{Runner: slow}, UsualPlan(judge.Sicily))
	tester.Status = func(status judge.Message) {
		if status.ID == sayTimingPar.ID {
			tester.deadline = time.Time{}
		}
	}
	hung, err := tester.Try(t.Context(), tester.casesAt(20, 1), true)
	if err != nil {
		t.Fatal(err)
	}
	if text := tester.Investigate(t.Context(), hung).Explain(""); !strings.Contains(text, "above a limit of 10") {
		t.Errorf("got\n%s", text)
	}
}

func TestACheckedBuildIsAskedOfACrash(t *testing.T) {
	crashing := func(overrun runner.Place) *runner.Program {
		run := runner.Run{Ending: runner.Crashed, Overrun: overrun}
		return &runner.Program{Runner: script{format: judge.Toy, run: func([]judge.Case) runner.Run { return run }}}
	}
	warned, overrun := runner.Place{File: "a.c", Line: 3}, runner.Place{File: "a.c", Line: 7}
	for _, test := range []struct {
		checked *runner.Program
		err     error
		clue    runner.Place
	}{
		{crashing(overrun), nil, overrun},
		{crashing(runner.Place{}), nil, warned},
		{nil, runner.ErrMemory, warned},
	} {
		p := crashing(runner.Place{})
		p.Warnings = []runner.Note{{Place: warned}}
		p.Checked = func(context.Context) (*runner.Program, error) { return test.checked, test.err }
		f := failureOf(t, p, judge.Toy)
		if Verdict(f, nil) != "crash" || len(f.Clues) != 1 || f.Clues[0].Place != test.clue || f.names(judge.OutOfBounds) != (test.clue == overrun) {
			t.Errorf("%+v: got %+v, %+v", test, f.Findings, f.Clues)
		}
	}
}

func TestAFileOfItsOwnIsBlamedOnlyIfTheInputIsIgnored(t *testing.T) {
	for ignores, answer := range map[bool]func([]judge.Case, int) string{
		true:  func([]judge.Case, int) string { return "7\n" },
		false: func(cases []judge.Case, i int) string { return "9" + cases[i].Answer },
	} {
		p := answering(judge.BZOJ1331, answer)
		p.OwnFiles = []runner.Note{{Place: runner.Place{File: "a.c", Line: 3}}}
		if f := failureOf(t, p, judge.BZOJ1331); (len(f.Clues) > 0) != ignores {
			t.Errorf("got %+v where ignoring is %v", f.Clues, ignores)
		}
	}
}

func TestALimitOfTheRunnerIsNoVerdict(t *testing.T) {
	deep := script{format: judge.Toy, run: func([]judge.Case) runner.Run { return runner.Run{} }, err: runner.ErrRecursion}
	found, err := New(&runner.Program{Runner: deep}, UsualPlan(judge.Toy)).Search(t.Context())
	if !errors.Is(err, runner.ErrRecursion) || Verdict(found.Failure, err) != "not-run" {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestAPlansOwnRuleHasTheLastWord(t *testing.T) {
	for _, test := range []struct {
		before   string
		accepted bool
		want     Outcome
	}{{" ", true, Passed}, {" ", false, Misspaced}, {"", false, Mistaken}} {
		plan := UsualPlan(judge.Toy)
		plan.Accepts = func([]judge.Case, []byte) bool { return test.accepted }
		tester := New(answering(judge.Toy, func(cases []judge.Case, i int) string { return test.before + cases[i].Answer }), plan)
		trial, err := tester.Try(t.Context(), tester.casesAt(5, 3), true)
		if err != nil || trial.Outcome != test.want || (trial.Tally[judge.Right] == 3) != test.accepted {
			t.Errorf("%+v: got %v, %v, %v", test, trial.Outcome, trial.Tally, err)
		}
	}
}

func TestNoTwoMessagesShareAnID(t *testing.T) {
	seen := map[string]bool{}
	for _, m := range append(Messages(), judge.Messages()...) {
		if seen[m.ID] {
			t.Errorf("%s is taken twice", m.ID)
		}
		seen[m.ID] = true
	}
}
