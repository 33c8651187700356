package explore

import (
	"slices"
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// A distancesView counts the boards at each distance from the solved one.
type distancesView struct {
	still
	page *Page
	bar  openBar
}

// An openBar is the chosen bar of a chart, and the page of its list.
type openBar struct{ index, page int }

const barListID = "explore-list"

func (b *openBar) open(k *keys, index int, counts []int) {
	b.index, b.page = index, k.number("page", 1, pageCount(counts[index]), 1)-1
}

func (b *openBar) chooser(p *Page, spoken func(bar int) string) func(int) {
	return func(index int) {
		*b = openBar{index: index}
		p.follow()
		p.frame.Announce(spoken(index))
		dom.AfterDraw(func() { browser.Reveal(barListID) })
	}
}

// list draws the open page of the bar's things.
func (b *openBar) list(p *Page, title string, things int, draw func(i int) dom.Node) dom.Node {
	return panel(title,
		dom.El("ul.explore-gallery", eachOnPage(b.page, things, draw)),
		parts.Pager(b.page, pageCount(things), func(page int) {
			b.page = page
			p.follow()
			p.frame.Announce(text.PageOf.Of(page+1, pageCount(things)))
		}),
	).ID(barListID)
}

func (v *distancesView) open(k *keys) {
	tree := v.page.boards.tree
	v.bar.open(k, k.number("depth", 0, tree.Farthest(), tree.Farthest()), tree.Counts)
}

func (v *distancesView) write(a link.Address) link.Address {
	return withNumber(withNumber(a, "depth", v.bar.index, v.page.boards.tree.Farthest()), "page", v.bar.page+1, 1)
}

func (v *distancesView) lead() string {
	tree := v.page.boards.tree
	return text.ExploreDistancesLead.Of(slices.Index(tree.Counts, slices.Max(tree.Counts)), tree.Farthest())
}

func (v *distancesView) render() (picture, aside dom.Node) {
	tree := v.page.boards.tree
	spoken := func(distance int) string { return text.ExploreAtDistance.Of(distance, tree.Counts[distance]) }
	distance, count := v.bar.index, tree.Counts[v.bar.index]
	title := spoken(distance)
	if distance == tree.Farthest() {
		title = text.ExploreHardest.Of(distance, count)
	}
	bars := chart{text.ExploreDistanceAxis.String(), tree.Counts, distance, strconv.Itoa, spoken, v.bar.chooser(v.page, spoken)}
	return bars.render(), v.bar.list(v.page, title, count, v.boardItem)
}

func (v *distancesView) boardItem(i int) dom.Node {
	s := &v.page.boards
	b := s.tree.Puzzle.Table().At(v.bar.index, i)
	puzzle := s.puzzle(s.tree.Puzzle.Solved(), b)
	linkTo := func(label text.Sentence, a link.Address) dom.Node {
		return v.page.frame.Link(dom.El("a").Text(label.String()), a.String()).Label(text.Labelled.With(label.String(), b.String()))
	}
	return dom.El("li", s.mini(b), dom.If(v.bar.index > 0, dom.El("span",
		linkTo(text.ExplorePlayShort, link.ToPuzzle(puzzle)),
		linkTo(text.ExploreMapTab, addressOf("map", game.New(puzzle))),
	))).Attr("data-board", b.String())
}
