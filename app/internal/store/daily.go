package store

import (
	"cmp"

	"magicboard/app/internal/attempt"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

var gamePages = [...]link.Page{link.Board, link.Relabel}

// dailyOf names a daily puzzle.
type dailyOf struct {
	date game.Date
	page link.Page
}

// firstFinishes returns the result of each daily puzzle, given attempts with the latest first.
func firstFinishes(all []*attempt.Saved) map[dailyOf]*attempt.Saved {
	first := map[dailyOf]*attempt.Saved{}
	for _, a := range all {
		if a.Daily != 0 && a.Finished() {
			first[dailyOf{a.Daily, a.Page()}] = a
		}
	}
	return first
}

// Daily implements [attempt.Archive].
func (s *Store) Daily(date game.Date, page link.Page) (attempt.Saved, bool) {
	values := s.backend.Find(prefix, `"`+date.String()+`"`)
	s.addV1Game(values, dailyLink(dailyOf{date, page})) // which does not name its date
	all := s.query(values, func(a attempt.Saved) bool { return a.Daily == date && a.Page() == page })
	if len(all) == 0 {
		return attempt.Saved{}, false
	}
	return *cmp.Or(firstFinishes(all)[dailyOf{date, page}], all[0]), true
}

// Dailies returns each date's result on a page.
func (s *Store) Dailies(page link.Page) map[game.Date]attempt.Saved {
	results := map[game.Date]attempt.Saved{}
	all := s.query(s.backend.Find(prefix, `"daily":`), func(a attempt.Saved) bool { return a.Daily != 0 && a.Page() == page })
	for of, result := range firstFinishes(all) {
		results[of.date] = *result
	}
	return results
}

// Streak returns how many dates in a row, ending today or yesterday, had a
// daily puzzle solved in time.
func (s *Store) Streak(today game.Date) int {
	// Only the dates of the streak are decoded.
	byDate := map[string]map[string]string{}
	for key, value := range s.backend.Find(prefix, `"daily":`) {
		date := textField(value, "daily")
		if byDate[date] == nil {
			byDate[date] = map[string]string{}
		}
		byDate[date][key] = value
	}
	return streak(today, func(date game.Date) bool {
		all := s.query(byDate[date.String()], func(a attempt.Saved) bool { return a.Daily == date })
		return daysOf(firstFinishes(all))[date] == InTime
	})
}

func streak(today game.Date, inTime func(game.Date) bool) (days int) {
	if !inTime(today) {
		today--
	}
	for inTime(today - game.Date(days)) {
		days++
	}
	return days
}

// A Day says whether either of a date's daily puzzles was solved.
type Day int

const (
	Unsolved Day = iota
	SolvedLate
	InTime
)

// Days are the dates that have a result.
type Days map[game.Date]Day

func daysOf(results map[dailyOf]*attempt.Saved) Days {
	days := Days{}
	for of, result := range results {
		if !result.Late {
			days[of.date] = InTime
		} else if days[of.date] == Unsolved {
			days[of.date] = SolvedLate
		}
	}
	return days
}

// Streak is [Store.Streak].
func (d Days) Streak(today game.Date) int {
	return streak(today, func(date game.Date) bool { return d[date] == InTime })
}

// BestStreak returns the longest streak that there has been.
func (d Days) BestStreak() (most int) {
	for date, day := range d {
		if day == InTime && d[date+1] != InTime {
			most = max(most, d.Streak(date))
		}
	}
	return most
}
