package boardpage

import (
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// A swapper draws small boards on which two clicks swap two tiles.
type swapper struct {
	board string // the id of the board that has a tile picked
	place int
}

func (s *swapper) render(id, position string, cols int, set func(position string)) dom.Node {
	return dom.El("div.mini.swapper", dom.Each([]byte(position), func(place int, tile byte) dom.Node {
		return parts.Clickable(parts.Tile("button", tile), func() { s.pick(id, position, place, set) }).
			Bool("aria-pressed", s.board == id && s.place == place).
			Label(text.TileAt.With(parts.TileNumber(tile), text.Number(place/cols+1), text.Number(place%cols+1)))
	})).ID(id+"-tiles").Var("cols", cols)
}

func (s *swapper) pick(id, position string, place int, set func(string)) {
	if s.board != id || s.place >= len(position) {
		*s = swapper{id, place}
		return
	}
	tiles := []byte(position)
	tiles[s.place], tiles[place] = tiles[place], tiles[s.place]
	*s = swapper{}
	set(string(tiles))
}
