package store

import (
	"cmp"
	"slices"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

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
	values := s.backend.Find(attemptKeys, quoted(date.String()))
	wanted := func(a attempt.Saved) bool { return a.Daily == date && a.Page() == page }
	all := s.query(values, wanted, noPause)
	if len(all) == 0 {
		return attempt.Saved{}, false
	}
	latest := all[0]
	// Another tab may have looked at the puzzle since it was begun.
	if at := slices.IndexFunc(all, func(a *attempt.Saved) bool { return !a.Blank() }); at >= 0 {
		latest = all[at]
	}
	return *cmp.Or(firstFinishes(all)[dailyOf{date, page}], latest), true
}

// A Day says how a daily puzzle went. A better day is a greater one.
type Day int

const (
	Unsolved    Day = iota
	AnswerShown     // it was finished after Solve, which earns nothing
	SolvedLate
	InTime // the only one that earns a day of the streak
)

// Days are how the daily puzzles went. Nothing changes them.
type Days struct {
	finished map[dailyOf]Day
	begun    map[dailyOf]bool // with a day still to be earned, if it is finished in time
}

// Days reads the daily puzzles' attempts, and calls pause between them.
func (s *Store) Days(pause func()) Days {
	values := s.backend.Find(attemptKeys, quoted("daily")+":")
	return daysOf(s.query(values, func(a attempt.Saved) bool { return a.Daily != 0 }, pause))
}

// daysOf takes a date's best finish, so that no import can take an earned day away.
func daysOf(all []*attempt.Saved) Days {
	days := Days{finished: map[dailyOf]Day{}, begun: map[dailyOf]bool{}}
	for _, a := range all {
		if a.Daily == 0 {
			continue
		}
		of := dailyOf{a.Daily, a.Page()}
		switch day := dayIfFinished(a); {
		case a.Finished():
			days.finished[of] = max(days.finished[of], day)
		case a.Moves != "" && day == InTime:
			days.begun[of] = true
		}
	}
	return days
}

func dayIfFinished(a *attempt.Saved) Day {
	switch {
	case a.AnswerSeen:
		return AnswerShown
	case a.Late:
		return SolvedLate
	}
	return InTime
}

// On returns how a date's puzzle went on a page, or the best of all pages for "".
func (d Days) On(date game.Date, page link.Page) Day {
	if page != "" {
		return d.finished[dailyOf{date, page}]
	}
	best := Unsolved
	for _, page := range link.GamePages() {
		best = max(best, d.On(date, page))
	}
	return best
}

// Streak returns how many dates in a row are earned. Today does not break it,
// and nor does yesterday while a puzzle that was begun then can still be finished.
func (d Days) Streak(today game.Date) int {
	yesterday := today - 1
	switch {
	case d.earned(today):
		return d.runEnding(today)
	case d.earned(yesterday) || !d.underway(yesterday):
		return d.runEnding(yesterday)
	}
	return d.runEnding(yesterday - 1)
}

// BestStreak returns the longest streak that there has been.
func (d Days) BestStreak() (most int) {
	for of := range d.finished {
		if !d.earned(of.date + 1) {
			most = max(most, d.runEnding(of.date))
		}
	}
	return most
}

func (d Days) earned(date game.Date) bool { return d.On(date, "") == InTime }

func (d Days) underway(date game.Date) bool {
	return slices.ContainsFunc(link.GamePages(), func(page link.Page) bool {
		return d.begun[dailyOf{date, page}] && d.On(date, page) == Unsolved
	})
}

func (d Days) runEnding(date game.Date) (days int) {
	for ; d.earned(date); date-- {
		days++
	}
	return days
}
