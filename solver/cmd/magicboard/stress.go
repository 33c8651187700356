package main

import (
	"bytes"
	"context"
	"fmt"
	"os/signal"
	"strings"
	"time"

	"magicboard/solver/judge"
)

const (
	usualRounds  = 100
	usualCases   = 50
	usualTime    = time.Minute
	usualTimeout = 5 * time.Second

	// A round is held in memory, and its time and output are judged as one.
	maxStressCases = 100_000
)

type stressTest struct {
	console
	recipe
	program  program
	rounds   int
	site     string
	deadline time.Time
	progress progress
	noted    map[judge.NoteKind]bool
}

var stressCommand = command{"stress", "--format F -- PROGRAM [ARGS]", "find a case that a program gets wrong", stressHelp, stress}

func stressHelp() string {
	return `Usage: magicboard stress --format F [OPTIONS] -- PROGRAM [ARGS]

Run PROGRAM, with no shell, on generated input until it is wrong, crashes, hangs
or floods its output. Then print the smallest failing input that can be found,
with the diagnosis, and exit with 1.

` + options(formatOption(), puzzleOption, maxLimitOption(), siteOption) + `
Examples:
  magicboard stress --format hdu1430 -- ./a.out
`
}

func stress(c console, args []string) error {
	s := &stressTest{console: c, rounds: usualRounds, program: program{timeout: usualTimeout}, noted: map[judge.NoteKind]bool{}}
	budget := usualTime
	f := newFlags()
	f.recipe(&s.recipe)
	f.count(&s.rounds, "rounds")
	f.duration(&budget, "time")
	f.duration(&s.program.timeout, "timeout")
	f.site(&s.site)
	if err := f.parse(args); err != nil {
		return err
	}
	if s.format == "" && f.NArg() > 1 {
		return usageError("name a format with --format before your program; what follows the program is passed to it")
	}
	if err := s.settle(c); err != nil {
		return err
	}
	if s.program.args = f.Args(); f.NArg() == 0 {
		return usageError("name your program after --")
	}
	if s.Cases > maxStressCases {
		return usageError(fmt.Sprintf("a round has at most %d cases", maxStressCases))
	}
	if s.Cases == 0 && !s.format.Spec().OneCase {
		s.Cases = usualCases
	}
	// The program has its own process group, so Ctrl-C must be passed on.
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()
	s.deadline, s.progress = time.Now().Add(budget), newProgress(c.err)
	defer s.progress.clear()
	return s.run(ctx)
}

func (s *stressTest) run(ctx context.Context) error {
	rounds, total := 0, 0
	for ; rounds < s.rounds && (rounds == 0 || s.hasTime()); rounds, s.Seed = rounds+1, s.Seed+1 {
		s.progress.show(fmt.Sprintf("round %d of %d, %s right so far", rounds+1, s.rounds, counted(total, "case")))
		cases, err := s.generate()
		if err != nil {
			return err
		}
		t, err := s.try(ctx, cases)
		if err != nil {
			return err
		}
		if t.outcome != passed {
			return s.fail(ctx, t, rounds+1)
		}
		total += len(cases)
	}
	s.progress.clear()
	summary := fmt.Sprintf("no fault found: %s right in %s", counted(total, "case"), counted(rounds, "round"))
	if rounds < s.rounds {
		summary += ", and then --time ran out"
	}
	_, err := fmt.Fprintln(s.out, summary)
	return err
}

func (s *stressTest) hasTime() bool { return time.Now().Before(s.deadline) }

func (s *stressTest) generate() ([]judge.Case, error) {
	input, err := judge.Generate(s.format, s.Options)
	if err != nil {
		return nil, err
	}
	var cases []judge.Case
	reader := judge.NewReader(input, s.format)
	for reader.Next() {
		cases = append(cases, reader.Case())
	}
	return cases, reader.Err()
}

// A trial is one run of the program, judged.
type trial struct {
	execution
	cases  []judge.Case
	input  string
	result judge.Result // the first of the worst kind; zero if all are right
	tally  tally
}

func (s *stressTest) try(ctx context.Context, cases []judge.Case) (t trial, err error) {
	t.cases = cases
	if t.input, err = s.format.Input(cases...); err != nil {
		return t, err
	}
	if t.execution, err = s.program.execute(ctx, t.input); err != nil {
		return t, err
	}
	worst := passed
	checker := judge.NewChecker(strings.NewReader(t.input), bytes.NewReader(t.stdout), s.format)
	for checker.Next() {
		result := checker.Result()
		switch t.tally.add(result); {
		case worst == mistaken:
		case result.Verdict == judge.WhiteSpace && worst == passed:
			worst, t.result = misspaced, result
		case result.Verdict != judge.WhiteSpace && result.Verdict != judge.Right:
			worst, t.result = mistaken, result
		}
	}
	for _, note := range checker.Notes() {
		if note.InOutput && !s.noted[note.Kind] {
			s.noted[note.Kind] = true
			s.progress.clear()
			s.note(source{prefix: "your output: "}, note)
		}
	}
	if err := checker.Err(); err != nil && t.outcome == passed {
		t.outcome, t.ending = mistaken, "the output cannot be read: "+err.Error()
	}
	t.outcome = max(t.outcome, worst)
	return t, nil
}

func (s *stressTest) fail(ctx context.Context, first trial, round int) error {
	s.progress.clear()
	s.say(fmt.Sprintf("round %d (seed %d) failed; looking for a smaller input", round, s.Seed))
	small := shrinker{test: s, best: first, tried: map[string]bool{first.input: true}}
	small.shrink(ctx)
	s.progress.clear()

	t := small.best
	report := "smallest failing input found:\n"
	if small.cutShort {
		report = "smallest failing input found before the search was stopped:\n"
	}
	report += t.input + "\n"
	if t.ending != "" {
		report += t.ending + "\n" + field("yours", string(t.stdout))
	} else {
		report += explain(t.result, s.site)
	}
	if len(t.stderr) > 0 {
		report += field("stderr", string(t.stderr))
	}
	report += first.tally.sharedCauses("wrong answers of the failing round")
	if len(t.cases) > 1 && !small.cutShort && t.outcome != hung {
		report += "It fails only with these cases together: look at what is kept, or printed, between cases.\n"
	}
	if _, err := fmt.Fprint(s.out, report); err != nil {
		return err
	}
	return errWrong
}
