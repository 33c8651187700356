package parts

import (
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
)

// A Swapper is the tile that is picked on one of several small boards, where two
// clicks swap two tiles.
type Swapper struct {
	board string
	place int
}

// Tiles draws one board. A click calls change with the next swapper, and with
// the position as it then is.
func (s Swapper) Tiles(id, position string, cols int, change func(next Swapper, position string)) dom.Node {
	return dom.El("div.mini.swapper", dom.Each([]byte(position), func(place int, tile byte) dom.Node {
		return Clickable(Tile("button", tile), func() { change(s.pick(id, position, place)) }).
			Bool("aria-pressed", s == Swapper{id, place}).
			Label(text.TileToSwap.With(TileNumber(tile), text.Number(place/cols+1), text.Number(place%cols+1)))
	})).ID(id+"-tiles").Var("cols", cols)
}

func (s Swapper) pick(id, position string, place int) (Swapper, string) {
	if s.board != id || s.place >= len(position) {
		return Swapper{id, place}, position
	}
	tiles := []byte(position)
	tiles[s.place], tiles[place] = tiles[place], tiles[s.place]
	return Swapper{}, string(tiles)
}
