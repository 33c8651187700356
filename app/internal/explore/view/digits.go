package view

import (
	"strconv"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/relabel"
)

var mapsToTry = [...]struct {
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
	setting
	view explore.Digits
}

func (c digitsView) Render() *dom.Element {
	return c.article(explore.DigitsKind, text.ExploreDigitsLead.String(),
		dom.Component(digitsEditor{c.to, c.view}),
		dom.Component(costCard{c.to.idOf("cost"), c.view.Map}),
		dom.If(c.onPage(), dom.Component(swapCard{})))
}

type digitsEditor struct {
	to   *viewer
	view explore.Digits
}

func (c digitsEditor) Render() *dom.Element {
	d := c.view
	presets := parts.Row().Role("group").Label(text.ExploreTry.String())
	for _, preset := range mapsToTry {
		presets.Add(parts.Button("", preset.name.String(), func() { c.show(explore.Digits{Map: preset.m}) }).Bool("aria-pressed", d.Map == preset.m))
	}
	return dom.El("div.card.explore-editor",
		dom.El("p").Text(prompt(d)),
		arrows(d.Map, func(digit int) *dom.Element {
			return parts.Clickable(parts.Tile("button", byte('0'+digit)), func() { c.show(d.Tap(digit)) }).
				Label(text.ExploreBecomes.Of(digit, int(d.Map[digit-1]))).Bool("aria-pressed", digit == d.From)
		}),
		presets,
	)
}

func (c digitsEditor) show(d explore.Digits) {
	if d.From != 0 {
		c.to.say(d, prompt(d))
	} else {
		c.to.say(d, costOf(d.Map))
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

type costCard struct {
	id string
	m  relabel.Map
}

func (c costCard) Render() *dom.Element {
	why := text.ExploreAnatomy.Of(diagram.Anatomy(c.m))
	if c.m.Cost() < 0 {
		why = text.ExploreWhyImpossible.String()
	}
	return panel(costOf(c.m), dom.El("p").Text(why), run(relabel.Identity().String(), explore.Digits{Map: c.m}.Steps())).ID(c.id)
}

type swapCard struct{}

func (swapCard) Render() *dom.Element {
	return panel(text.ExploreSwapTitle.String(), dom.El("div.explore-pair",
		dom.El("div", run("12", []relabel.Step{{From: 1, To: 2}, {From: 2, To: 1}}), parts.Note(text.ExploreSwapInTwo.String())),
		dom.El("div", run("12", explore.Swap.Steps()), parts.Note(text.ExploreSwapSpare.String())),
	))
}

// run draws a string, and what each relabel in turn makes of it.
func run(digits string, steps []relabel.Step) dom.Node {
	rows := dom.El("ol.explore-run", dom.El("li", dom.El("span"), parts.Mini(digits, len(digits))))
	for _, step := range steps {
		// A relabel applies to any string.
		digits, _ = step.Apply(digits)
		name := dom.El("span").Text(strconv.Itoa(step.From) + " → " + strconv.Itoa(step.To))
		rows.Add(dom.El("li", name.Role("img").Label(text.RelabelStep.Of(step.From, step.To)), parts.Mini(digits, len(digits))))
	}
	return rows
}
