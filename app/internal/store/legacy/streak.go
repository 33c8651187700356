package legacy

import "time"

// Streak returns how many days in a row, ending today or yesterday, have a
// daily result. The date is the one that today has in its own zone.
func (s *Store) Streak(today time.Time) int {
	solved, last := s.dailies(), dayOf(today)
	return max(solved.runTo(last), solved.runTo(last-1))
}

// BestStreak returns the longest streak that there has been.
func (s *Store) BestStreak() int {
	solved, most := s.dailies(), 0
	for last := range solved {
		if !solved[last+1] {
			most = max(most, solved.runTo(last))
		}
	}
	return most
}

// SolvedDaily reports whether either daily puzzle of a date has a result.
func (s *Store) SolvedDaily(date time.Time) bool { return s.dailies()[dayOf(date)] }

func (s *Store) dailies() days {
	if s.dailyDays == nil {
		s.dailyDays = daysOf(s.allResults(s.backend.Keys(), `"daily"`))
	}
	return s.dailyDays
}

// noteResult keeps the days up to date with another tab. It reads only the one
// key if it can, because an import there changes thousands.
func (s *Store) noteResult(key string) {
	if s.dailyDays == nil {
		return
	}
	value, _ := s.backend.Get(key)
	if r, ok := s.results.read(key, value).record.(Result); ok {
		s.dailyDays.add(r)
	} else {
		s.dailyDays = nil
	}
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
	solved.add(results...)
	return solved
}

// add does nothing to days that are yet to be read.
func (d days) add(results ...Result) {
	for _, r := range results {
		if d != nil && r.Daily != "" {
			date, _ := time.Parse(time.DateOnly, r.Daily) // checked when it was read
			d[dayOf(date)] = true
		}
	}
}

func (d days) runTo(last day) int {
	run := 0
	for d[last-day(run)] {
		run++
	}
	return run
}
