// Package stress runs a program on generated input until it fails, and then
// finds out why: on what smallest input, by which mistake, or how it is slow.
package stress

import (
	"bytes"
	"context"
	"strings"
	"time"

	"magicboard/solver/internal/program"
	"magicboard/solver/internal/tally"
	"magicboard/solver/judge"
)

// A Plan says what a program is tested on, and by what rules.
type Plan struct {
	Format judge.Format
	judge.Options
	Rounds int
	Time   time.Duration // no run starts after this long, but for a hang's second run
	Limits program.Limits
	Strict bool
}

// Round returns the cases of a round, counted from 0. Each has the next seed.
func (p Plan) Round(round int) ([]judge.Case, error) {
	p.Seed += uint64(round)
	input, err := judge.Generate(p.Format, p.Options)
	if err != nil {
		return nil, err
	}
	var cases []judge.Case
	reader := judge.NewReader(input, p.Format)
	for reader.Next() {
		cases = append(cases, reader.Case())
	}
	return cases, reader.Err()
}

// An Outcome is how a run is judged. Its String is an id for scripts.
type Outcome int

const (
	Passed Outcome = iota
	Misspaced
	Mistaken
	Crashed
	Hung
	OutOfMemory
	Flooded
)

func (o Outcome) String() string {
	return [...]string{"right", "white-space", "wrong", "crash", "hang", "memory", "flood"}[o]
}

// Stopped reports whether the run had to be stopped at a limit.
func (o Outcome) Stopped() bool { return o >= Hung }

var endings = map[program.Ending]Outcome{
	program.Crashed: Crashed, program.Hung: Hung, program.OutOfMemory: OutOfMemory, program.Flooded: Flooded,
}

// A Trial is one run, judged.
type Trial struct {
	program.Run
	Outcome Outcome
	Cases   []judge.Case
	Input   string
	Result  judge.Result // the first of the worst kind; zero if all are right
	Endless judge.Result // the left-over output, if the program prints for ever
	Tally   tally.Tally
	Extra   bool // some answer had a prompt or a debug line
}

// A Runner is a [program.Program].
type Runner interface {
	Run(ctx context.Context, input string, limits program.Limits) (program.Run, error)
}

// A Tester tests one program, and keeps all of its answers as evidence.
type Tester struct {
	Plan
	Status func(text string) // hears what it is doing now
	Note   func(text string) // hears what is worth saying, once
	Usage  program.Usage     // the most that any run has taken

	program    Runner
	late       int
	deadline   time.Time
	diagnosis  judge.Diagnosis
	endedEarly bool // some output stopped short of an answer that takes moves
	noted      map[judge.NoteKind]bool
}

// NewTester returns a Tester that tells nobody of its progress.
func NewTester(p Runner, plan Plan) *Tester {
	return &Tester{
		Plan: plan, Status: func(string) {}, Note: func(string) {},
		program: p, noted: map[judge.NoteKind]bool{},
	}
}

// Try runs the program on cases. A hang is run once more, unless believeHang.
// The error is that of ctx, or says why the program could not start.
func (t *Tester) Try(ctx context.Context, cases []judge.Case, believeHang bool) (trial Trial, err error) {
	trial.Cases = cases
	if trial.Input, err = t.Format.Input(cases...); err != nil {
		return trial, err
	}
	trial.Run, err = t.program.Run(ctx, trial.Input, t.Limits)
	if err == nil && trial.Ending == program.Hung && !believeHang {
		if trial.Run, err = t.program.Run(ctx, trial.Input, t.Limits); trial.Ending == program.Finished {
			t.late++
		}
	}
	if err != nil {
		return trial, err
	}
	t.Usage = t.Usage.Max(trial.Usage)
	t.judge(&trial)
	return trial, nil
}

func (t *Tester) judge(trial *Trial) {
	finished := trial.Ending == program.Finished
	checker := judge.NewChecker(strings.NewReader(trial.Input), bytes.NewReader(trial.Output), t.Format)
	checker.Strict = t.Strict
	for checker.Next() {
		result, outcome := checker.Result(), Mistaken
		switch trial.Tally[result.Verdict]++; result.Verdict {
		case judge.Right:
			outcome = Passed
		case judge.WhiteSpace:
			outcome = Misspaced
		}
		if outcome > trial.Outcome {
			trial.Outcome, trial.Result = outcome, result
		}
		trial.Extra = trial.Extra || result.Extra != ""
		if result.Endless {
			trial.Endless = result
		}
		if finished { // or its last answer may be cut short
			t.diagnosis.Add(result)
			t.endedEarly = t.endedEarly || result.Verdict == judge.Missing && result.Par != 0
		}
	}
	if !finished {
		trial.Outcome = endings[trial.Ending]
		return
	}
	for _, note := range checker.Notes() {
		if note.InOutput && !t.noted[note.Kind] {
			t.noted[note.Kind] = true
			t.Note("note: your output: " + note.String())
		}
	}
	if err := checker.Err(); err != nil {
		trial.Outcome, trial.Message = Mistaken, "the output cannot be read: "+err.Error()
	}
}

func (t *Tester) hasTime() bool { return time.Now().Before(t.deadline) }

// probe is Try for a run that can be done without. It reports false if time is
// up or the run was interrupted: what is in hand is worth more than the error.
func (t *Tester) probe(ctx context.Context, cases []judge.Case, believeHang bool) (Trial, bool) {
	if !t.hasTime() || ctx.Err() != nil {
		return Trial{}, false
	}
	trial, err := t.Try(ctx, cases, believeHang)
	return trial, err == nil
}
