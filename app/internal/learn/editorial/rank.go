package editorial

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// A term is what one tile adds to a rank.
type term struct {
	smaller int // later tiles that are smaller
	orders  int // of all the later tiles
}

// rank returns how many orders of the tiles come before this one, and why.
func rank(tiles string) (sum int, terms []term) {
	terms = make([]term, len(tiles))
	orders := 1
	for i := len(tiles) - 1; i >= 0; i-- {
		terms[i].orders = orders
		for _, later := range []byte(tiles[i+1:]) {
			if later < tiles[i] {
				terms[i].smaller++
			}
		}
		sum += terms[i].smaller * orders
		orders *= len(tiles) - i
	}
	return sum, terms
}

// ranking is the block in which the reader swaps tiles and sees their rank.
type ranking struct{}

func (ranking) draw(place) app.UI { return &rankFigure{} }

type rankFigure struct {
	app.Compo
	tiles string
}

func (f *rankFigure) OnInit() { f.tiles = "26845731" }

func (f *rankFigure) Render() app.UI {
	sum, terms := rank(f.tiles)
	titles := []text.Sentence{text.EditorialRankTile, text.EditorialRankSmaller, text.EditorialRankWeight, text.EditorialRankProduct}
	return app.Div().Class("card", "editorial-rank").Body(
		&ui.Swapper{ID: "editorial-ranked", Position: f.tiles, Cols: len(f.tiles), OnSwap: func(tiles string) { f.tiles = tiles }},
		app.Table().Body(
			app.THead().Body(app.Tr().Body(app.Range(titles).Slice(func(i int) app.UI {
				return app.Th().Scope("col").Text(titles[i].String())
			}))),
			app.TBody().Body(app.Range(terms).Slice(func(i int) app.UI { return f.row(i, terms[i]) })),
		),
		app.P().Role("status").Text(text.EditorialRankIs.With(f.tiles, text.Number(sum))),
	)
}

func (f *rankFigure) row(i int, t term) app.UI {
	later := len(f.tiles) - 1 - i
	return app.Tr().Body(
		app.Th().Scope("row").Text(f.tiles[i:i+1]),
		app.Td().Text(t.smaller),
		app.Td().Text(strconv.Itoa(later)+"! = "+text.Number(t.orders)),
		app.Td().Text(text.Number(t.smaller*t.orders)),
	)
}
