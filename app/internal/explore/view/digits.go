package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/relabel"
)

var mapsToTry = []struct {
	name text.Sentence
	m    relabel.Map
}{
	{text.ExploreIdentity, relabel.Map{1, 2, 3, 4, 5, 6}},
	{text.ExploreChain, relabel.Map{2, 3, 4, 4, 5, 6}},
	{text.ExploreSwap, explore.Swap},
	{text.ExploreShuffle, relabel.Map{2, 3, 4, 5, 6, 1}},
	{text.ExploreDearest, relabel.Map{2, 1, 4, 3, 6, 6}},
}

type digitsView struct {
	app.Compo
	Setting
	View explore.Digits
}

func (c *digitsView) Render() app.UI {
	aside := []app.UI{c.costCard(), app.If(c.onPage(), swapCard())}
	return c.article(explore.DigitsKind, text.ExploreDigitsLead.String(), []app.UI{c.editor()}, aside)
}

func (c *digitsView) editor() app.UI {
	return app.Div().Class("card", "explore-editor").Body(
		app.P().Text(prompt(c.View)),
		arrows(c.View.Map, c.digit),
		ui.Row(app.Range(mapsToTry).Slice(c.preset)).Role("group").Aria("label", text.ExploreTry.String()),
	)
}

func (c *digitsView) digit(digit int) app.UI {
	tap := func(app.Context, app.Event) { c.show(latest(c.viewer, c.View).Tap(digit)) }
	return ui.TileButton(byte('0'+digit)).Class("explore-placed").Attr("style", position(digitPlace(digit))).
		Aria("label", text.ExploreBecomes.Of(digit, int(c.View.Map[digit-1]))).Aria("pressed", digit == c.View.From).
		OnClick(tap, digit)
}

func (c *digitsView) preset(i int) app.UI {
	preset := mapsToTry[i]
	choose := func(app.Context, app.Event) { c.show(explore.Digits{Map: preset.m}) }
	return app.Button().Type("button").Class("button").Aria("pressed", c.View.Map == preset.m).Text(preset.name.String()).OnClick(choose, i)
}

func (c *digitsView) show(d explore.Digits) {
	if d.From != 0 {
		c.viewer.say(d, prompt(d))
	} else {
		c.viewer.say(d, costOf(d.Map))
	}
}

func prompt(d explore.Digits) string {
	if d.From == 0 {
		return text.ExplorePickFrom.String()
	}
	return text.ExplorePickTo.Of(d.From)
}

func costOf(m relabel.Map) string {
	if m.Cost() < 0 {
		return text.ExploreImpossible.String()
	}
	return text.ExploreCost.Of(m.Cost())
}

func (c *digitsView) costCard() app.UI {
	m := c.View.Map
	why := text.ExploreAnatomy.Of(diagram.Anatomy(m))
	if m.Cost() < 0 {
		why = text.ExploreWhyImpossible.String()
	}
	return panel(costOf(m), app.P().Text(why), run(relabel.Identity().String(), c.View.Steps())).ID(c.idOf("cost"))
}

func swapCard() app.UI {
	inTwo := []relabel.Step{{From: 1, To: 2}, {From: 2, To: 1}}
	return panel(text.ExploreSwapTitle.String(), app.Div().Class("explore-pair").Body(
		app.Div().Body(run("12", inTwo), ui.Note(text.ExploreSwapInTwo.String())),
		app.Div().Body(run("12", explore.Swap.Steps()), ui.Note(text.ExploreSwapSpare.String())),
	))
}

// run draws a string, and what each relabel in turn makes of it.
func run(digits string, steps []relabel.Step) app.UI {
	rows := []app.UI{app.Li().Body(app.Span(), ui.Mini(digits, len(digits)))}
	for _, step := range steps {
		// A relabel applies to any string.
		digits, _ = step.Apply(digits)
		name := app.Span().Role("img").Aria("label", text.RelabelStep.Of(step.From, step.To)).
			Text(strconv.Itoa(step.From) + " → " + strconv.Itoa(step.To))
		rows = append(rows, app.Li().Body(name, ui.Mini(digits, len(digits))))
	}
	return app.Ol().Class("explore-run").Body(rows...)
}
