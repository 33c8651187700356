package stage

import (
	"strconv"
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/board"
)

// tiles draws the tiles in a fixed order and places them with CSS, so each keeps
// its element. A tile is always where the game says; its slide is only an
// animation from where it was, which the next move may cut short.
type tiles struct {
	Scene
	pressed bool
	stage   *boardStage
}

func (v tiles) Render() *dom.Element {
	rules := v.Rules.(game.Board)
	rows, cols := rules.Rows(), rules.Cols()
	travels := game.Travels(v.Before, v.Position, cols)
	grid := pieces{rules.Solved().String(), v.Picked}
	var style []byte
	for _, tile := range []byte(grid.tiles) {
		set := func(names []string, values ...string) {
			for i, name := range names {
				style = append(append(append(style, "--"...), name...), tile, ':')
				style = append(append(style, values[i]...), ';')
			}
		}
		t := travels[strings.IndexByte(v.Position, tile)]
		set(travelVars, strconv.Itoa(t.X), strconv.Itoa(t.Y), strconv.Itoa(t.DX), strconv.Itoa(t.DY))
		if x, y := offBoard(t.X-t.DX, cols), offBoard(t.Y-t.DY, rows); x != 0 || y != 0 {
			set(twinVars, "grid", strconv.Itoa(x), strconv.Itoa(y))
		}
	}
	return v.listen(dom.El("div.board", dom.Component(grid)).ID("board").Attr("style", string(style)+"--rows:"+strconv.Itoa(rows)).Var("cols", cols).
		Attr("data-state", v.Position).Attr("data-turn", parity(v.Turn)).Class("fixed", v.Still).
		Role("img").Label(text.BoardShows.With(parts.Spoken(v.Position, cols))))
}

// These CSS variables place a piece and its twin. The board holds them all, each
// followed by its tile, so that a move changes one attribute and no element.
var (
	travelVars = []string{"x", "y", "dx", "dy"}
	// A tile that wraps comes in at one edge while its twin, some cells away, leaves at the other.
	twinVars = []string{"twin", "wrap-x", "wrap-y"}
)

type pieces struct{ tiles, picked string }

func (v pieces) Render() *dom.Element {
	return dom.El("div.grid", dom.Each([]byte(v.tiles), func(_ int, tile byte) dom.Node {
		piece := dom.El("div.piece", parts.Tile("span", tile), takeVars(parts.Tile("span.twin", tile), tile, twinVars))
		if v.picked != "" {
			piece.Bool("data-picked", strings.IndexByte(v.picked, tile) >= 0)
		}
		return takeVars(piece, tile, travelVars)
	}))
}

// takeVars gives an element one tile's variables from the board.
func takeVars(e *dom.Element, tile byte, names []string) *dom.Element {
	for _, name := range names {
		e.Attr("style", "--"+name+":var(--"+name+string(tile)+")")
	}
	return e
}

// listen follows the pointer only while it is down.
func (v tiles) listen(e *dom.Element) *dom.Element {
	if v.Still {
		return e
	}
	e.On("pointerdown", v.stage.press)
	if v.pressed {
		rules := v.Rules.(game.Board)
		e.On("pointermove", func(e browser.Event) { v.stage.drag(e, rules) }).
			On("pointerup", func(e browser.Event) { v.stage.release(e, rules) }).
			On("pointercancel", func(browser.Event) { v.stage.pressed = nil })
	}
	return e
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

type goalPicture struct {
	rules game.Board
	goal  string
}

func (v goalPicture) Render() *dom.Element {
	return dom.El("p.target", dom.El("span").Text(text.Goal.String()), parts.Mini(v.goal, v.rules.Cols())).
		Vars("cols", v.rules.Cols(), "rows", v.rules.Rows()).Class("tall", v.rules.Rows() > 4)
}

type moveButtons struct {
	rules  game.Board
	hinted string
	still  bool
	stage  *boardStage
}

func (v moveButtons) Render() *dom.Element {
	moves, cols := v.rules.Moves(), v.rules.Cols()
	// A long row needs a wide button for its arrows to be read.
	across := min(len(moves), 4, max(1, 21/cols))
	return dom.El("div.moves", dom.Each(moves, func(_ int, move board.Move) dom.Node {
		picture := movePicture{v.rules.Solved().String(), move.After.String(), cols}
		return dom.Component(moveButton{move.Name, picture, move.Name == v.hinted, v.still, v.stage})
	})).ID("moves").Vars("across", across, "rows", v.rules.Rows()).Class("stacked", cols > 4 || len(moves) > 3 && cols > 2)
}

type moveButton struct {
	name          string
	picture       movePicture
	hinted, still bool
	stage         *boardStage
}

func (v moveButton) Render() *dom.Element {
	p := v.picture
	button := dom.El("button.button.move", dom.El("b").Text(v.name), dom.Component(p))
	return parts.Clickable(button, parts.When(!v.still, func() { v.stage.move(v.name) })).
		Class("hinted", v.hinted).
		Label(text.MoveNamed.With(v.name)).
		Attr("title", text.TurnsInto.With(parts.Spoken(p.solved, p.cols), parts.Spoken(p.after, p.cols)))
}

type movePicture struct {
	solved, after string
	cols          int
}

func (v movePicture) Render() *dom.Element { return Picture(v.solved, v.after, v.cols) }
