package boardpage

import (
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// Position draws the tiles in a fixed order and places them with CSS, so each
// keeps its element. A tile is always where the game says; its slide is only an
// animation from where it was, which the next move may cut short.
func (s *stage) Position() dom.Node {
	g := s.page.Game()
	position := g.Position()
	before, beat := s.page.Motion()
	rows, cols := s.rules.Rows(), s.rules.Cols()
	travels := game.Travels(before, position, cols)

	grid, home := dom.El("div.grid"), 0
	for _, tile := range []byte(s.rules.Solved().String()) {
		place := strings.IndexByte(position, tile)
		t, atHome := travels[place], g.Goal[place] == tile
		if atHome {
			home++
		}
		piece := dom.El("div.piece", parts.Tile("span", tile).Class("home", atHome && !g.AtGoal())).
			Var("x", t.X).Var("y", t.Y).Var("dx", t.DX).Var("dy", t.DY).
			Class("rising", t.DY < 0)
		// A tile that wraps comes in at one edge while its twin leaves at the other.
		if wrapX, wrapY := offBoard(t.X-t.DX, cols), offBoard(t.Y-t.DY, rows); wrapX != 0 || wrapY != 0 {
			piece.Add(parts.Tile("span.twin", tile).Var("wrap-x", wrapX).Var("wrap-y", wrapY))
		}
		grid.Add(piece)
	}
	board := dom.El("div.board", grid).ID("board").Var("rows", rows).Var("cols", cols).
		Attr("data-state", position).Attr("data-beat", beat).Class("solved", g.AtGoal()).
		Role("img").Label(text.BoardNow.With(s.Spoken(position), text.Number(home), text.Number(len(position))))
	return s.listen(board)
}

// offBoard returns the shift that brings a cell back onto a line of n cells.
func offBoard(cell, n int) int {
	switch {
	case cell < 0:
		return n
	case cell >= n:
		return -n
	}
	return 0
}
