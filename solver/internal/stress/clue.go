package stress

import (
	"bytes"
	"context"
	"strconv"

	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// A checked build is slower and larger, by up to about these factors.
const (
	checkedTime   = 4
	checkedMemory = 2
)

// lookAtSource adds what the program's source and its compiler can tell of a
// failure that its answers do not explain.
func (t *Tester) lookAtSource(ctx context.Context, f *Failure) {
	outcome := f.Smallest.Outcome
	if outcome == Misspaced || f.Growth.Pattern != nil && f.Growth.Pattern != NeverEnds {
		return
	}
	if len(t.program.OwnFiles) > 0 && t.ignoresInput(ctx, f.First.Cases) {
		f.Clues = append(f.Clues, t.program.OwnFiles...)
		f.Findings = nil
		return // whatever else goes wrong with no input, this comes first
	}
	if place, found := t.findOverrun(ctx, f.Smallest); found {
		f.Findings = []judge.Finding{{Cause: judge.OutOfBounds, Format: t.Format}}
		message := runner.With(sayOverrun, place.File, strconv.Itoa(place.Line))
		f.Clues = append(f.Clues, runner.Note{Message: message, Place: place})
		return
	}
	if (outcome >= Crashed || f.Unsteady) && len(t.program.Warnings) > 0 {
		f.Clues = append(f.Clues, t.program.Warnings[0])
	}
}

// ignoresInput reports whether the program prints the same for two easy cases
// whose answers differ, or cannot finish even those. With no time left to ask, it may.
func (t *Tester) ignoresInput(ctx context.Context, round []judge.Case) bool {
	var outputs [][]byte
	for _, c := range t.tellingCases(round) {
		trial, ok := t.probe(ctx, []judge.Case{c})
		if !ok || trial.Outcome.Stopped() {
			break
		}
		outputs = append(outputs, trial.Output)
		if len(outputs) == 2 {
			return bytes.Equal(outputs[0], outputs[1])
		}
	}
	return true
}

// findOverrun builds the program with its indexes checked, and runs that on a
// failing input. Where that cannot be done, there is simply nothing to tell.
func (t *Tester) findOverrun(ctx context.Context, failed Trial) (runner.Place, bool) {
	if t.program.Checked == nil || ctx.Err() != nil {
		return runner.Place{}, false
	}
	t.Status(sayChecking)
	checked, err := t.program.Checked(ctx)
	if err != nil {
		return runner.Place{}, false
	}
	defer checked.Close()
	limits := t.Limits
	if !failed.Outcome.tooCostly() { // or it would only use up the greater limits too
		limits.Time *= checkedTime
		limits.Memory *= checkedMemory
	}
	run, err := checked.Run(ctx, failed.Input, limits)
	return run.Overrun, err == nil && run.Overrun.Line > 0
}
