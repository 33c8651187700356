package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/text"
)

// TileNumber returns what a tile shows, given its spelling in links: 10 for a.
func TileNumber(tile byte) string {
	if tile >= 'a' {
		return strconv.Itoa(int(tile-'a') + 10)
	}
	return string(tile)
}

// Tile draws a tile in its colour.
func Tile(tile byte) app.HTMLSpan {
	number := TileNumber(tile)
	return app.Span().Class("tile").DataSet("tile", number).Text(number)
}

// TileButton draws a tile that can be pressed.
func TileButton(tile byte) app.HTMLButton {
	number := TileNumber(tile)
	return app.Button().Type("button").Class("tile").DataSet("tile", number).Text(number)
}

// PartnerOf returns the column and the row of a tile's place in the goal, from which it takes
// its colour and its mark. Only a board of two rows has partners.
func PartnerOf(tile byte, goal string, cols int) (pair, half int, ok bool) {
	home := strings.IndexByte(goal, tile)
	return home % cols, home / cols, home >= 0 && len(goal) == 2*cols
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
func Mini(position string, cols int) app.HTMLSpan {
	tiles := make([]app.UI, len(position))
	for place := range tiles {
		tiles[place] = Tile(position[place])
	}
	return app.Span().Class("mini").Style(Var("cols", cols)).Role("img").Aria("label", Spoken(position, cols)).Body(tiles...)
}

// Score draws a number under its name.
func Score(name string, value app.UI) app.HTMLP {
	return app.P().Class("score").Body(app.Span().Text(name), app.Text(" "), value)
}

// Stars draws a rating out of three.
func Stars(stars int) app.HTMLSpan {
	drawn := strings.Repeat("★", stars) + strings.Repeat("☆", 3-stars)
	return app.Span().Role("img").Aria("label", text.Stars.Of(stars)).Text(drawn)
}

// A Swapper is a small board on which two clicks swap two tiles.
type Swapper struct {
	app.Compo
	ID       string
	Position string
	Goal     string // if there is one, partners look alike, as in the game
	Cols     int
	OnSwap   func(position string)

	picked byte // the tile of the first click, or 0
}

func (s *Swapper) Render() app.UI {
	return app.Div().ID(s.ID+"-tiles").Class("mini", "swapper").Style(Var("cols", s.Cols)).Body(
		app.Range([]byte(s.Position)).Slice(s.tile),
	)
}

func (s *Swapper) tile(place int) app.UI {
	tile := s.Position[place]
	label := text.TileToSwap.With(TileNumber(tile), text.Number(place/s.Cols+1), text.Number(place%s.Cols+1))
	button := TileButton(tile)
	if pair, half, ok := PartnerOf(tile, s.Goal, s.Cols); ok {
		button.DataSet("pair", pair).DataSet("half", half)
	}
	return button.Aria("pressed", tile == s.picked).Aria("label", label).
		OnClick(func(app.Context, app.Event) { s.pick(place) }, place)
}

func (s *Swapper) pick(place int) {
	first := strings.IndexByte(s.Position, s.picked)
	if first < 0 {
		s.picked = s.Position[place]
		return
	}
	s.picked = 0
	tiles := []byte(s.Position)
	tiles[first], tiles[place] = tiles[place], tiles[first]
	s.OnSwap(string(tiles))
}
