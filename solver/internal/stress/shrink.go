package stress

import (
	"context"
	"slices"

	"magicboard/solver/judge"
)

// maxRemembered is the most cases in an input that is kept from being run
// twice. Remembering larger ones would cost more than the odd repeat does.
const maxRemembered = 50

// A shrinker looks for a smaller input on which the program fails the same way.
type shrinker struct {
	*Tester
	best     Trial
	tried    map[string]bool // by input
	cutShort bool
}

func (t *Tester) shrink(ctx context.Context, failed Trial) (smallest Trial, cutShort bool) {
	s := shrinker{Tester: t, best: failed, tried: map[string]bool{failed.Input: true}}
	if number := failed.Result.Number; number > 0 {
		s.fails(ctx, failed.Cases[number-1:number])
	}
	fewest(s.best.Cases, func(cases []judge.Case) bool { return s.fails(ctx, cases) }, &s.cutShort)
	for i := 0; i < len(s.best.Cases) && !s.cutShort; i++ {
		failsWith := func(c judge.Case) bool {
			cases := slices.Clone(s.best.Cases)
			cases[i] = c
			return s.fails(ctx, cases)
		}
		if t.Format.Puzzle() == nil {
			fewest(placesOf(s.best.Cases[i]), func(places []place) bool { return failsWith(caseOf(places)) }, &s.cutShort)
			continue
		}
		// Each simpler case that fails becomes the best, and has simpler ones of its own.
		for simplified := true; simplified; {
			simplified = slices.ContainsFunc(simplerBoards(t.Format, s.best.Cases[i]), failsWith)
		}
	}
	return s.best, s.cutShort
}

// fails runs the program on cases, and keeps them if it fails as before.
func (s *shrinker) fails(ctx context.Context, cases []judge.Case) bool {
	if s.cutShort {
		return false
	}
	input, err := s.Format.Input(cases...)
	if err != nil || s.tried[input] {
		return false
	}
	if len(cases) <= maxRemembered {
		s.tried[input] = true
	}
	s.Status(withNumbers(sayShrinking, len(s.best.Cases), len(s.best.Input)))
	trial, ok := s.probe(ctx, cases)
	s.cutShort = !ok
	if s.cutShort || trial.Outcome != s.best.Outcome {
		return false
	}
	s.best = trial
	return true
}

// fewest removes ever smaller runs of items for as long as what is left fails.
// It leaves at least one, and gives up once stop is set.
func fewest[Item judge.Case | place](items []Item, fails func([]Item) bool, stop *bool) {
	for run := (len(items) + 1) / 2; run > 0; {
		before := len(items)
		// Going from the end keeps the early cases, which are the simple ones.
		for end := len(items); end > 0 && !*stop; end -= run {
			rest := slices.Concat(items[:max(0, end-run)], items[end:])
			if len(rest) > 0 && fails(rest) {
				items = rest
			}
		}
		if run > 1 || len(items) == before {
			run /= 2
		}
	}
}
