package stress

import (
	"context"
	"strconv"
	"time"

	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// slowRound is the time past which a round that passes is still worth explaining.
const slowRound = 100 * time.Millisecond

// A Report is what a search found.
type Report struct {
	Rounds, Cases int           // that had no wrong answer
	OutOfTime     bool          // the plan's Time ended before its Rounds
	Failure       *Failure      // nil if there was none
	Misspaced     *Trial        // the first difference in white space, if the Failure is a worse one
	Growth        Growth        // of a program that passes, but searches for each case
	Usage         runner.Usage  // the most that any run took
	Late          int           // runs that hung, and finished when run again
	Notes         []runner.Note // of [Tester.Notes], and after a failure the program's Caveats
}

// Summary is the first line of a report: that no fault was found, or the failure's heading.
func (r Report) Summary() judge.Message {
	if r.Failure != nil {
		return r.Failure.Heading()
	}
	return withNumbers(sayNoFault, r.Cases, r.Rounds)
}

// Search runs round after round until the program fails, and investigates that.
// A difference in white space is a failure only if no other is found. The error
// is that of [Tester.Try], before any failure.
func (t *Tester) Search(ctx context.Context) (Report, error) {
	t.deadline = time.Now().Add(t.Time)
	var report Report
	failed, err := t.runRounds(ctx, &report)
	if failed == nil && report.Misspaced != nil {
		failed = report.Misspaced
		report.Misspaced = nil
	}
	if failed != nil {
		report.Failure = t.investigate(ctx, *failed)
		err = nil
	}
	report.Usage = t.Usage
	report.Late = t.late
	report.Notes = t.Notes()
	if failed != nil {
		report.Notes = append(report.Notes, t.program.Caveats...)
	}
	return report, err
}

// runRounds returns the first trial that fails in more than white space, if there is one.
func (t *Tester) runRounds(ctx context.Context, report *Report) (*Trial, error) {
	for round := range t.Rounds {
		if round > 0 && !t.hasTime() {
			report.OutOfTime = true
			break
		}
		t.Status(withNumbers(sayRound, round+1, t.Rounds, report.Cases))
		cases, err := t.Round(round)
		if err != nil {
			return nil, err
		}
		trial, err := t.Try(ctx, cases, false)
		if err != nil {
			return nil, err
		}
		if trial.Outcome > Misspaced {
			seed := strconv.FormatUint(t.Seed+uint64(round), 10)
			t.Note(runner.With(sayRoundFailed, strconv.Itoa(round+1), seed))
			return &trial, nil
		}
		if trial.Outcome == Misspaced && report.Misspaced == nil {
			t.Note(sayMisspaced)
			report.Misspaced = &trial
		}
		report.Cases += len(cases)

		if round == 0 && trial.Time >= slowRound {
			growth, failed := t.growthWithCases(ctx, trial)
			report.Growth = growth
			if failed != nil && !failed.Outcome.Stopped() {
				return failed, nil
			}
		}
		report.Rounds++
	}
	return nil, ctx.Err()
}
