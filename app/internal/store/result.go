package store

import (
	"strconv"
	"time"

	"magicboard/app/internal/game"
)

// A Result is a game's first win.
type Result struct {
	Puzzle           string // as link.ToPuzzle spells it
	Rules            string // the name of the puzzle's rules
	Level            game.Level
	Par, Moves       int // Par is 0 if it was not known
	Helped, Replayed bool
	Daily            string // the date, as 2006-01-02, of which it is the daily puzzle, or ""
	Finished         time.Time
}

// Rated reports whether the result is the player's own work, against a known par.
func (r Result) Rated() bool { return !r.Helped && !r.Replayed && r.Par > 0 }

// AtPar reports whether the player found a shortest line unaided.
func (r Result) AtPar() bool { return r.Rated() && r.Moves == r.Par }

func (r Result) id() string { return strconv.FormatInt(r.Finished.UnixMilli(), 10) + ":" + r.Puzzle }

// over keeps the stored result, but loses no mark.
func (r Result) over(stored Result) Result {
	stored.Helped = stored.Helped || r.Helped
	stored.Replayed = stored.Replayed || r.Replayed
	return stored
}

// AddResult keeps a result for good.
func (s *Store) AddResult(r Result) {
	r.Finished, r.Par = asStored(r.Finished), max(r.Par, 0)
	r, fault := r.fields().result()
	if fault != nil {
		return // it would read back as damage
	}
	s.results.put(r)
	s.flush()
	if r.Daily != "" {
		s.dailyDays = nil
	}
}
