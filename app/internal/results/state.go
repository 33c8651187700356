package results

import (
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/kinds"
	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
)

// Counts are the store's contents, counted. Nothing changes them.
type Counts struct {
	contents       *store.Contents
	byPage         map[link.Page]*selection // "" has every puzzle
	practice       map[game.Kind]progress.Practice
	bestStreak     int
	damaged, newer int
}

type selection struct {
	Figures
	results []*attempt.Saved
}

func (s *selection) add(r *attempt.Saved) {
	s.count(r)
	s.results = append(s.results, r)
}

// Count reads the whole store, and calls pause often.
func Count(s *store.Store, pause func()) *Counts {
	c := &Counts{
		contents: s.Contents(pause),
		byPage:   map[link.Page]*selection{"": {}},
		practice: map[game.Kind]progress.Practice{},
	}
	for _, kind := range kinds.All {
		c.byPage[link.PageOfKind(kind)] = &selection{}
		c.practice[kind] = s.Practice(kind.Name())
	}
	for _, r := range c.contents.Results {
		pause()
		c.byPage[""].add(r)
		c.byPage[r.Page()].add(r)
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
	Counts *Counts // nil while the store is being read
	Today  game.Date
	// InZone gives a time the offset that the player's zone had then, summer time included.
	InZone func(time.Time) time.Time

	Filter                      link.Page // "" for every puzzle
	ResultsPage, UnfinishedPage int
}

// Shown is all that the page draws of a State. It is small however much is saved.
type Shown struct {
	Ready          bool
	Totals         Totals
	Week           Week
	Filter         link.Page
	Figures        Figures // of the filter's puzzles
	Curves         []Curve // likewise, of those that have been practised
	Results        List    // likewise
	Unfinished     List
	Damaged, Newer int // stored values that cannot be read
}

// Totals are of every puzzle.
type Totals struct{ Solved, AtPar, Streak, BestStreak int }

// A Week is seven days of daily puzzles, ending today.
type Week struct {
	Today game.Date
	Days  [7]store.Day
}

// Date returns that of one of the Days.
func (w Week) Date(i int) game.Date { return w.Today - game.Date(len(w.Days)-1-i) }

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
	all, chosen := c.byPage[""], c.byPage[s.Filter]
	week := Week{Today: s.Today}
	for i := range week.Days {
		week.Days[i] = c.contents.Days.On(week.Date(i), "")
	}
	return Shown{
		Ready:      true,
		Totals:     Totals{all.Solved, all.AtPar(), c.contents.Days.Streak(s.Today), c.bestStreak},
		Week:       week,
		Filter:     s.Filter,
		Figures:    chosen.Figures,
		Curves:     s.curves(),
		Results:    s.list(chosen.results, s.ResultsPage, resultsPerPage),
		Unfinished: s.list(c.contents.Unfinished, s.UnfinishedPage, unfinishedPerPage),
		Damaged:    c.damaged,
		Newer:      c.newer,
	}
}

func (s State) curves() (curves []Curve) {
	for _, kind := range kinds.All {
		practice := s.Counts.practice[kind]
		chosen := s.Filter == "" || s.Filter == link.PageOfKind(kind)
		if chosen && len(practice.Days) > 0 {
			curves = append(curves, curveOf(kind, practice, s.Today))
		}
	}
	return curves
}
