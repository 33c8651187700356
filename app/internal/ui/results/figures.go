package results

import (
	"slices"

	"magicboard/app/internal/game"
	store "magicboard/app/internal/store/legacy"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// chart is a list of labels and counts with a bar behind each, so it is its own text equivalent.
func (p *Page) chart() dom.Node {
	counts := p.summary.ByBand[:]
	most := max(1, slices.Max(counts))
	bars := dom.Each(counts, func(band, count int) dom.Node {
		return dom.El("div",
			dom.El("dt").Text(bandName(band)),
			dom.El("dd",
				dom.El("span.results-bar").Var("percent", (100*count+most-1)/most),
				dom.El("span").Text(text.ResultsGameCount.Of(count)),
			),
		).Int("data-tile", [len(store.Bands)]int{4, 5, 3, 2, 1}[band])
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
	case len(store.Bands) - 1:
		return text.ResultsLastBand.Of(store.Bands[band])
	}
	return text.ResultsBand.Of(store.Bands[band], store.Bands[band+1]-1)
}

func (p *Page) bestByLevel() dom.Node {
	headings := []text.Sentence{text.Difficulty, text.ResultsSolved, text.ResultsAtPar, text.ResultsBest}
	return parts.Card(text.ResultsByLevel.String(), dom.El("table.results-levels",
		dom.El("thead", dom.El("tr", dom.Each(headings, func(_ int, heading text.Sentence) dom.Node {
			return dom.El("th").Attr("scope", "col").Text(heading.String())
		}))),
		dom.El("tbody", dom.Each(game.Levels, p.levelRow)),
	))
}

func (p *Page) levelRow(_ int, level game.Level) dom.Node {
	tally := p.summary.ByLevel[level]
	return dom.El("tr",
		dom.El("th").Attr("scope", "row").Text(text.Levels[level].String()),
		dom.El("td").Text(text.Number(tally.Solved)),
		dom.El("td").Text(text.Number(tally.AtPar)),
		dom.El("td", p.best(tally.Best)),
	)
}

func (p *Page) best(r *store.Result) dom.Node {
	if r == nil {
		return dom.El("span.note").Text(text.ResultsNoBest.String())
	}
	return dom.Group{
		p.frame.Link(dom.El("a").Text(text.MovesCounted.Of(r.Moves)), r.Puzzle),
		dom.Text(" "),
		dom.El("span.note").Text(text.ResultsParIs.Of(r.Par)),
	}
}
