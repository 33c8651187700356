package explore

import (
	"magicboard/app/internal/atlas"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/relabel"
)

// A pairsView shows why the puzzle's par is what it is.
type pairsView struct {
	still
	page *Page
	m    relabel.Map
}

// usual is the map shown until another is chosen.
func (v *pairsView) usual() relabel.Map {
	if v.page.strings.secret() {
		return relabel.Identity()
	}
	return v.page.strings.best
}

func (v *pairsView) open(k *keys) {
	v.m = v.usual()
	if m, given := k.digitMap(); given {
		v.m = m
	}
}

func (v *pairsView) write(a link.Address) link.Address {
	if v.m == v.usual() {
		return a
	}
	return a.With("map", v.m.String())
}

func (v *pairsView) set(m relabel.Map) {
	v.m = m
	v.page.follow()
	v.page.frame.Announce(v.sum(m))
}

func (v *pairsView) sum(m relabel.Map) string {
	cost, edits := m.Cost(), v.page.strings.pairs.Edits(m)
	if cost < 0 {
		return text.ExploreImpossible.String()
	}
	return text.ExploreSum.Of(cost, edits, cost+edits)
}

func (v *pairsView) lead() string { return text.ExplorePairsLead.String() }

func (v *pairsView) render() (picture, aside dom.Node) {
	p := v.page
	return dom.El("div.card", v.table(), v.key()), dom.Group{
		p.curtain(&p.strings.study, ""),
		v.sums(),
		p.puzzleCard(&p.strings.study, v.strings()),
	}
}

func (v *pairsView) table() dom.Node {
	digits := []byte(relabel.Identity().String())
	heading := func(scope string, digit byte) dom.Node {
		return dom.El("th", parts.Tile("span", digit)).Attr("scope", scope)
	}
	return dom.El("table.explore-pairs",
		dom.El("caption").Text(text.ExplorePairsCaption.String()),
		dom.El("thead", dom.El("tr", dom.El("td"), dom.Each(digits, func(_ int, to byte) dom.Node { return heading("col", to) }))),
		dom.El("tbody", dom.Each(digits, func(row int, from byte) dom.Node {
			return dom.El("tr", heading("row", from), dom.Each(digits, func(col int, _ byte) dom.Node { return v.cell(row+1, col+1) }))
		})),
	)
}

func (v *pairsView) cell(from, to int) dom.Node {
	s := &v.page.strings
	count, chosen := s.pairs[from-1][to-1], int(v.m[from-1]) == to
	best := !s.secret() && int(s.best[from-1]) == to
	label := text.ExplorePairCell.Of(from, to, count)
	if best {
		label += " (" + text.ExploreBestMap.String() + ")"
	}
	button := parts.Clickable(dom.El("button").Text(text.Number(count)), func() {
		v.m[from-1] = uint8(to)
		v.set(v.m)
	})
	return dom.El("td", button.Label(label).Bool("aria-pressed", chosen).Class("best", best).Class("empty", count == 0))
}

func (v *pairsView) key() dom.Node {
	return parts.Row(
		legend("chosen", text.ExploreChosenMap.String()),
		dom.If(!v.page.strings.secret(), legend("best", text.ExploreBestMap.String())))
}

func (v *pairsView) sums() dom.Node {
	s := &v.page.strings
	sum := func(id string, title text.Sentence, m relabel.Map) dom.Node {
		return dom.El("div", dom.El("h3").Text(title.String()), dom.El("p.explore-sum").ID(id).Text(v.sum(m)))
	}
	open := !s.secret()
	return dom.El("div.card",
		dom.If(open, sum("explore-par", text.ExploreParIs, s.best)),
		sum("explore-total", text.ExploreChosenMap, v.m),
		v.verdict(),
		parts.Row(
			v.page.linkTo(digitsAddress(v.m), "", text.ExploreSeeRelabels.String()),
			dom.If(open, parts.Button("", text.ExploreUseBest.String(), parts.When(v.m != s.best, func() { v.set(s.best) })))),
	)
}

func (v *pairsView) verdict() dom.Node {
	s := &v.page.strings
	switch over := v.m.Cost() + s.pairs.Edits(v.m) - s.par; {
	case v.m.Cost() < 0:
		return parts.Note(text.ExploreWhyImpossible.String())
	case s.secret():
		return nil
	case over == 0:
		return parts.Note(text.ExploreAtPar.String())
	default:
		return parts.Note(text.ExploreOverPar.Of(over))
	}
}

// strings draws the start, what the chosen map makes of it, and the goal.
func (v *pairsView) strings() dom.Node {
	g := v.page.strings.game
	row := func(caption text.Sentence, digits, wanted string) dom.Node {
		tiles := dom.El("span.explore-string", dom.Each([]byte(digits), func(i int, digit byte) dom.Node {
			return parts.Tile("span", digit).Class("wrong", digit != wanted[i])
		}))
		return captioned(caption.String(), tiles.Role("img").Label(parts.Spoken(digits, len(digits))))
	}
	return dom.Group{
		row(text.Start, g.Start, g.Start),
		row(text.ExploreAfterMap, atlas.Mapped(g.Start, v.m), g.Goal),
		row(text.Goal, g.Goal, g.Goal),
	}
}
