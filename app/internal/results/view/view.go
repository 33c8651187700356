package view

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/results"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
)

type pageView struct {
	results.Shown
	atRisk bool
	report report
	to     *Page
}

func (v pageView) Render() *dom.Element {
	return dom.El("div.results",
		dom.El("h1").Text(text.ResultsTab.String()),
		dom.If(v.Damaged+v.Newer > 0, dom.Component(unreadableView{v.Damaged, v.Newer})),
		v.opening(),
		dom.If(v.atRisk && v.Totals.Streak > 0, dom.El("p.results-warning").ID("results-at-risk").Text(text.ResultsAtRisk.String())),
		dom.If(v.Unfinished.Pages > 0, dom.Component(listView{v.Unfinished, false, v.to})),
		dom.If(v.Totals.Solved > 0, dom.El("div.results-figures",
			v.filter(),
			dom.El("div.results-pair",
				dom.Component(chartView{v.Figures.ByBand}),
				dom.Component(levelsView{v.Figures.ByLevel, v.to.frame}),
			),
			dom.Component(listView{v.Results, true, v.to}),
		)),
		dom.Component(transferView{v.report, &v.to.transfer}),
	)
}

func (v pageView) opening() dom.Node {
	switch {
	case !v.Ready:
		return dom.El("p.note.results-reading").Role("status").Text(text.ResultsReading.String())
	case v.Totals.Solved == 0:
		return dom.Component(emptyView{v.to.frame})
	}
	return dom.El("div.results-pair", dom.Component(totalsView{v.Totals}), dom.Component(weekView{v.Week, v.to.frame}))
}

func (v pageView) filter() dom.Node {
	options := []parts.Option{
		{Label: text.All.String()},
		{Value: string(link.Board), Label: text.BoardTab.String()},
		{Value: string(link.Relabel), Label: text.RelabelTab.String()},
	}
	return parts.Switch(text.ResultsShow.String(), string(v.Filter), options, func(value string) {
		v.to.change(func(s *results.State) { s.Filter, s.ResultsPage = link.Page(value), 0 })
	}).ID("results-filter")
}

type emptyView struct{ frame *frame.Frame }

func (v emptyView) Render() *dom.Element {
	classic := game.Classic()
	return dom.El("section.card.results-empty",
		parts.Mini(classic.Solved().String(), classic.Cols()).Decorative(),
		dom.El("h2").Text(text.ResultsNone.String()),
		dom.El("p").Text(text.ResultsNoneHelp.String()),
		parts.Row(
			dailyButton(v.frame),
			v.frame.Link(dom.El("a.button").Text(text.ResultsPlayBoard.String()), link.Address{Page: link.Board}.String()),
		),
		dom.El("dl.results-no-streak", dom.El("dt").Text(text.ResultsStreak.String()), streakFigure(0)),
	)
}

// unreadableView is the word about stored data that is damaged or too new.
type unreadableView struct{ damaged, newer int }

func (v unreadableView) Render() *dom.Element {
	return dom.El("div.results-warning",
		dom.If(v.damaged > 0, dom.El("p").Text(text.ResultsDamaged.Of(v.damaged))),
		dom.If(v.newer > 0, dom.El("p").Text(text.ResultsNewer.Of(v.newer))),
		dom.El("p").Text(text.ResultsLeftAlone.String()),
	).ID("results-unreadable").Role("alert")
}
