package main

import (
	"context"
	"fmt"
	"slices"

	"magicboard/solver/judge"
)

// A shrinker looks for a smaller input on which the program fails the same way.
type shrinker struct {
	test     *stressTest
	best     trial
	tried    map[string]bool // by input
	cutShort bool
}

func (s *shrinker) shrink(ctx context.Context) {
	if number := s.best.result.Number; number > 0 {
		s.fails(ctx, s.best.cases[number-1:number])
	}
	fewest(s.best.cases, func(cases []judge.Case) bool { return s.fails(ctx, cases) }, &s.cutShort)
	for i := 0; i < len(s.best.cases) && !s.cutShort; i++ {
		failsWith := func(c judge.Case) bool {
			cases := slices.Clone(s.best.cases)
			cases[i] = c
			return s.fails(ctx, cases)
		}
		if s.test.format == judge.Rainy {
			fewest(placesOf(s.best.cases[i]), func(places []place) bool { return failsWith(caseOf(places)) }, &s.cutShort)
			continue
		}
		for slices.ContainsFunc(simplerBoards(s.test.format, s.best.cases[i]), failsWith) {
		}
	}
}

// fails runs the program on cases, and keeps them if it fails as before.
func (s *shrinker) fails(ctx context.Context, cases []judge.Case) bool {
	if s.cutShort {
		return false
	}
	input, err := s.test.format.Input(cases...)
	if err != nil || s.tried[input] {
		return false
	}
	if s.cutShort = !s.test.hasTime(); s.cutShort {
		return false
	}
	// Remembering large inputs would cost more than the odd repeat does.
	if len(cases) <= usualCases {
		s.tried[input] = true
	}
	s.test.progress.show(fmt.Sprintf("shrinking: down to %s, %d bytes", counted(len(s.best.cases), "case"), len(s.best.input)))
	t, err := s.test.try(ctx, cases)
	// A failure is already in hand, and is worth more than this error.
	if s.cutShort = err != nil; s.cutShort || t.outcome != s.best.outcome {
		return false
	}
	s.best = t
	return true
}

// fewest removes ever smaller runs of items for as long as what is left fails.
// It leaves at least one, and gives up once stop is set.
func fewest[Item judge.Case | place](items []Item, fails func([]Item) bool, stop *bool) {
	for run := (len(items) + 1) / 2; run > 0; {
		before := len(items)
		// Going from the end keeps the early cases, which are the simple ones.
		for end := len(items); end > 0 && !*stop; end -= run {
			if rest := slices.Concat(items[:max(0, end-run)], items[end:]); len(rest) > 0 && fails(rest) {
				items = rest
			}
		}
		if run > 1 || len(items) == before {
			run /= 2
		}
	}
}
