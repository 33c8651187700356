package view

import (
	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/relabel"
)

type pairsView struct {
	setting
	view explore.Pairs
}

func (c pairsView) Render() *dom.Element {
	return c.article(explore.PairsKind, text.ExplorePairsLead.String(),
		dom.Group{dom.Component(stringFields{c.to, c.view.Draft}), dom.Component(pairsTable(c))},
		c.curtain(c.view.About()),
		dom.Component(sumsCard(c)),
		dom.Component(stringsCard(c)))
}

func (v *viewer) showPairs(p explore.Pairs) { v.say(p, sumOf(p.Strings, p.Map)) }

func sumOf(s *explore.Strings, m relabel.Map) string {
	cost, edits := m.Cost(), s.Counts.Edits(m)
	if cost < 0 {
		return text.ExploreImpossible.String()
	}
	return text.ExploreSum.Of(cost, edits, cost+edits)
}

type stringFields struct {
	to    *viewer
	draft explore.Draft
}

func (c stringFields) Render() *dom.Element {
	d := c.draft
	field := func(key string, label text.Sentence, value string, typed func(string)) dom.Node {
		id, fault := c.to.idOf(key), ""
		if d.Fault != nil && d.Fault.Key == key {
			fault = fieldFault(d.Fault)
		}
		return parts.CheckedField(id, label.String(), parts.TextBox(id, value, typed).Attr("inputmode", "numeric"), fault, false)
	}
	return dom.El("div.card.explore-fields",
		field("start", text.Start, d.Start, func(start string) { c.typed(start, d.Goal) }),
		field("goal", text.Goal, d.Goal, func(goal string) { c.typed(d.Start, goal) }))
}

func (c stringFields) typed(start, goal string) {
	c.to.show(c.to.view.(explore.Pairs).Type(start, goal, c.to.owner.secret))
}

func fieldFault(e *link.Error) string {
	switch e.Kind {
	case link.MissingKey:
		return text.ExploreTypeDigits.String()
	case link.TooManyDigits:
		return text.TooManyDigits.Of(e.Got, game.MaxDigits)
	}
	return text.Fault(e.Cause)
}

type pairsTable pairsView

func (c pairsTable) Render() *dom.Element {
	digits := []byte(relabel.Identity().String())
	heading := func(scope string, digit byte) dom.Node {
		return dom.El("th", parts.Tile("span", digit)).Attr("scope", scope)
	}
	return dom.El("div.card.explore-count",
		dom.El("table.explore-pairs",
			dom.El("caption").Text(text.ExplorePairsCaption.String()),
			dom.El("thead", dom.El("tr", dom.El("td"), dom.Each(digits, func(_ int, to byte) dom.Node { return heading("col", to) }))),
			dom.El("tbody", dom.Each(digits, func(row int, from byte) dom.Node {
				return dom.El("tr", heading("row", from), dom.Each(digits, func(col int, _ byte) dom.Node { return c.cell(row+1, col+1) }))
			}))),
		parts.Row(
			legend("chosen", text.ExploreChosenMap.String()),
			dom.If(!c.view.Hidden(), legend("best", text.ExploreBestMap.String()))),
	)
}

func (c pairsTable) cell(from, to int) dom.Node {
	p := c.view
	count, chosen := p.Counts[from-1][to-1], int(p.Map[from-1]) == to
	best := !p.Hidden() && int(p.Best[from-1]) == to
	label := text.ExplorePairCell.Of(from, to, count)
	if best {
		label += " (" + text.ExploreBestMap.String() + ")"
	}
	button := parts.Clickable(dom.El("button").Text(text.Number(count)), func() { c.to.showPairs(p.Send(from, to)) })
	return dom.El("td", button.Label(label).Bool("aria-pressed", chosen).Class("best", best).Class("empty", count == 0))
}

type sumsCard pairsView

func (c sumsCard) Render() *dom.Element {
	p := c.view
	sum := func(part string, title text.Sentence, m relabel.Map) dom.Node {
		return dom.El("div", dom.El("h3").Text(title.String()), dom.El("p.explore-sum").ID(c.to.idOf(part)).Text(sumOf(p.Strings, m)))
	}
	useBest := parts.When(p.Map != p.Best, func() { c.to.showPairs(p.Choose(p.Best)) })
	return dom.El("div.card.explore-sums",
		dom.If(!p.Hidden(), sum("par", text.ExploreParIs, p.Best)),
		sum("total", text.ExploreChosenMap, p.Map),
		c.verdict(),
		parts.Row(
			c.linkTo(digitsFragment(p.Map), "", text.ExploreSeeRelabels.String()),
			dom.If(!p.Hidden(), parts.Button("", text.ExploreUseBest.String(), useBest))),
	)
}

func (c sumsCard) verdict() dom.Node {
	p := c.view
	switch over := p.Map.Cost() + p.Counts.Edits(p.Map) - p.Par; {
	case p.Map.Cost() < 0:
		return parts.Note(text.ExploreWhyImpossible.String())
	case p.Hidden():
		return nil
	case over == 0:
		return parts.Note(text.ExploreAtPar.String())
	default:
		return parts.Note(text.ExploreOverPar.Of(over))
	}
}

// A stringsCard is the start, what the chosen map makes of it, and the goal.
type stringsCard pairsView

func (c stringsCard) Render() *dom.Element {
	g := c.view.Game
	row := func(caption text.Sentence, digits, wanted string) dom.Node {
		tiles := dom.El("span.explore-string", dom.Each([]byte(digits), func(i int, digit byte) dom.Node {
			return parts.Tile("span", digit).Class("wrong", digit != wanted[i])
		}))
		return captioned(caption.String(), tiles.Role("img").Label(parts.Spoken(digits, len(digits))))
	}
	return c.puzzlePanel(c.view.About(),
		row(text.Start, g.Start, g.Start),
		row(text.ExploreAfterMap, diagram.Mapped(g.Start, c.view.Map), g.Goal),
		row(text.Goal, g.Goal, g.Goal))
}
