package stress

import (
	"context"
	"errors"
	"slices"
	"time"

	"magicboard/solver/internal/program"
	"magicboard/solver/judge"
)

const (
	// Sicily1150Limit is the greatest limit that Sicily 1150 sets.
	Sicily1150Limit  = 10
	sicily1150Rounds = 3
)

// A Failure is a failed trial, and what could be learned of it.
type Failure struct {
	First    Trial
	Smallest Trial
	CutShort bool // the search for a smaller input was stopped

	// Unsteady says that the program passed Smallest's input when run on it
	// again. Nothing more is then claimed.
	Unsteady bool

	Findings []judge.Finding
	Growth   Growth

	// Passes1150 is the number of cases, with no limit over Sicily 1150's, that
	// were asked and all answered rightly.
	Passes1150 int
}

// Verdict returns an id for scripts, given a program's failure or the error
// that kept it from being tested. With neither, it is "right".
func Verdict(f *Failure, err error) string {
	_, refused := errors.AsType[*program.BuildError](err)
	switch {
	case refused:
		return "build-failed"
	case err != nil:
		return "not-run"
	case f == nil:
		return Passed.String()
	case f.Unsteady:
		return "unsteady"
	}
	return f.Smallest.Outcome.String()
}

// Investigate learns what it can of a failed trial, within the plan's Time.
func (t *Tester) Investigate(ctx context.Context, failed Trial) *Failure {
	t.deadline = time.Now().Add(t.Time)
	return t.investigate(ctx, failed)
}

func (t *Tester) investigate(ctx context.Context, failed Trial) *Failure {
	f := &Failure{First: failed, Smallest: failed}
	// A hang has been run twice already.
	if f.Unsteady = failed.Outcome != Hung && t.passesAgain(ctx, failed); f.Unsteady {
		return f
	}
	switch failed.Outcome {
	case Mistaken:
		t.askQuestions(ctx)
	case Hung, OutOfMemory:
		f.Growth, f.Smallest = t.explainSlowness(ctx, failed)
	}
	// Shrinking a slow run would only find the edge of the limit, at great cost.
	if f.Growth == (Growth{}) {
		f.Smallest, f.CutShort = t.shrink(ctx, f.Smallest)
		if f.Smallest.Input != failed.Input && t.passesAgain(ctx, f.Smallest) {
			// Shrinking ends at the very edge of a limit, where any program is unsteady.
			if f.Unsteady = failed.Outcome != Hung && failed.Outcome != OutOfMemory; f.Unsteady {
				return f
			}
			f.Smallest = failed
		}
	}
	if failed.Outcome <= Mistaken {
		f.Findings = t.diagnosis.Findings()
	}
	// No known mistake ends an output early, and one that does loses the line for par 0 too.
	if t.endedEarly {
		f.Findings = slices.DeleteFunc(f.Findings, func(finding judge.Finding) bool { return finding.Guess })
	}
	f.Passes1150 = t.trySicily1150(ctx, f.Smallest)
	return f
}

// passesAgain reports whether a failed trial's fault is gone on another run.
func (t *Tester) passesAgain(ctx context.Context, failed Trial) bool {
	t.Status("running the same input again")
	again, ok := t.probe(ctx, failed.Cases, true)
	return ok && again.Outcome <= Misspaced && again.Outcome < failed.Outcome
}

// askQuestions runs the cases that tell causes apart. It leaves half of the
// time for shrinking.
func (t *Tester) askQuestions(ctx context.Context) {
	t.Status("asking further cases, to tell causes apart")
	whole := t.deadline
	defer func() { t.deadline = whole }()
	t.deadline = whole.Add(-time.Until(whole) / 2)
	for {
		questions := t.diagnosis.Questions(t.Options)
		if len(questions) == 0 {
			return
		}
		perRun := len(questions)
		if t.Format.Spec().OneCase {
			perRun = 1
		}
		for cases := range slices.Chunk(questions, perRun) {
			if trial, ok := t.probe(ctx, cases, true); !ok || trial.Outcome.Stopped() {
				return
			}
		}
	}
}

// trySicily1150 returns Passes1150. The sicily format serves two problems, and
// a program that fails the harder may be all that its author needs.
func (t *Tester) trySicily1150(ctx context.Context, failed Trial) (passed int) {
	beyond := func(c judge.Case) bool { return c.Limit > Sicily1150Limit }
	if t.Format != judge.Sicily || !slices.ContainsFunc(failed.Cases, beyond) {
		return 0
	}
	t.Status("trying Sicily 1150's limits")
	easier := t.Plan
	easier.MaxLimit = Sicily1150Limit
	for round := range sicily1150Rounds {
		cases, err := easier.Round(round)
		if err != nil {
			return 0
		}
		trial, ok := t.probe(ctx, cases, true)
		if !ok {
			break
		}
		if trial.Outcome != Passed {
			return 0
		}
		passed += len(cases)
	}
	return passed
}
