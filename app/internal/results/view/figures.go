package view

import (
	"slices"

	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/results"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
)

// chartView is a list of labels and counts with a bar behind each, so it is its own text equivalent.
type chartView struct{ counts [len(results.Bands)]int }

func (v chartView) Render() *dom.Element {
	most := max(1, slices.Max(v.counts[:]))
	bars := dom.Each(v.counts[:], func(band, count int) dom.Node {
		return dom.El("div",
			dom.El("dt").Text(bandName(band)),
			dom.El("dd",
				dom.El("span.results-bar").Var("percent", (100*count+most-1)/most),
				dom.El("span").Text(text.ResultsGameCount.Of(count)),
			),
		).Int("data-tile", [len(results.Bands)]int{4, 5, 3, 2, 1}[band])
	})
	return parts.Card(text.ResultsChart.String(),
		dom.El("dl.results-chart", bars),
		parts.Note(text.ResultsOwnWorkOnly.String()),
	)
}

func bandName(band int) string {
	switch band {
	case 0:
		return text.ResultsAtPar.String()
	case len(results.Bands) - 1:
		return text.ResultsLastBand.Of(results.Bands[band])
	}
	return text.ResultsBand.Of(results.Bands[band], results.Bands[band+1]-1)
}

type levelsView struct {
	tallies [len(game.LevelNames)]results.Tally
	frame   *frame.Frame
}

func (v levelsView) Render() *dom.Element {
	headings := []string{text.Difficulty.String(), text.ResultsSolved.String(), text.ResultsAtPar.String(), text.ResultsBest.String()}
	return parts.Card(text.ResultsByLevel.String(), dom.El("table.results-levels",
		dom.El("thead", dom.El("tr", dom.Each(headings, func(_ int, heading string) dom.Node {
			return dom.El("th").Attr("scope", "col").Text(heading)
		}))),
		dom.El("tbody", dom.Each(game.Levels, v.row)),
	))
}

func (v levelsView) row(_ int, level game.Level) dom.Node {
	tally := v.tallies[level]
	return dom.El("tr",
		dom.El("th").Attr("scope", "row").Text(text.Levels[level].String()),
		dom.El("td").Text(text.Number(tally.Solved)),
		dom.El("td").Text(text.Number(tally.AtPar)),
		dom.El("td", v.best(tally.Best)),
	)
}

func (v levelsView) best(r *attempt.Saved) dom.Node {
	if r == nil {
		return dom.El("span.note").Text(text.ResultsNoBest.String())
	}
	return dom.Group{
		v.frame.Resume(dom.El("a").Text(text.MovesCounted.Of(store.MoveCount(*r))), *r),
		dom.Text(" "),
		dom.El("span.note").Text(text.ResultsParIs.Of(r.Par)),
	}
}
