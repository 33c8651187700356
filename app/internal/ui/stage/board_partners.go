package stage

// On a board of two rows, partners are the two tiles that share a column of the goal.

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// partnerTile draws a tile in the colour and with the mark that it shares with its partner.
func partnerTile(tile byte, goal string, cols int) app.HTMLSpan {
	drawn := ui.Tile(tile)
	if pair, half, ok := ui.PartnerOf(tile, goal, cols); ok {
		drawn.DataSet("pair", pair).DataSet("half", half)
	}
	return drawn
}

// joinOf returns 1 if the tile at a place has its partner below it, -1 if above it, and otherwise 0.
func joinOf(position, goal string, cols, place int) int {
	if len(goal) != 2*cols {
		return 0
	}
	top, bottom := position[place%cols], position[place%cols+cols]
	switch {
	case strings.IndexByte(goal, top)%cols != strings.IndexByte(goal, bottom)%cols:
		return 0
	case place < cols:
		return 1
	}
	return -1
}

// MiniBoard is [ui.Mini] for a board on its way to a goal: partners look alike, and a paired column is joined.
func MiniBoard(position, goal string, cols int) app.HTMLSpan {
	tiles := make([]app.UI, len(position))
	for place := range tiles {
		tiles[place] = partnerTile(position[place], goal, cols).DataSet("join", joinOf(position, goal, cols, place))
	}
	return app.Span().Class("mini").Style(ui.Var("cols", cols)).Role("img").Aria("label", ui.Spoken(position, cols)).Body(tiles...)
}

type goalPicture struct {
	app.Compo
	Goal string
	Cols int
}

func (g *goalPicture) Render() app.UI {
	rows := len(g.Goal) / g.Cols
	return app.P().Class("target", ui.ClassIf("tall", rows > 4)).Style(ui.Var("cols", g.Cols)).Style(ui.Var("rows", rows)).Body(
		app.Span().Text(text.Goal.String()),
		MiniBoard(g.Goal, g.Goal, g.Cols),
	)
}
