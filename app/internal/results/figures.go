// Package results is the state of My results: what the saved attempts come to,
// and which of them are shown.
package results

import (
	"cmp"
	"slices"

	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
)

// A Tally counts some results.
type Tally struct {
	Solved, AtPar int
	// Best is the rated result that is nearest to its par; of equals, the one with
	// the highest par, and then the earliest. It is nil if none is rated.
	Best *attempt.Saved
}

// Bands are the least moves over par of each bar of the chart.
var Bands = [...]int{0, 1, 3, 6, 11}

// Figures are what some results come to.
type Figures struct {
	Tally
	ByLevel [len(game.LevelNames)]Tally // of results whose level is known
	ByBand  [len(Bands)]int             // of rated results
}

// rated reports whether a result is the player's own work, against a known par.
func rated(r *attempt.Saved) bool { return r.Outcome == attempt.Own && r.Par > 0 }

func overPar(r *attempt.Saved) int { return store.MoveCount(*r) - r.Par }

func levelOf(r *attempt.Saved) (game.Level, bool) {
	level := slices.Index(game.LevelNames[:], r.Level)
	return game.Level(level), level >= 0
}

func (f *Figures) count(r *attempt.Saved) {
	f.Tally.count(r)
	if level, ok := levelOf(r); ok {
		f.ByLevel[level].count(r)
	}
	if rated(r) {
		band := len(Bands) - 1
		for overPar(r) < Bands[band] {
			band--
		}
		f.ByBand[band]++
	}
}

func (t *Tally) count(r *attempt.Saved) {
	t.Solved++
	if !rated(r) {
		return
	}
	if overPar(r) == 0 {
		t.AtPar++
	}
	if t.Best == nil || cmp.Or(overPar(r)-overPar(t.Best), t.Best.Par-r.Par, r.Time.Compare(t.Best.Time)) < 0 {
		t.Best = r
	}
}
