package view

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore/diagram"
	"magicboard/solver/relabel"
)

// A digit map is drawn as arrows between six digits that stand in a ring.

// Lengths as shares of the drawing's side.
const (
	ringRadius = 0.33
	clearance  = 0.1 // from a digit's centre to an arrow's end
	arrowhead  = 0.05
)

// towards returns the point at a distance from p, in the direction of an angle.
func towards(p diagram.Point, angle, distance float64) diagram.Point {
	sin, cos := math.Sincos(angle)
	return diagram.Point{X: p.X + distance*cos, Y: p.Y + distance*sin}
}

func digitAngle(digit int) float64 { return float64(digit-3) * math.Pi / 3 }

func digitPlace(digit int) diagram.Point {
	return towards(diagram.Point{X: 0.5, Y: 0.5}, digitAngle(digit), ringRadius)
}

// arrow bends to its left, so that the two arrows of a swap stay apart.
func arrow(from, to int) (shaft, head sketch) {
	a, b := digitPlace(from), digitPlace(to)
	const bend = 0.36
	direct := math.Atan2(b.Y-a.Y, b.X-a.X)
	leave, arrive := direct-bend, direct+math.Pi+bend
	swing := 0.36 * math.Hypot(b.X-a.X, b.Y-a.Y)
	tip := towards(b, arrive, clearance)
	neck := towards(tip, arrive, arrowhead)
	shaft.add('M', towards(a, leave, clearance))
	shaft.add('C', towards(a, leave, swing), towards(b, arrive, max(swing, clearance+arrowhead)), neck)
	head.add('M', tip)
	head.add('L', towards(neck, arrive+math.Pi/2, arrowhead/2), towards(neck, arrive-math.Pi/2, arrowhead/2), tip)
	return shaft, head
}

// loop marks a digit that stays as it is.
func loop(digit int) (line sketch) {
	centre, out := digitPlace(digit), digitAngle(digit)
	line.add('M', towards(centre, out-0.4, clearance))
	line.add('C', towards(centre, out-0.45, 1.9*clearance), towards(centre, out+0.45, 1.9*clearance), towards(centre, out+0.4, clearance))
	return line
}

// arrows draws a map. The caller draws each digit at its place, as a button or not.
func arrows(m relabel.Map, drawDigit func(digit int) app.UI) app.HTMLSpan {
	var shafts, heads, loops sketch
	for i, to := range m {
		if int(to) == i+1 {
			loops = append(loops, loop(i+1)...)
			continue
		}
		shaft, head := arrow(i+1, int(to))
		shafts = append(shafts, shaft...)
		heads = append(heads, head...)
	}
	return app.Span().Class("explore-arrows").Body(
		drawing(stroke("loop", loops), stroke("shaft", shafts), stroke("head", heads)),
		app.Range(m[:]).Slice(func(i int) app.UI { return drawDigit(i + 1) }),
	)
}
