package explore

import (
	"strconv"

	"magicboard/app/internal/atlas"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/relabel"
)

// swap exchanges 1 and 2 by way of 3.
var swap = relabel.Map{2, 1, 2, 4, 5, 6}

var mapsToTry = [...]struct {
	name *text.Sentence
	m    relabel.Map
}{
	{&text.ExploreIdentity, relabel.Map{1, 2, 3, 4, 5, 6}},
	{&text.ExploreChain, relabel.Map{2, 3, 4, 4, 5, 6}},
	{&text.ExploreSwap, swap},
	{&text.ExploreShuffle, relabel.Map{2, 3, 4, 5, 6, 1}},
	{&text.ExploreDearest, relabel.Map{2, 1, 4, 3, 6, 6}},
}

// A digitsView edits one digit map.
type digitsView struct {
	still
	page *Page
	m    relabel.Map
	from int // the digit whose arrow is being moved, or 0
}

func digitsAddress(m relabel.Map) link.Address {
	return onExplore(link.Address{}, "digits").With("map", m.String())
}

func (v *digitsView) open(k *keys) {
	v.m, v.from = swap, 0
	if m, given := k.digitMap(); given {
		v.m = m
	}
}

func (v *digitsView) write(a link.Address) link.Address {
	if v.m == swap {
		return a
	}
	return digitsAddress(v.m)
}

func (v *digitsView) set(m relabel.Map) {
	v.m, v.from = m, 0
	v.page.follow()
	v.page.frame.Announce(costOf(m))
}

func (v *digitsView) tap(digit int) {
	if v.from == 0 {
		v.from = digit
		v.page.frame.Announce(v.prompt())
		return
	}
	v.m[v.from-1] = uint8(digit)
	v.set(v.m)
}

func (v *digitsView) prompt() string {
	if v.from == 0 {
		return text.ExplorePickFrom.String()
	}
	return text.ExplorePickTo.Of(v.from)
}

func costOf(m relabel.Map) string {
	if m.Cost() < 0 {
		return text.ExploreImpossible.String()
	}
	return text.ExploreCost.Of(m.Cost())
}

func (v *digitsView) lead() string { return text.ExploreDigitsLead.String() }

func (v *digitsView) render() (picture, aside dom.Node) {
	return v.editor(), dom.Group{v.costCard(), swapCard()}
}

func (v *digitsView) editor() dom.Node {
	presets := parts.Row().Role("group").Label(text.ExploreTry.String())
	for _, preset := range mapsToTry {
		presets.Add(parts.Button("", preset.name.String(), func() { v.set(preset.m) }).Bool("aria-pressed", v.m == preset.m))
	}
	return dom.El("div.card.explore-editor",
		dom.El("p").Text(v.prompt()),
		arrows(v.m, func(digit int) *dom.Element {
			return parts.Clickable(parts.Tile("button", byte('0'+digit)), func() { v.tap(digit) }).
				Label(text.ExploreBecomes.Of(digit, int(v.m[digit-1]))).Bool("aria-pressed", digit == v.from)
		}),
		presets,
	)
}

func (v *digitsView) costCard() dom.Node {
	why, steps := text.ExploreAnatomy.Of(atlas.Anatomy(v.m)), v.m.Steps()
	if v.m.Cost() < 0 {
		// Show what the plainest first relabel does.
		first := 0
		for int(v.m[first]) == first+1 {
			first++
		}
		why, steps = text.ExploreWhyImpossible.String(), []relabel.Step{{From: first + 1, To: int(v.m[first])}}
	}
	return panel(costOf(v.m), dom.El("p").Text(why), run(relabel.Identity().String(), steps)).ID("explore-cost")
}

func swapCard() dom.Node {
	return panel(text.ExploreSwapTitle.String(), dom.El("div.explore-pair",
		dom.El("div", run("12", []relabel.Step{{From: 1, To: 2}, {From: 2, To: 1}}), parts.Note(text.ExploreSwapInTwo.String())),
		dom.El("div", run("12", swap.Steps()), parts.Note(text.ExploreSwapSpare.String())),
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
