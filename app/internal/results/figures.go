// Package results is the state of My results: what the saved attempts come to,
// and which of them are shown.
package results

import "magicboard/app/internal/play/attempt"

// Bands are the least moves over par of each bar of the chart.
var Bands = [...]int{0, 1, 3, 6, 11}

// Figures are what some results come to.
type Figures struct {
	Solved int
	ByBand [len(Bands)]int // of rated results
}

// AtPar returns how many of the results are the player's own, with no move wasted.
func (f Figures) AtPar() int { return f.ByBand[0] }

// rated reports whether a result is the player's own work, against a known par.
func rated(r *attempt.Saved) bool { return r.Outcome == attempt.Own && r.Par > 0 }

func (f *Figures) count(r *attempt.Saved) {
	f.Solved++
	if !rated(r) {
		return
	}
	overPar := r.Made() - r.Par
	band := len(Bands) - 1
	for band > 0 && overPar < Bands[band] {
		band--
	}
	f.ByBand[band]++
}
