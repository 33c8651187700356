package stage

import (
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// boardTiles is the board in play. A tile is always where the game says; its
// slide is only an animation from where it was, which the next move may cut short.
type boardTiles struct {
	app.Compo
	Stage *boardStage
	Scene Scene

	pressed *browser.Point // where the pointer went down, until it has made a move
}

func (b *boardTiles) Render() app.UI {
	rules, scene := b.Stage.rules, b.Scene
	board := app.Div().ID("board").Class("board", ui.ClassIf("fixed", scene.Still)).
		Attr("style", placement(scene, rules.Cols())).
		DataSet("state", scene.Position).DataSet("turn", parity(scene.Turn)).
		Role("img").Aria("label", text.BoardShows.With(b.Stage.Spoken(scene.Position))).
		On("pointerdown", b.press).On("pointerup", b.release).On("pointercancel", b.cancel)
	// Each event redraws the page, so a pointer that only hovers is not followed.
	if b.pressed != nil {
		board.On("pointermove", b.drag)
	}
	return board.Body(&pieces{Tiles: rules.Solved().String(), Goal: scene.Goal, Cols: rules.Cols(), Picked: scene.Picked})
}

// swipeLength is how many pixels make a swipe; anything shorter is a tap. web/still.js agrees.
const swipeLength = 24

func (b *boardTiles) press(_ app.Context, event app.Event) {
	e := browser.EventOf(event)
	if !e.MainButton() || b.Stage.player.Scene().Still {
		return
	}
	at, _ := e.PointIn("board")
	b.pressed = &at
	e.Capture("board")
}

// drag moves as soon as the swipe is long enough, without waiting for the finger to lift.
func (b *boardTiles) drag(_ app.Context, event app.Event) {
	e := browser.EventOf(event)
	if b.pressed == nil || !e.MainButton() {
		return
	}
	at, _ := e.PointIn("board")
	dx, dy := at.X-b.pressed.X, at.Y-b.pressed.Y
	if math.Hypot(dx, dy) < swipeLength {
		return
	}
	b.pressed = nil
	// In a frame, a finger that goes up or down is scrolling the host page.
	if e.Touch() && math.Abs(dy) > math.Abs(dx) && e.Within(".embedded") {
		return
	}
	b.Stage.swipe(boardgame.SwipeOf(dx, dy))
}

func (b *boardTiles) release(ctx app.Context, event app.Event) {
	b.drag(ctx, event)
	e := browser.EventOf(event)
	if b.pressed == nil || !e.MainButton() {
		return
	}
	at := *b.pressed
	b.pressed = nil
	_, size := e.PointIn("board")
	b.Stage.tap(at.X/size.X, at.Y/size.Y)
}

func (b *boardTiles) cancel(app.Context, app.Event) { b.pressed = nil }

// These CSS variables place a piece and its twin. The board holds them all, each
// followed by its tile, so that a move changes one attribute and no element.
var (
	// join is 1 for a tile whose partner is just below it, and -1 for just above.
	pieceVars = []string{"x", "y", "dx", "dy", "join"}
	// A tile that wraps comes in at one edge while its twin, some cells away, leaves at the other.
	twinVars = []string{"twin", "wrap-x", "wrap-y"}
)

// placement returns the board's style.
func placement(scene Scene, cols int) string {
	rows := len(scene.Position) / cols
	var style strings.Builder
	set := func(tile byte, names []string, values ...string) {
		for i, name := range names {
			style.WriteString("--" + name + string(tile) + ":" + values[i] + ";")
		}
	}
	for place, t := range boardgame.Travels(scene.Before, scene.Position, cols) {
		tile := scene.Position[place]
		join := joinOf(scene.Position, scene.Goal, cols, place)
		set(tile, pieceVars, strconv.Itoa(t.X), strconv.Itoa(t.Y), strconv.Itoa(t.DX), strconv.Itoa(t.DY), strconv.Itoa(join))
		wrapX, wrapY := offBoard(t.X-t.DX, cols), offBoard(t.Y-t.DY, rows)
		if wrapX != 0 || wrapY != 0 {
			set(tile, twinVars, "grid", strconv.Itoa(wrapX), strconv.Itoa(wrapY))
		}
	}
	return style.String() + "--rows:" + strconv.Itoa(rows) + ";--cols:" + strconv.Itoa(cols)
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

// pieces draws the tiles in a fixed order, so that each keeps its element.
type pieces struct {
	app.Compo
	Tiles, Goal string
	Cols        int
	Picked      string
}

func (p *pieces) Render() app.UI {
	return app.Div().Class("grid").Body(app.Range([]byte(p.Tiles)).Slice(p.piece))
}

func (p *pieces) piece(i int) app.UI {
	tile := p.Tiles[i]
	piece := app.Div().Class("piece").Attr("style", takeVars(tile, pieceVars))
	if p.Picked != "" {
		piece.DataSet("picked", strings.IndexByte(p.Picked, tile) >= 0)
	}
	return piece.Body(
		partnerTile(tile, p.Goal, p.Cols),
		partnerTile(tile, p.Goal, p.Cols).Class("twin").Attr("style", takeVars(tile, twinVars)),
	)
}

// takeVars returns the style that takes one tile's variables from the board.
func takeVars(tile byte, names []string) string {
	taken := make([]string, len(names))
	for i, name := range names {
		taken[i] = "--" + name + ":var(--" + name + string(tile) + ")"
	}
	return strings.Join(taken, ";")
}
