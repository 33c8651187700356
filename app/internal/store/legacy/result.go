package legacy

import (
	"strconv"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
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

// Page returns the page on which it was played.
func (r Result) Page() link.Page { return pageOf(r.Puzzle) }

// Rated reports whether the result is the player's own work, against a known par.
func (r Result) Rated() bool { return !r.Helped && !r.Replayed && r.Par > 0 }

// AtPar reports whether the player found a shortest line unaided.
func (r Result) AtPar() bool { return r.Rated() && r.Moves == r.Par }

func (r Result) id() string { return strconv.FormatInt(r.Finished.UnixMilli(), 10) + ":" + r.Puzzle }

// over loses no mark. Two copies of a result differ only if one was edited.
func (r Result) over(other record) record {
	stored := other.(Result)
	r.Helped = r.Helped || stored.Helped
	r.Replayed = r.Replayed || stored.Replayed
	return r
}

// AddResult keeps a result for good.
func (s *Store) AddResult(r Result) {
	r.Finished, r.Par = asStored(r.Finished), max(r.Par, 0)
	checked, fault := r.fields().result()
	if fault != nil {
		return // it would read back as damage
	}
	s.results.put(checked)
	s.flush()
	s.dailyDays.add(r)
}
