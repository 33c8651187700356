package stress

import (
	"context"
	"slices"
	"time"

	"magicboard/solver/judge"
)

const (
	easyPerRun = 4 // few, so that one hard case does not hide the answers before it
	easyPerPar = 3
	maxEasy    = 200
)

// putWrongAnswerFirst looks for a wrong answer from a program that ran out of
// time or memory. Making a wrong program faster is wasted work, so if there is
// one it becomes the failure.
func (t *Tester) putWrongAnswerFirst(ctx context.Context, f *Failure) {
	t.Status(sayTryingEasy)
	slow := f.First
	var spent time.Duration
	for cases := range slices.Chunk(t.easiestFirst(slow), t.perRun(easyPerRun)) {
		trial, ok := t.probe(ctx, cases)
		if !ok || trial.Outcome.Stopped() {
			break
		}
		if t.takeIfWrong(ctx, f, trial) {
			return
		}
		spent += trial.Time
		if spent > t.Limits.Time/2 {
			break
		}
	}
	// The run that was stopped may have printed one, or only the beginning of a right one.
	if number := slow.Result.Number; slow.Result.Verdict == judge.Wrong {
		if trial, ok := t.probe(ctx, slow.Cases[:number]); ok {
			t.takeIfWrong(ctx, f, trial)
		}
	}
}

func (t *Tester) takeIfWrong(ctx context.Context, f *Failure, trial Trial) bool {
	if trial.Outcome != Mistaken || t.passesAgain(ctx, trial) {
		return false
	}
	slow := f.First
	*f = Failure{First: trial, Smallest: trial, Slow: &slow}
	return true
}

// easiestFirst returns a trial's cases and a few of each par below theirs, in
// the order of how deep they make a search go.
func (t *Tester) easiestFirst(trial Trial) []judge.Case {
	cases := slices.Clone(trial.Cases)
	for par := range t.deepest(trial.Cases...) {
		boards := t.Format.Puzzle().Table().Counts()[par]
		cases = append(cases, t.casesAt(par, min(boards, easyPerPar))...)
	}
	slices.SortStableFunc(cases, func(a, b judge.Case) int { return t.deepest(a) - t.deepest(b) })
	return cases[:min(len(cases), maxEasy)]
}
