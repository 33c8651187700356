package store

import "time"

// Streak returns how many days in a row, ending today or yesterday, have a
// daily result. The date is the one that today has in its own zone.
func (s *Store) Streak(today time.Time) int {
	if s.dailyDays == nil {
		dailies, _ := s.results.all(s.backend.Keys(), `"daily"`)
		s.dailyDays = daysOf(dailies)
	}
	return s.dailyDays.streak(dayOf(today))
}

// A day is a calendar date, counted from 1970-01-01.
type day int

func dayOf(t time.Time) day {
	year, month, date := t.Date()
	return day(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// days are those whose daily puzzle was solved.
type days map[day]bool

func daysOf(results []Result) days {
	solved := days{}
	for _, r := range results {
		if r.Daily != "" {
			date, _ := time.Parse(time.DateOnly, r.Daily) // checked when it was read
			solved[dayOf(date)] = true
		}
	}
	return solved
}

func (d days) streak(today day) int { return max(d.runTo(today), d.runTo(today-1)) }

func (d days) runTo(last day) int {
	run := 0
	for d[last-day(run)] {
		run++
	}
	return run
}

func (d days) longest() int {
	most := 0
	for last := range d {
		if !d[last+1] {
			most = max(most, d.runTo(last))
		}
	}
	return most
}
