package stress

import (
	"context"
	"fmt"
	"time"

	"magicboard/solver/internal/program"
	"magicboard/solver/internal/tally"
)

// slowRound is the time past which a round that passes is still worth explaining.
const slowRound = 100 * time.Millisecond

// A Report is what a search found.
type Report struct {
	Rounds, Cases int           // that had no wrong answer
	Failure       *Failure      // nil if there was none
	Misspaced     *Trial        // the first difference in white space, if the Failure is a worse one
	Growth        Growth        // of a program that passes, but searches for each case
	Usage         program.Usage // the most that any run took
	Late          int           // runs that hung, and finished when run again
}

// Search runs round after round until the program fails, and investigates that.
// A difference in white space is a failure only if no other is found. The error
// is that of [Tester.Try], before any failure.
func (t *Tester) Search(ctx context.Context) (report Report, err error) {
	t.deadline = time.Now().Add(t.Time)
	defer func() { report.Usage, report.Late = t.Usage, t.late }()
	for ; report.Rounds < t.Rounds && (report.Rounds == 0 || t.hasTime()); report.Rounds++ {
		t.Status(fmt.Sprintf("round %d of %d, %s right so far", report.Rounds+1, t.Rounds, tally.Of(report.Cases, "case")))
		cases, err := t.Round(report.Rounds)
		if err != nil {
			return report, err
		}
		trial, err := t.Try(ctx, cases, false)
		if err != nil && report.Misspaced != nil {
			break
		} else if err != nil {
			return report, err
		}
		if trial.Outcome > Misspaced {
			t.Note(fmt.Sprintf("round %d (seed %d) failed; looking for a smaller input", report.Rounds+1, t.Seed+uint64(report.Rounds)))
			report.Failure = t.investigate(ctx, trial)
			return report, nil
		}
		if trial.Outcome == Misspaced && report.Misspaced == nil {
			t.Note("note: an answer differs in white space alone; still looking for a wrong one")
			report.Misspaced = &trial
		}
		report.Cases += len(cases)
		if report.Rounds == 0 && trial.Time >= slowRound {
			var failed *Trial
			if report.Growth, failed = t.growthWithCases(ctx, trial); failed != nil && !failed.Outcome.Stopped() {
				report.Failure = t.investigate(ctx, *failed)
				return report, nil
			}
		}
	}
	if report.Misspaced != nil {
		report.Failure, report.Misspaced = t.investigate(ctx, *report.Misspaced), nil
		return report, nil
	}
	return report, ctx.Err()
}
