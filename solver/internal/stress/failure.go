package stress

import (
	"context"
	"errors"
	"slices"
	"time"

	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

const (
	// Sicily1150Limit is the greatest limit that Sicily 1150 sets.
	Sicily1150Limit  = 10
	sicily1150Rounds = 3

	// maxShownCases is the most cases of a slow input that are worth showing.
	maxShownCases = 100
)

// A Failure is a failed trial, and what could be learned of it.
type Failure struct {
	First    Trial
	Smallest Trial
	CutShort bool // the search for a smaller input was stopped

	// Unsteady says that the program passed Smallest's input when run on it
	// again. No cause is then claimed from its answers.
	Unsteady bool

	Findings []judge.Finding

	// Clues are the lines of the source that bear on the failure: an overrun, a
	// warning that explains a crash, or a file of the program's own.
	Clues []runner.Note

	// Slow is set if the program is wrong on easy cases, and runs out of time or
	// memory on others. It is the first trial that did, and Growth is of that.
	Slow   *Trial
	Growth Growth

	// Passes1150 is the number of cases, with no limit over Sicily 1150's, that
	// were asked and all answered rightly. InTimeFor1150 says that they were all
	// answered in time, rightly or not.
	Passes1150    int
	InTimeFor1150 bool
}

// Verdict returns an id for scripts, given a program's failure or the error
// that kept it from being tested. With neither, it is "right".
func Verdict(f *Failure, err error) string {
	_, refused := errors.AsType[*runner.BuildError](err)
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

// Heading introduces the smallest input.
func (f *Failure) Heading() judge.Message {
	switch {
	case f.AnyInputOfItsSize():
		return withNumbers(sayLongInput, len(f.Smallest.Cases))
	case f.Unsteady:
		return sayUnsteadyInput
	case f.CutShort:
		return sayCutShortInput
	}
	return saySmallestInput
}

// AnyInputOfItsSize reports whether the program is too slow on so many cases
// that the input's beginning says all.
func (f *Failure) AnyInputOfItsSize() bool {
	return f.Smallest.Outcome == Hung && len(f.Smallest.Cases) > maxShownCases
}

// Hints says what the smallest run itself shows, beside its Reason.
func (f *Failure) Hints() []judge.Message {
	var hints []judge.Message
	if f.Smallest.answersTwice() {
		hints = append(hints, sayTestTheRead)
	}
	if f.Smallest.answersOnlyFirst() {
		hints = append(hints, sayOnlyFirst)
	}
	if f.Smallest.printsOnlyToFiles() {
		hints = append(hints, f.Smallest.sayWrote())
	}
	return hints
}

// Slowness says that a wrong program is too costly as well. It has no ID unless Slow is set.
func (f *Failure) Slowness() judge.Message {
	switch {
	case f.Slow == nil:
		return judge.Message{}
	case f.Slow.Outcome == OutOfMemory:
		return sayAlsoMemory
	case f.InTimeFor1150:
		return withNumbers(sayAlsoSlowAbove, Sicily1150Limit)
	}
	return sayAlsoSlow
}

// Remarks are whole sentences that close a report.
func (f *Failure) Remarks() []judge.Message {
	var remarks []judge.Message
	t := f.Smallest
	switch {
	case f.names(judge.OutOfBounds):
	case f.names(judge.StateKept):
		remarks = append(remarks, sayEachAlone)
	case f.Unsteady && t.Outcome == OutOfMemory:
		remarks = append(remarks, sayNearMemory)
	case f.Unsteady:
		remarks = append(remarks, sayNoCause)
	case len(t.Cases) > 1 && !f.CutShort && t.Outcome != Hung:
		remarks = append(remarks, sayTogether)
	}
	if f.Passes1150 > 0 {
		remarks = append(remarks, withNumbers(sayPasses1150, Sicily1150Limit, f.Passes1150))
	}
	return remarks
}

func (f *Failure) names(cause judge.Cause) bool {
	return slices.ContainsFunc(f.Findings, func(finding judge.Finding) bool { return finding.Cause == cause })
}

func isGuess(finding judge.Finding) bool { return finding.Guess }

func (f *Failure) hasSureCause() bool {
	return slices.ContainsFunc(f.Findings, func(finding judge.Finding) bool { return !finding.Guess })
}

// Investigate learns what it can of a failed trial, within the plan's Time.
func (t *Tester) Investigate(ctx context.Context, failed Trial) *Failure {
	t.deadline = time.Now().Add(t.Time)
	return t.investigate(ctx, failed)
}

func (t *Tester) investigate(ctx context.Context, failed Trial) *Failure {
	f := &Failure{First: failed, Smallest: failed}
	// A hang has been run twice already.
	f.Unsteady = failed.Outcome != Hung && t.passesAgain(ctx, failed)
	if !f.Unsteady && failed.Outcome.tooCostly() {
		t.putWrongAnswerFirst(ctx, f)
	}
	if !f.Unsteady {
		t.narrow(ctx, f)
	}
	if !f.Unsteady && f.First.Outcome <= Mistaken {
		f.Findings = t.findings()
	}
	if !f.hasSureCause() {
		t.lookAtSource(ctx, f)
	}
	if f.Unsteady {
		return f
	}
	if !f.hasSureCause() && t.keepsState(ctx, f) {
		f.Findings = []judge.Finding{{Cause: judge.StateKept, Format: t.Format}}
	}
	t.trySicily1150(ctx, f)
	// This comes last, since on a busy computer its hangs can use up the plan's time.
	if f.Slow != nil {
		f.Growth, _ = t.explainSlowness(ctx, *f.Slow)
	}
	return f
}

// narrow finds the smallest input that fails as the first did, or else how the
// program's cost grows.
func (t *Tester) narrow(ctx context.Context, f *Failure) {
	costly := f.First.Outcome.tooCostly()
	if costly {
		f.Growth, f.Smallest = t.explainSlowness(ctx, f.First)
	} else if f.First.Outcome == Mistaken {
		t.askQuestions(ctx)
	}
	if f.Growth != (Growth{}) {
		return // shrinking a slow run would only find the edge of the limit, at great cost
	}
	f.Smallest, f.CutShort = t.shrink(ctx, f.Smallest)
	if f.Smallest.Input == f.First.Input || !t.passesAgain(ctx, f.Smallest) {
		return
	}
	if costly { // shrinking ended at the very edge of a limit, where any program is unsteady
		f.Smallest = f.First
	} else {
		f.Unsteady = true
	}
}

func (t *Tester) findings() []judge.Finding {
	findings := t.diagnosis.Findings()
	// No known mistake ends an output early, and one that does loses the line for par 0 too.
	if t.endedEarly {
		return slices.DeleteFunc(findings, isGuess)
	}
	return findings
}

// passesAgain reports whether a failed trial's fault is gone on another run.
func (t *Tester) passesAgain(ctx context.Context, failed Trial) bool {
	t.Status(sayAgain)
	again, ok := t.probe(ctx, failed.Cases)
	return ok && again.Outcome <= Misspaced && again.Outcome < failed.Outcome
}

// askQuestions runs the cases that tell causes apart. It leaves half of the
// time for shrinking.
func (t *Tester) askQuestions(ctx context.Context) {
	t.Status(sayAsking)
	whole := t.deadline
	defer func() { t.deadline = whole }()
	t.deadline = whole.Add(-time.Until(whole) / 2)
	for {
		questions := t.diagnosis.Questions(t.Options)
		if len(questions) == 0 {
			return
		}
		for cases := range slices.Chunk(questions, t.perRun(len(questions))) {
			trial, ok := t.probe(ctx, cases)
			if !ok || trial.Outcome.Stopped() {
				return
			}
		}
	}
}

// trySicily1150 fills in how the program does on Sicily 1150. The sicily format
// serves two problems, and a program that fails the harder may be all that its
// author needs.
func (t *Tester) trySicily1150(ctx context.Context, f *Failure) {
	failed := f.Smallest
	if f.Slow != nil {
		failed = *f.Slow
	}
	beyond := func(c judge.Case) bool { return c.Limit > Sicily1150Limit }
	if t.Format != judge.Sicily || !slices.ContainsFunc(failed.Cases, beyond) {
		return
	}
	t.Status(sayTrying1150)
	easier := t.Plan
	easier.MaxLimit = Sicily1150Limit
	asked, allRight := 0, f.Slow == nil
	for round := range sicily1150Rounds {
		cases, err := easier.Round(round)
		if err != nil {
			return
		}
		trial, ok := t.probe(ctx, cases)
		if !ok {
			break
		}
		if trial.Ending != runner.Finished {
			return
		}
		asked += len(cases)
		allRight = allRight && trial.Outcome == Passed
	}
	f.InTimeFor1150 = asked > 0
	if allRight {
		f.Passes1150 = asked
	}
}
