package view

// The two views that are a chart and the list of its open bar.

import (
	"slices"
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/explore/picture"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/board"
	"magicboard/solver/relabel"
)

// A charted view is one of the two.
type charted interface {
	with(explore.Chart) explore.View
	label(bar int) string // at its foot
	spoken(bar int) string
	item(i int) dom.Node // of the open page
}

type chartCard struct {
	setting
	title string
	chart explore.Chart
	of    charted
}

func (c chartCard) Render() *dom.Element {
	counts := c.chart.Counts
	most := slices.Max(counts)
	return panel(c.title, dom.El("div.explore-chart", dom.Each(counts, func(i, count int) dom.Node {
		bar := dom.El("button",
			dom.El("span.unseen").Text(c.of.spoken(i)),
			dom.El("b").Decorative().Text(c.of.label(i)),
			tint(dom.El("span.explore-bar"), i, len(counts)-1).Var("share", count*grid/most),
			dom.El("span").Decorative().Text(text.Number(count)))
		return parts.Clickable(bar, func() { c.open(i) }).Bool("aria-pressed", i == c.chart.Bar)
	})))
}

func (c chartCard) open(bar int) {
	c.to.say(c.of.with(c.chart.Open(bar)), c.of.spoken(bar))
	if c.onPage() {
		dom.AfterDraw(func() { browser.Reveal(c.to.idOf("list")) })
	}
}

// A listCard is the open page of the open bar's things.
type listCard chartCard

func (c listCard) Render() *dom.Element {
	things := dom.El("ul.explore-gallery")
	first, end := explore.OnPage(c.chart.Page, c.chart.Counts[c.chart.Bar])
	for i := range end - first {
		things.Add(c.of.item(i))
	}
	return panel(c.title, things, parts.Pager(c.chart.Page, c.chart.Pages(), func(page int) {
		c.to.say(c.of.with(c.chart.Turn(page)), text.PageOf.Of(page+1, c.chart.Pages()))
	})).ID(c.to.idOf("list"))
}

type distancesView struct {
	setting
	view explore.Distances
}

func (c distancesView) Render() *dom.Element {
	tree, chart := c.view.Tree, c.view.Chart
	title := c.spoken(chart.Bar)
	if chart.Bar == tree.Farthest() {
		title = text.ExploreHardest.Of(chart.Bar, tree.Counts[chart.Bar])
	}
	save := func() { saveDrawing("distances", picture.Distances(tree)) }
	return c.article(explore.DistancesKind,
		text.ExploreDistancesLead.Of(slices.Index(tree.Counts, slices.Max(tree.Counts)), tree.Farthest()),
		dom.Group{
			dom.Component(chartCard{c.setting, text.ExploreDistanceAxis.String(), chart, c}),
			parts.Row(c.saveButton(text.ExploreSaveChart, save)),
		},
		dom.Component(listCard{c.setting, title, chart, c}))
}

func (c distancesView) with(chart explore.Chart) explore.View {
	c.view.Chart = chart
	return c.view
}

func (distancesView) label(distance int) string { return strconv.Itoa(distance) }

func (c distancesView) spoken(distance int) string {
	return text.ExploreAtDistance.Of(distance, c.view.Tree.Counts[distance])
}

func (c distancesView) item(i int) dom.Node {
	b := c.view.Listed(i)
	return dom.El("li", mini(c.view.Board, b), dom.If(c.onPage() && c.view.Chart.Bar > 0, c.links(b))).Attr("data-board", b.String())
}

func (c distancesView) links(b board.Board) dom.Node {
	puzzle := c.view.Puzzle(c.view.Tree.Puzzle.Solved(), b)
	linkTo := func(label text.Sentence, a link.Address) dom.Node {
		return c.to.frame.Link(dom.El("a").Text(label.String()), a.String()).Label(text.Labelled.With(label.String(), b.String()))
	}
	return dom.El("span",
		linkTo(text.ExplorePlayShort, link.ToPuzzle(puzzle)),
		linkTo(text.ExploreMapTab, explore.OfGame(explore.MapKind, game.New(puzzle))))
}

type costsView struct {
	setting
	view explore.Costs
}

func (c costsView) Render() *dom.Element {
	chart, all := c.view.Chart, 0
	for _, count := range chart.Counts {
		all += count
	}
	return c.article(explore.CostsKind,
		text.ExploreCostsLead.Of(all-chart.Counts[diagram.Impossible], all, chart.Counts[diagram.MaxCost]),
		dom.Component(chartCard{c.setting, text.ExploreCostAxis.String(), chart, c}),
		dom.Component(listCard{c.setting, c.spoken(chart.Bar), chart, c}))
}

func (costsView) with(chart explore.Chart) explore.View { return explore.Costs{Chart: chart} }

func (costsView) label(cost int) string {
	if cost == diagram.Impossible {
		return "∞"
	}
	return strconv.Itoa(cost)
}

func (c costsView) spoken(cost int) string {
	if cost == diagram.Impossible {
		return text.ExploreNoCost.Of(c.view.Chart.Counts[cost])
	}
	return text.ExploreAtCost.Of(cost, c.view.Chart.Counts[cost])
}

func (c costsView) item(i int) dom.Node {
	m := c.view.Listed(i)
	shown := dom.Group{
		arrows(m, func(digit int) *dom.Element { return parts.Tile("span", byte('0'+digit)) }).Decorative(),
		dom.El("code").Text(m.String()),
	}
	if !c.onPage() {
		return dom.El("li", dom.El("div", shown))
	}
	return dom.El("li", c.to.frame.Link(dom.El("a", shown), digitsFragment(m)))
}

func digitsFragment(m relabel.Map) string { return explore.Address(explore.Digits{Map: m}).String() }
