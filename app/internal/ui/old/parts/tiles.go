package parts

import (
	"strconv"
	"strings"

	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
)

// TileNumber returns what a tile shows, given its spelling in links: 10 for a.
func TileNumber(tile byte) string {
	if tile >= 'a' {
		return strconv.Itoa(int(tile-'a') + 10)
	}
	return string(tile)
}

// Tile draws a tile in its colour, as an element such as "span" or "button".
func Tile(selector string, tile byte) *dom.Element {
	number := TileNumber(tile)
	return dom.El(selector+".tile").Attr("data-tile", number).Text(number)
}

// Spoken spells a position for a screen reader, a row at a time.
func Spoken(position string, cols int) string {
	var words strings.Builder
	for i := range len(position) {
		switch {
		case i > 0 && i%cols == 0:
			words.WriteString(", ")
		case i > 0:
			words.WriteString(" ")
		}
		words.WriteString(TileNumber(position[i]))
	}
	return words.String()
}

// Mini draws a small still position of either puzzle. The CSS variable --mini sizes its tiles.
func Mini(position string, cols int) *dom.Element {
	return dom.El("span.mini", dom.Each([]byte(position), func(_ int, tile byte) dom.Node {
		return Tile("span", tile)
	})).Var("cols", cols).Role("img").Label(Spoken(position, cols))
}

// Score draws a number under its name.
func Score(name string, value dom.Node) *dom.Element {
	return dom.El("p.score", dom.El("span").Text(name), dom.Text(" "), value)
}

// Stars draws a rating out of three, as an element such as "span.stars".
func Stars(selector string, stars int) *dom.Element {
	return dom.El(selector).Text(strings.Repeat("★", stars) + strings.Repeat("☆", 3-stars)).Role("img").Label(text.Stars.Of(stars))
}
