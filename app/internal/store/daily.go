package store

import (
	"cmp"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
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
	all := s.query(values, func(a attempt.Saved) bool { return a.Daily == date && a.Page() == page }, noPause)
	if len(all) == 0 {
		return attempt.Saved{}, false
	}
	return *cmp.Or(firstFinishes(all)[dailyOf{date, page}], all[0]), true
}

// A Day says whether a daily puzzle was solved.
type Day int

const (
	Unsolved Day = iota
	SolvedLate
	InTime
)

// Days are the daily puzzles that have a result. Nothing changes them.
type Days map[dailyOf]Day

// Days reads the daily puzzles' results, and calls pause between them.
func (s *Store) Days(pause func()) Days {
	all := s.query(s.backend.Find(prefix, `"daily":`), func(a attempt.Saved) bool { return a.Daily != 0 }, pause)
	return daysOf(firstFinishes(all))
}

func daysOf(results map[dailyOf]*attempt.Saved) Days {
	days := Days{}
	for of, result := range results {
		if days[of] = InTime; result.Late {
			days[of] = SolvedLate
		}
	}
	return days
}

// On returns how a date's puzzle went on a page, or the better of the two for "".
func (d Days) On(date game.Date, page link.Page) Day {
	if page == "" {
		return max(d.On(date, link.Board), d.On(date, link.Relabel))
	}
	return d[dailyOf{date, page}]
}

// Streak returns how many dates in a row, ending today or yesterday, had a
// daily puzzle solved in time.
func (d Days) Streak(today game.Date) (days int) {
	if d.On(today, "") != InTime {
		today--
	}
	for d.On(today-game.Date(days), "") == InTime {
		days++
	}
	return days
}

// BestStreak returns the longest streak that there has been.
func (d Days) BestStreak() (most int) {
	for of, day := range d {
		if day == InTime && d.On(of.date+1, "") != InTime {
			most = max(most, d.Streak(of.date))
		}
	}
	return most
}
