package editorial

import (
	"strconv"

	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

// A term is what one tile adds to a rank.
type term struct{ smaller, orders int }

// rank returns how many orders of the tiles come before this one, and why.
func rank(tiles string) (sum int, terms []term) {
	terms = make([]term, len(tiles))
	for i, orders := len(tiles)-1, 1; i >= 0; i, orders = i-1, orders*(len(tiles)-i) {
		terms[i].orders = orders
		for _, later := range []byte(tiles[i+1:]) {
			if later < tiles[i] {
				terms[i].smaller++
			}
		}
		sum += terms[i].smaller * orders
	}
	return sum, terms
}

// ranking is the figure in which the reader swaps tiles and sees their rank.
type ranking struct{}

func (ranking) node(e *Editorial) dom.Node { return dom.Component(e.ranked) }

type rankView struct {
	tiles   string
	swapper parts.Swapper
	to      *Editorial
}

func (v rankView) Render() *dom.Element {
	sum, terms := rank(v.tiles)
	titles := []text.Sentence{text.EditorialRankTile, text.EditorialRankSmaller, text.EditorialRankWeight, text.EditorialRankProduct}
	head := dom.Each(titles, func(_ int, title text.Sentence) dom.Node {
		return dom.El("th").Attr("scope", "col").Text(title.String())
	})
	rows := dom.Each(terms, func(i int, t term) dom.Node {
		return dom.El("tr",
			dom.El("th").Attr("scope", "row").Text(v.tiles[i:i+1]),
			dom.El("td").Text(strconv.Itoa(t.smaller)),
			dom.El("td").Text(strconv.Itoa(len(terms)-1-i)+"! = "+text.Number(t.orders)),
			dom.El("td").Text(text.Number(t.smaller*t.orders)))
	})
	return dom.El("div.card.editorial-rank",
		v.swapper.Tiles("editorial-ranked", v.tiles, len(v.tiles), func(next parts.Swapper, tiles string) {
			v.to.ranked = rankView{tiles, next, v.to}
		}),
		dom.El("table", dom.El("thead", dom.El("tr", head)), dom.El("tbody", rows)),
		dom.El("p").Role("status").Text(text.EditorialRankIs.With(v.tiles, text.Number(sum))))
}
