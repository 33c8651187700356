package results

import (
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
)

// Counts are the store's contents, counted. Nothing changes them.
type Counts struct {
	contents       *store.Contents
	byPage         map[link.Page]*selection // "" has both
	bestStreak     int
	damaged, newer int
}

type selection struct {
	Figures
	results []*attempt.Saved
}

// Count reads the whole store, and calls pause often.
func Count(s *store.Store, pause func()) *Counts {
	c := &Counts{contents: s.Contents(pause), byPage: map[link.Page]*selection{"": {}, link.Board: {}, link.Relabel: {}}}
	for _, r := range c.contents.Results {
		pause()
		for _, of := range [...]*selection{c.byPage[""], c.byPage[r.Page()]} {
			of.count(r)
			of.results = append(of.results, r)
		}
	}
	c.bestStreak = c.contents.Days.BestStreak()
	for _, u := range c.contents.Unreadable {
		if u.Newer {
			c.newer++
		} else {
			c.damaged++
		}
	}
	return c
}

// A State is the counts and what the player has chosen to see of them.
type State struct {
	Counts                      *Counts   // nil while the store is being read
	Now                         time.Time // in the player's zone
	Filter                      link.Page // "" for both puzzles
	ResultsPage, UnfinishedPage int
}

// Shown is all that the page draws of a State. It is small however much is saved.
type Shown struct {
	Ready          bool
	Totals         Totals
	Week           Week
	Filter         link.Page
	Figures        Figures // of the filter's results
	Results        List    // likewise
	Unfinished     List
	Damaged, Newer int // stored values that cannot be read
}

// Totals are of both puzzles.
type Totals struct{ Solved, AtPar, Streak, BestStreak int }

// A Week is seven days of daily puzzles, ending today.
type Week struct {
	Today game.Date
	Days  [7]store.Day
}

const (
	resultsPerPage    = 8
	unfinishedPerPage = 3
)

// Shown plays through the attempts that it lists, so keep what it returns.
func (s State) Shown() Shown {
	c := s.Counts
	if c == nil {
		return Shown{}
	}
	all, chosen, today := c.byPage[""], c.byPage[s.Filter], game.DateOf(s.Now)
	week := Week{Today: today}
	for i := range week.Days {
		week.Days[i] = c.contents.Days.On(week.Date(i), "")
	}
	return Shown{
		Ready:      true,
		Totals:     Totals{all.Solved, all.AtPar, c.contents.Days.Streak(today), c.bestStreak},
		Week:       week,
		Filter:     s.Filter,
		Figures:    chosen.Figures,
		Results:    listOf(chosen.results, s.ResultsPage, resultsPerPage, s.Now.Location()),
		Unfinished: listOf(c.contents.Unfinished, s.UnfinishedPage, unfinishedPerPage, s.Now.Location()),
		Damaged:    c.damaged,
		Newer:      c.newer,
	}
}

// Date returns that of one of the Days.
func (w Week) Date(i int) game.Date { return w.Today - game.Date(len(w.Days)-1-i) }
