package legacy

import (
	"cmp"

	"magicboard/app/internal/game"
)

// A Tally counts some results.
type Tally struct {
	Solved, AtPar int
	// Best is the rated result that is nearest to its par; of equals, the one with
	// the highest par, and then the earliest. It is nil if none is rated.
	Best *Result
}

// Bands are the least moves over par of each bar of the chart.
var Bands = [...]int{0, 1, 3, 6, 11}

// A Summary is what some results come to.
type Summary struct {
	Tally
	ByLevel [game.Expert + 1]Tally
	ByBand  [len(Bands)]int // of rated results
}

// Summarize counts results.
func Summarize(results []Result) Summary {
	var s Summary
	for i := range results {
		r := &results[i]
		s.count(r)
		s.ByLevel[r.Level].count(r)
		if r.Rated() {
			s.ByBand[bandOf(r.Moves-r.Par)]++
		}
	}
	return s
}

func (t *Tally) count(r *Result) {
	t.Solved++
	if r.AtPar() {
		t.AtPar++
	}
	if r.Rated() && (t.Best == nil || r.beats(t.Best)) {
		t.Best = r
	}
}

func (r Result) beats(other *Result) bool {
	return cmp.Or((r.Moves-r.Par)-(other.Moves-other.Par), other.Par-r.Par, r.Finished.Compare(other.Finished)) < 0
}

func bandOf(over int) int {
	band := len(Bands) - 1
	for over < Bands[band] {
		band--
	}
	return band
}
