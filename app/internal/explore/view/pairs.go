package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/relabel"
)

type pairsView struct {
	app.Compo
	Setting
	View explore.Pairs
}

func (c *pairsView) Render() app.UI {
	picture := []app.UI{c.fields(), c.table()}
	aside := []app.UI{c.curtain(c.View.About()), c.sumsCard(), c.stringsCard()}
	return c.article(explore.PairsKind, text.ExplorePairsLead.String(), picture, aside)
}

func (c *pairsView) latest() explore.Pairs { return latest(c.viewer, c.View) }

func (c *pairsView) show(p explore.Pairs) { c.viewer.say(p, sumOf(p.Strings, p.Map)) }

func sumOf(s *explore.Strings, m relabel.Map) string {
	cost, edits := m.Cost(), s.Counts.Edits(m)
	if cost < 0 {
		return text.ExploreImpossible.String()
	}
	return text.ExploreSum.Of(cost, edits, cost+edits)
}

func (c *pairsView) fields() app.UI {
	return app.Div().Class("card", "explore-fields").Body(
		c.field("start", text.Start, c.View.Draft.Start, func(start string) { c.typed(start, c.latest().Draft.Goal) }),
		c.field("goal", text.Goal, c.View.Draft.Goal, func(goal string) { c.typed(c.latest().Draft.Start, goal) }),
	)
}

func (c *pairsView) field(key string, label text.Sentence, value string, typed func(string)) app.UI {
	message := ""
	if fault := c.View.Draft.Fault; fault != nil && fault.Key == key {
		message = fieldFault(fault)
	}
	box := &ui.TextBox{ID: c.idOf(key), Value: value, InputMode: "numeric", OnInput: typed}
	return ui.CheckedField(label.String(), box, message, false)
}

func (c *pairsView) typed(start, goal string) {
	c.viewer.show(c.latest().Type(start, goal, c.viewer.owner.secret))
}

func fieldFault(e *link.Error) string {
	switch e.Kind {
	case link.MissingKey:
		return text.ExploreTypeDigits.String()
	case link.TooManyDigits:
		return text.TooManyDigits.Of(e.Got, relabelgame.MaxDigits)
	}
	return text.Fault(e.Cause)
}

func (c *pairsView) table() app.UI {
	digits := []byte(relabel.Identity().String())
	heading := func(scope string, i int) app.UI { return app.Th().Scope(scope).Body(ui.Tile(digits[i])) }
	row := func(from int) app.UI {
		cells := app.Range(digits).Slice(func(to int) app.UI { return c.cell(from+1, to+1) })
		return app.Tr().Body(heading("row", from), cells)
	}
	return app.Div().Class("card", "explore-count").Body(
		app.Table().Class("explore-pairs").Body(
			app.Caption().Text(text.ExplorePairsCaption.String()),
			app.THead().Body(app.Tr().Body(app.Td(), app.Range(digits).Slice(func(to int) app.UI { return heading("col", to) }))),
			app.TBody().Body(app.Range(digits).Slice(row)),
		),
		ui.Row(
			legend("chosen", text.ExploreChosenMap.String()),
			app.If(!c.View.Hidden(), legend("best", text.ExploreBestMap.String())),
		),
	)
}

func (c *pairsView) cell(from, to int) app.UI {
	p := c.View
	count := p.Counts[from-1][to-1]
	chosen := int(p.Map[from-1]) == to
	best := !p.Hidden() && int(p.Best[from-1]) == to
	label := text.ExplorePairCell.Of(from, to, count)
	if best {
		label += " (" + text.ExploreBestMap.String() + ")"
	}
	send := func(app.Context, app.Event) { c.show(c.latest().Send(from, to)) }
	button := app.Button().Type("button").Class(ui.ClassIf("best", best), ui.ClassIf("empty", count == 0)).
		Aria("label", label).Aria("pressed", chosen).Text(text.Number(count)).OnClick(send, from, to)
	return app.Td().Body(button)
}

func (c *pairsView) sumsCard() app.UI {
	p := c.View
	sum := func(part string, title text.Sentence, m relabel.Map) app.UI {
		return app.Div().Body(app.H3().Text(title.String()), app.P().ID(c.idOf(part)).Class("explore-sum").Text(sumOf(p.Strings, m)))
	}
	useBest := &ui.Button{Label: text.ExploreUseBest.String(), Disabled: p.Map == p.Best, OnClick: func() { c.show(p.Choose(p.Best)) }}
	return app.Div().Class("card", "explore-sums").Body(
		ui.If(!p.Hidden(), sum("par", text.ExploreParIs, p.Best)),
		sum("total", text.ExploreChosenMap, p.Map),
		c.verdict(),
		ui.Row(c.linkTo(digitsFragment(p.Map), "", text.ExploreSeeRelabels.String()), app.If(!p.Hidden(), useBest)),
	)
}

func (c *pairsView) verdict() app.UI {
	p := c.View
	overPar := p.Map.Cost() + p.Counts.Edits(p.Map) - p.Par
	switch {
	case p.Map.Cost() < 0:
		return ui.Note(text.ExploreWhyImpossible.String())
	case p.Hidden():
		return app.Text("")
	case overPar == 0:
		return ui.Note(text.ExploreAtPar.String())
	}
	return ui.Note(text.ExploreOverPar.Of(overPar))
}

// stringsCard is the start, what the chosen map makes of it, and the goal.
func (c *pairsView) stringsCard() app.UI {
	g := c.View.Game
	return c.puzzlePanel(c.View.About(),
		captioned(text.Start.String(), digitString(g.Start, g.Start)),
		captioned(text.ExploreAfterMap.String(), digitString(diagram.Mapped(g.Start, c.View.Map), g.Goal)),
		captioned(text.Goal.String(), digitString(g.Goal, g.Goal)),
	)
}

// digitString marks the places that differ from those wanted.
func digitString(digits, wanted string) app.UI {
	tiles := app.Range([]byte(digits)).Slice(func(i int) app.UI {
		return ui.Tile(digits[i]).Class(ui.ClassIf("wrong", digits[i] != wanted[i]))
	})
	return app.Span().Class("explore-string").Role("img").Aria("label", ui.Spoken(digits, len(digits))).Body(tiles)
}
