package stress

// A program keeps state if what it did for one case spoils its answer to another.
// That a case passes alone and fails after another is not proof enough, for three
// other mistakes do the same:
//
//   - It reads only one case, stops early, or runs two answers together. Then the
//     output has too few answers or too many, or one that cannot be read.
//   - It leaves a line's end unread, and so misreads every case but the first. Then
//     no second case is answered rightly, but by chance.
//   - It has room for only so many cases. Then the smallest input has many.
//
// Each is ruled out before the cause is named.

import (
	"context"
	"slices"

	"magicboard/solver/judge"
)

const (
	maxStateCases = 4

	// So many different answers must be right in second place, of so many asked.
	secondsNeeded = 2
	secondsAsked  = 6
)

// keepsState reports whether it is sure that something is not cleared between cases.
func (t *Tester) keepsState(ctx context.Context, f *Failure) bool {
	trial := f.Smallest
	if len(trial.Cases) > maxStateCases || trial.Result.Number < 2 || !isPlainlyWrong(trial) {
		return false
	}
	t.Status(sayTryingAlone)
	for i := range trial.Cases {
		alone, ok := t.probe(ctx, trial.Cases[i:i+1])
		if !ok || alone.Outcome > Misspaced {
			return false
		}
	}
	return t.readsASecondCase(ctx, trial.Cases[0], f.First.Cases)
}

// isPlainlyWrong reports whether a trial has one answer to each case, and a wrong one that is well formed.
func isPlainlyWrong(trial Trial) bool {
	oneToEach := trial.Tally[judge.Missing] == 0 && trial.Tally[judge.LeftOver] == 0
	wellFormed := trial.Result.Fault != judge.Unreadable && trial.Result.Fault != judge.NoLine && !trial.Extra
	return trial.Outcome == Mistaken && trial.Result.Verdict == judge.Wrong && oneToEach && wellFormed
}

// readsASecondCase reports whether the program can answer rightly in second
// place. A case that takes no moves is tried before it, since that leaves the
// least behind, and then the case that spoiled an answer.
func (t *Tester) readsASecondCase(ctx context.Context, spoiler judge.Case, round []judge.Case) bool {
	idle := judge.Case{Start: spoiler.Start, Goal: spoiler.Start}
	if t.Format.Puzzle() != nil {
		idle = t.casesAt(0, 1)[0]
	}
	for _, first := range []judge.Case{idle, spoiler} {
		right := 0
		for _, second := range t.tellingCases(round) {
			trial, ok := t.probe(ctx, []judge.Case{first, second})
			if !ok {
				return false
			}
			if trial.Outcome <= Misspaced {
				right++
			}
			if right == secondsNeeded {
				return true
			}
		}
	}
	return false
}

// tellingCases returns easy cases whose answers differ, and are not the 0, the
// -1 or the empty line that a misread case gets.
func (t *Tester) tellingCases(round []judge.Case) []judge.Case {
	var cases []judge.Case
	if puzzle := t.Format.Puzzle(); puzzle != nil {
		for par := 1; par <= min(puzzle.MaxPar(), secondsAsked); par++ {
			cases = append(cases, t.casesAt(par, 1)...)
		}
		return cases
	}
	for _, c := range round {
		samePar := func(other judge.Case) bool { return other.Par == c.Par }
		if c.Par > 0 && !slices.ContainsFunc(cases, samePar) {
			cases = append(cases, c)
		}
	}
	return cases[:min(len(cases), secondsAsked)]
}
