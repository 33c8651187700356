package store

import (
	"magicboard/app/internal/attempt"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// These go once the play page asks for Days.

// Streak is [Days.Streak].
func (s *Store) Streak(today game.Date) int { return s.Days(func() {}).Streak(today) }

// Dailies returns each date's result on a page.
func (s *Store) Dailies(page link.Page) map[game.Date]attempt.Saved {
	results := map[game.Date]attempt.Saved{}
	all := s.query(s.backend.Find(prefix, `"daily":`), func(a attempt.Saved) bool { return a.Daily != 0 && a.Page() == page }, func() {})
	for of, result := range firstFinishes(all) {
		results[of.date] = *result
	}
	return results
}
