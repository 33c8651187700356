package stage

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/board"
)

type moveButtons struct {
	app.Compo
	Stage  *boardStage
	Hinted string
	Still  bool
}

func (m *moveButtons) Render() app.UI {
	rules := m.Stage.rules
	moves, cols := rules.Moves(), rules.Cols()
	// A long row needs a wide button for its arrows to be read.
	across := min(len(moves), 4, max(1, 21/cols))
	stacked := cols > 4 || len(moves) > 3 && cols > 2
	return app.Div().ID("moves").Class("moves", ui.ClassIf("stacked", stacked), ui.ClassIf("many", len(moves) > across)).
		Style(ui.Var("across", across)).Style(ui.Var("rows", rules.Rows())).
		Body(app.Range(moves).Slice(m.button))
}

func (m *moveButtons) button(i int) app.UI {
	name := m.Stage.rules.Moves()[i].Name
	return &moveButton{Stage: m.Stage, Index: i, Hinted: name == m.Hinted, Still: m.Still}
}

type moveButton struct {
	app.Compo
	Stage         *boardStage
	Index         int
	Hinted, Still bool
}

func (m *moveButton) move() board.Move { return m.Stage.rules.Moves()[m.Index] }

func (m *moveButton) Render() app.UI {
	rules, move := m.Stage.rules, m.move()
	solved, after := rules.Solved().String(), move.After.String()
	button := app.Button().Type("button").ID("move-"+move.Name).Class("button", "move", ui.ClassIf("hinted", m.Hinted)).
		Aria("label", text.MoveNamed.With(move.Name)).Title(text.TurnsInto.With(m.Stage.Spoken(solved), m.Stage.Spoken(after))).
		OnClick(m.click)
	if m.Still {
		button.Aria("disabled", true)
	}
	return button.Body(app.B().Text(move.Name), &MovePicture{Solved: solved, After: after, Cols: rules.Cols()})
}

func (m *moveButton) click(app.Context, app.Event) { m.Stage.play(m.move().Name) }

// A MovePicture draws what a move does to the solved board: the tiles that move, each with an arrow.
type MovePicture struct {
	app.Compo
	Solved, After string
	Cols          int
}

// cell is the side of a tile in a picture's units.
const cell = 20

func (m *MovePicture) Render() app.UI {
	cols, rows := m.Cols, len(m.Solved)/m.Cols
	var moving, still, arrows path
	for _, t := range boardgame.Travels(m.Solved, m.After, cols) {
		if t.DX == 0 && t.DY == 0 {
			still.square(t.X, t.Y)
			continue
		}
		moving.square(t.X, t.Y)
		x, y := (t.X-t.DX+cols)%cols, (t.Y-t.DY+rows)%rows
		arrows.arrow(x, y, t.DX, t.DY)
	}
	layer := func(name string, p path) app.UI {
		return ui.If(len(p) > 0, ui.SVG("path").DataSet("part", name).Attr("d", string(p)))
	}
	return ui.SVG("svg").Attr("viewBox", "0 0 "+strconv.Itoa(cols*cell)+" "+strconv.Itoa(rows*cell)).Aria("hidden", true).Body(
		layer("still", still), layer("moving", moving), layer("arrows", arrows),
	)
}

// A path is SVG path data.
type path []byte

func (p *path) to(command byte, x, y float64) {
	*p = append(*p, command)
	*p = append(strconv.AppendInt(*p, int64(math.Round(x)), 10), ' ')
	*p = strconv.AppendInt(*p, int64(math.Round(y)), 10)
}

func (p *path) square(x, y int) {
	p.to('M', float64(x*cell+3), float64(y*cell+3))
	*p = append(*p, "h14v14h-14z"...)
}

// arrow points towards where a cell's tile goes, with two heads if that is past its neighbour.
func (p *path) arrow(x, y, dx, dy int) {
	cells := math.Hypot(float64(dx), float64(dy))
	alongX, alongY := float64(dx)/cells, float64(dy)/cells
	point := func(command byte, along, across float64) {
		p.to(command, (float64(x)+0.5)*cell+along*alongX-across*alongY, (float64(y)+0.5)*cell+along*alongY+across*alongX)
	}
	head := func(tip float64) {
		point('M', tip-4, -4)
		point('L', tip, 0)
		point('L', tip-4, 4)
	}
	head(5)
	if cells > 1.5 {
		head(-1)
		return
	}
	point('M', -5, 0)
	point('L', 5, 0)
}
