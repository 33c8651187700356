package view

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/ui"
)

// A sketch is the outline of an SVG path. Its points run from 0 to 1 across the drawing.
type sketch []byte

// grid is the side of a drawing in its own units, which are fine enough to be whole.
const grid = 10000

func onGrid(v float64) int { return int(math.Round(v * grid)) }

// add appends a command, such as 'M' or 'L'.
func (s *sketch) add(command byte, points ...diagram.Point) {
	*s = append(*s, command)
	for _, p := range points {
		*s = strconv.AppendInt(append(*s, ' '), int64(onGrid(p.X)), 10)
		*s = strconv.AppendInt(append(*s, ' '), int64(onGrid(p.Y)), 10)
	}
}

// dot appends a line of no length, which a round cap makes a dot at any scale.
func (s *sketch) dot(p diagram.Point) {
	s.add('M', p)
	*s = append(*s, "h0.01"...)
}

// stroke draws an outline in one of the inks of web/style/explore.css.
func stroke[Outline sketch | string](ink string, outline Outline) app.HTMLElem {
	path := ui.SVG("path").DataSet("ink", ink)
	if len(outline) > 0 {
		path.Attr("d", string(outline))
	}
	return path
}

// drawing holds strokes, and fills its parent.
func drawing(strokes ...app.UI) app.UI {
	side := strconv.Itoa(grid)
	return ui.SVG("svg").Attr("viewBox", "0 0 "+side+" "+side).Attr("preserveAspectRatio", "none").Aria("hidden", true).Body(strokes...)
}

// position spells a point of a drawing as the style of an element of the class explore-placed.
func position(p diagram.Point) string {
	return "--x:" + strconv.Itoa(onGrid(p.X)) + ";--y:" + strconv.Itoa(onGrid(p.Y))
}

// placed puts a span at a point of a drawing.
func placed(span app.HTMLSpan, p diagram.Point) app.HTMLSpan {
	return span.Class("explore-placed").Attr("style", position(p))
}
