// Package stress runs a program on generated input until it fails, and then
// finds out why: on what smallest input, by which mistake, or how it is slow.
//
// It starts no process and opens no file, and all that it says is a
// [judge.Message], so the page uses it as the command line does.
package stress

import (
	"cmp"
	"context"
	"slices"
	"time"

	"magicboard/solver/internal/runner"
	"magicboard/solver/internal/tally"
	"magicboard/solver/judge"
)

// stderrShown is how many bytes a trial keeps, from the end of standard error.
const stderrShown = 1000

// A Tester tests one program, and keeps all of its answers as evidence.
type Tester struct {
	Plan
	Status     func(judge.Message) // hears what it is doing now
	Note       func(judge.Message) // hears of a turn in the search
	OutputNote func(judge.Note)    // hears, once, of each thing that was overlooked in an output
	Usage      runner.Usage        // the most that any run has taken

	program    *runner.Program
	late       int
	deadline   time.Time
	diagnosis  judge.Diagnosis
	endedEarly bool         // some output stopped short of an answer that takes moves
	reserved   runner.Bytes // the most of any run that finished
	noted      map[judge.NoteKind]bool
}

// New returns a Tester that tells nobody of its progress.
func New(p *runner.Program, plan Plan) *Tester {
	return &Tester{
		Plan:       plan,
		Status:     func(judge.Message) {},
		Note:       func(judge.Message) {},
		OutputNote: func(judge.Note) {},
		program:    p,
		noted:      map[judge.NoteKind]bool{},
	}
}

// Notes returns what is worth saying whatever the verdict: the notes of the
// program's build, and of its runs so far.
func (t *Tester) Notes() []runner.Note {
	notes := slices.Clone(t.program.Notes)
	if t.reservesTooMuch(t.reserved) {
		notes = append(notes, runner.Note{Message: t.sayReserves(t.reserved)})
	}
	return notes
}

func (t *Tester) addressSpace() runner.Bytes { return cmp.Or(t.AddressSpace, t.Limits.Memory) }

func (t *Tester) reservesTooMuch(reserved runner.Bytes) bool {
	language := t.program.Language
	return language != nil && language.Native && reserved > t.addressSpace()
}

func (t *Tester) sayReserves(reserved runner.Bytes) judge.Message {
	return runner.With(sayReserves, reserved.String(), t.addressSpace().String())
}

// Try runs the program on cases. A hang is run once more, unless believeHang.
// The error is that of [runner.Runner.Run].
func (t *Tester) Try(ctx context.Context, cases []judge.Case, believeHang bool) (Trial, error) {
	input, err := t.Format.Input(cases...)
	if err != nil {
		return Trial{}, err
	}
	run, err := t.program.Run(ctx, input, t.Limits)
	if err == nil && run.Ending == runner.Hung && !believeHang {
		run, err = t.program.Run(ctx, input, t.Limits)
		if err == nil && run.Ending == runner.Finished {
			t.late++
		}
	}
	if err != nil {
		return Trial{}, err
	}
	t.Usage = t.Usage.Max(run.Usage)
	run.Stderr = run.Stderr[max(0, len(run.Stderr)-stderrShown):]

	trial := Trial{Run: run, Cases: cases, Input: input}
	if run.Ending == runner.Finished {
		t.judgeFinished(&trial)
	} else {
		// Its answers are no evidence of a cause, as the last may be cut short.
		trial.take(read(&trial, t.Format, t.Strict))
		trial.takeEnding(t.Limits)
	}
	return trial, nil
}

func (t *Tester) judgeFinished(trial *Trial) {
	r := read(trial, t.Format, t.Strict)
	trial.take(r)
	t.learnFrom(r)
	if t.Accepts != nil {
		t.overrule(trial)
	}
	t.reserved = max(t.reserved, trial.Reserved)
	if t.Strict && trial.Outcome == Passed && t.reservesTooMuch(trial.Reserved) {
		trial.fail(OutOfMemory, t.sayReserves(trial.Reserved))
	}
}

func (t *Tester) learnFrom(r reading) {
	for _, result := range r.results {
		t.diagnosis.Add(result)
		if result.Verdict == judge.Missing && result.Par != 0 {
			t.endedEarly = true
		}
	}
	for _, note := range r.notes {
		if note.InOutput && !t.noted[note.Kind] {
			t.noted[note.Kind] = true
			t.OutputNote(note)
		}
	}
}

// overrule makes the trial agree with the plan's Accepts.
func (t *Tester) overrule(trial *Trial) {
	accepted := t.Accepts(trial.Cases, trial.Output)
	if accepted {
		*trial = Trial{Run: trial.Run, Cases: trial.Cases, Input: trial.Input}
		trial.Tally[judge.Right] = len(trial.Cases)
		return
	}
	if trial.Outcome == Passed { // a strict reading shows what was overlooked
		trial.take(read(trial, t.Format, true))
	}
	if trial.Outcome == Passed {
		trial.Tally = tally.Tally{judge.Wrong: len(trial.Cases)}
		trial.fail(Mistaken, sayNotAccepted)
	}
}

func (t *Tester) hasTime() bool { return time.Now().Before(t.deadline) }

// probe is Try for a run that can be done without. It reports false if time is
// up or the run came to no end: what is in hand is worth more than the error.
func (t *Tester) probe(ctx context.Context, cases []judge.Case) (Trial, bool) {
	if !t.hasTime() || ctx.Err() != nil {
		return Trial{}, false
	}
	trial, err := t.Try(ctx, cases, true)
	return trial, err == nil
}
