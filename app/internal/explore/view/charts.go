package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/explore/picture"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/board"
	"magicboard/solver/relabel"
)

// The two views that are a chart and the list of its open bar.

// A charted view is one of the two.
type charted interface {
	chart() explore.Chart
	with(explore.Chart) explore.View
	label(bar int) string // at its foot
	spoken(bar int) string
	item(i int) app.UI // of the open page
}

func (s Setting) chartCard(title string, of charted) app.UI {
	bars := app.Range(of.chart().Counts).Slice(func(bar int) app.UI { return s.bar(of, bar) })
	return panel(title, app.Div().Class("explore-chart").Body(bars))
}

func (s Setting) bar(of charted, bar int) app.UI {
	counts := of.chart().Counts
	open := func(app.Context, app.Event) {
		s.viewer.say(of.with(of.chart().Open(bar)), of.spoken(bar))
		if s.onPage() {
			s.viewer.ctx.Defer(func(app.Context) { browser.Reveal(s.idOf("list")) })
		}
	}
	// A bar has its ring's colours on the map.
	length := app.Span().Class("explore-bar").
		Style("--day", diagram.Day.Ring(bar, len(counts)-1).Hex()).
		Style("--night", diagram.Night.Ring(bar, len(counts)-1).Hex()).
		Style(ui.Var("share", counts[bar]*grid/slices.Max(counts)))
	return app.Button().Type("button").Aria("pressed", bar == of.chart().Bar).OnClick(open, bar).Body(
		app.Span().Class("unseen").Text(of.spoken(bar)),
		app.B().Aria("hidden", true).Text(of.label(bar)),
		length,
		app.Span().Aria("hidden", true).Text(text.Number(counts[bar])),
	)
}

// listCard is the open page of the open bar's things.
func (s Setting) listCard(title string, of charted) app.UI {
	chart := of.chart()
	first, end := explore.OnPage(chart.Page, chart.Counts[chart.Bar])
	things := make([]app.UI, end-first)
	for i := range things {
		things[i] = of.item(i)
	}
	pager := &ui.Pager{Page: chart.Page, Pages: chart.Pages(), OnTurn: func(page int) {
		s.viewer.say(of.with(chart.Turn(page)), text.PageOf.Of(page+1, chart.Pages()))
	}}
	return panel(title, app.Ul().Class("explore-gallery").Body(things...), pager).ID(s.idOf("list"))
}

type distancesView struct {
	app.Compo
	Setting
	View explore.Distances
}

func (c *distancesView) Render() app.UI {
	tree, bar := c.View.Tree, c.View.Chart.Bar
	title := c.spoken(bar)
	if bar == tree.Farthest() {
		title = text.ExploreHardest.Of(bar, tree.Counts[bar])
	}
	commonest := slices.Index(tree.Counts, slices.Max(tree.Counts))
	chart := []app.UI{
		c.chartCard(text.ExploreDistanceAxis.String(), c),
		ui.Row(c.saveButton(text.ExploreSaveChart, func() { saveDrawing("distances", picture.Distances(tree)) })),
	}
	return c.article(explore.DistancesKind, text.ExploreDistancesLead.Of(commonest, tree.Farthest()), chart, []app.UI{c.listCard(title, c)})
}

func (c *distancesView) chart() explore.Chart { return c.View.Chart }

func (c *distancesView) with(chart explore.Chart) explore.View {
	return explore.Distances{Board: c.View.Board, Chart: chart}
}

func (*distancesView) label(distance int) string { return strconv.Itoa(distance) }

func (c *distancesView) spoken(distance int) string {
	return text.ExploreAtDistance.Of(distance, c.View.Tree.Counts[distance])
}

func (c *distancesView) item(i int) app.UI {
	b := c.View.Listed(i)
	return app.Li().DataSet("board", b.String()).Body(
		mini(c.View.Board, b),
		app.If(c.onPage() && c.View.Chart.Bar > 0, c.links(b)),
	)
}

func (c *distancesView) links(b board.Board) app.UI {
	puzzle := c.View.Puzzle(c.View.Tree.Puzzle.Solved(), b)
	linkTo := func(label text.Sentence, a link.Address) app.UI {
		return c.viewer.frame.Link(a.String()).Aria("label", text.Labelled.With(label.String(), b.String())).Text(label.String())
	}
	return app.Span().Body(
		linkTo(text.ExplorePlayShort, link.ToPuzzle(puzzle)),
		linkTo(text.ExploreMapTab, explore.OfGame(explore.MapKind, game.New(puzzle))),
	)
}

type costsView struct {
	app.Compo
	Setting
	View explore.Costs
}

func (c *costsView) Render() app.UI {
	counts, all := c.View.Chart.Counts, 0
	for _, count := range counts {
		all += count
	}
	lead := text.ExploreCostsLead.Of(all-counts[diagram.Impossible], all, counts[diagram.MaxCost])
	chart := c.chartCard(text.ExploreCostAxis.String(), c)
	list := c.listCard(c.spoken(c.View.Chart.Bar), c)
	return c.article(explore.CostsKind, lead, []app.UI{chart}, []app.UI{list})
}

func (c *costsView) chart() explore.Chart { return c.View.Chart }

func (*costsView) with(chart explore.Chart) explore.View { return explore.Costs{Chart: chart} }

func (*costsView) label(cost int) string {
	if cost == diagram.Impossible {
		return "∞"
	}
	return strconv.Itoa(cost)
}

func (c *costsView) spoken(cost int) string {
	count := c.View.Chart.Counts[cost]
	if cost == diagram.Impossible {
		return text.ExploreNoCost.Of(count)
	}
	return text.ExploreAtCost.Of(cost, count)
}

func (c *costsView) item(i int) app.UI {
	m := c.View.Listed(i)
	drawn := arrows(m, func(digit int) app.UI { return placed(ui.Tile(byte('0'+digit)), digitPlace(digit)) })
	shown := []app.UI{drawn.Aria("hidden", true), app.Code().Text(m.String())}
	if !c.onPage() {
		return app.Li().Body(app.Div().Body(shown...))
	}
	return app.Li().Body(c.viewer.frame.Link(digitsFragment(m)).Body(shown...))
}

func digitsFragment(m relabel.Map) string { return explore.Address(explore.Digits{Map: m}).String() }
