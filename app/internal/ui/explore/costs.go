package explore

import (
	"strconv"
	"strings"

	"magicboard/app/internal/atlas"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// noCost is how links spell the cost of a map that cannot be made.
const noCost = "none"

// A costsView counts the digit maps at each cost.
type costsView struct {
	still
	page   *Page
	census *atlas.Census
	counts []int
	bar    openBar
}

func (v *costsView) open(k *keys) {
	if v.census == nil {
		v.census = atlas.NewCensus()
		for _, maps := range v.census {
			v.counts = append(v.counts, len(maps))
		}
	}
	cost := atlas.Impossible
	if !strings.EqualFold(k.Get("cost"), noCost) {
		cost = k.number("cost", 0, atlas.MaxCost, atlas.MaxCost)
	}
	v.bar.open(k, cost, v.counts)
}

func (v *costsView) write(a link.Address) link.Address {
	a = withNumber(a, "cost", v.bar.index, atlas.MaxCost)
	if v.bar.index == atlas.Impossible {
		a = a.With("cost", noCost)
	}
	return withNumber(a, "page", v.bar.page+1, 1)
}

func (v *costsView) lead() string {
	all := 0
	for _, count := range v.counts {
		all += count
	}
	return text.ExploreCostsLead.Of(all-v.counts[atlas.Impossible], all, v.counts[atlas.MaxCost])
}

func (v *costsView) spoken(cost int) string {
	if cost == atlas.Impossible {
		return text.ExploreNoCost.Of(v.counts[cost])
	}
	return text.ExploreAtCost.Of(cost, v.counts[cost])
}

func costLabel(cost int) string {
	if cost == atlas.Impossible {
		return "∞"
	}
	return strconv.Itoa(cost)
}

func (v *costsView) render() (picture, aside dom.Node) {
	cost := v.bar.index
	bars := chart{text.ExploreCostAxis.String(), v.counts, cost, costLabel, v.spoken, v.bar.chooser(v.page, v.spoken)}
	return bars.render(), v.bar.list(v.page, v.spoken(cost), v.counts[cost], v.mapItem)
}

func (v *costsView) mapItem(i int) dom.Node {
	m := v.census[v.bar.index][i]
	picture := arrows(m, func(digit int) *dom.Element { return parts.Tile("span", byte('0'+digit)) }).Decorative()
	return dom.El("li", v.page.frame.Link(dom.El("a", picture, dom.El("code").Text(m.String())), digitsAddress(m).String()))
}
