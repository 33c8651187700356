package picture

import (
	"slices"
	"strconv"
	"strings"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
)

// MapSide is the width of the saved map in pixels: 20 cm at 300 dots an inch.
const MapSide = 2400

// MapShot is the map's pixels, which go at the top of [Map].
func MapShot(m explore.Map) diagram.Shot {
	return diagram.Shot{Camera: m.Camera(), Side: MapSide, Palette: &diagram.Day, Omitted: m.Tree.Farthest() - m.Depth}
}

// Map is what lies over the map's pixels: routes, flags and ring numbers, and a key beneath.
func Map(m explore.Map) *Drawing {
	o := overlay{&Drawing{Title: text.ExploreMapLabel.Of(m.Tree.Len())}, m}
	for distance := range m.Depth + 1 {
		o.stroke(circle(o.pixel(diagram.Point{}), m.Layout.Rim(distance)*m.Camera().Scale()*MapSide), ink+"26", 2)
	}
	chosen, shortest, played := m.Tree.Lineage(m.Chosen), m.Routes.Shortest, m.Routes.Played
	o.stroke(o.trail(chosen)+o.trail(shortest)+o.trail(played), white+"e0", 26)
	o.stroke(o.trail(chosen), ink, 5)
	o.route(played, Shape{Stroke: playedColour, Width: 9, Dash: 18})
	o.route(shortest, Shape{Stroke: ink, Width: 11})
	for _, distance := range m.Layout.Numbered(m.Zoom) {
		if seam := m.Layout.Seam(distance); distance <= m.Depth && m.Camera().Sees(seam) {
			o.centre(strconv.Itoa(distance), o.pixel(seam), 36, ink, true)
		}
	}
	o.flag(0, text.Start.String())
	goal, _ := m.GoalNode()
	if goal > 0 {
		o.flag(goal, text.Goal.String())
	}
	if m.Chosen > 0 && m.Chosen != goal {
		o.flag(m.Chosen, m.At(m.Chosen).String())
	}
	o.key()
	return o.Drawing
}

const playedColour = "#00753f"

type overlay struct {
	*Drawing
	m explore.Map
}

func (o overlay) pixel(p diagram.Point) diagram.Point {
	shown := o.m.Camera().Show(p)
	return diagram.Point{X: shown.X * MapSide, Y: shown.Y * MapSide}
}

// shows reports whether any of a line's boards is in the picture.
func (o overlay) shows(nodes []diagram.Node) bool {
	return slices.ContainsFunc(nodes, o.sees)
}

func (o overlay) sees(n diagram.Node) bool {
	return o.m.Reached(n) && o.m.Camera().Sees(o.m.Layout.At(n))
}

// trail is the line through some nodes, where the search has reached them.
func (o overlay) trail(nodes []diagram.Node) string {
	var path strings.Builder
	for i := 1; i < len(nodes); i++ {
		if !o.m.Reached(nodes[i-1]) || !o.m.Reached(nodes[i]) {
			continue
		}
		command := "M"
		for _, p := range o.m.Layout.Trail(nodes[i-1:i+1], MapSide*float64(o.m.Zoom)) {
			at := o.pixel(p)
			path.WriteString(step(command, at.X, at.Y))
			command = "L"
		}
	}
	return path.String()
}

func (o overlay) route(nodes []diagram.Node, pen Shape) {
	pen.Path = o.trail(nodes)
	o.Shapes = append(o.Shapes, pen)
	for _, n := range nodes {
		if o.m.Reached(n) {
			o.fill(circle(o.pixel(o.m.Layout.At(n)), 13), pen.Stroke)
		}
	}
}

// flag rings a board and names it, inside the picture.
func (o overlay) flag(n diagram.Node, name string) {
	const size, height = 44, 68
	if !o.sees(n) {
		return
	}
	at, width := o.pixel(o.m.Layout.At(n)), 1.2*widthOf(name, size)+32
	o.outlined(circle(at, 16), white, 8)
	label := diagram.Point{X: min(max(at.X, width/2+8), MapSide-width/2-8), Y: at.Y - height}
	if label.Y < height {
		label.Y = at.Y + height
	}
	o.Shapes = append(o.Shapes, Shape{Path: box(label.X-width/2, label.Y-height/2, width, height, height/2), Fill: ink, Stroke: white, Width: 5})
	o.centre(name, label, size, white, true)
}

// key names the lines that are in the picture.
func (o overlay) key() {
	const left, size, pitch = 60, 44, 72
	m, y := o.m, float64(MapSide+70)
	// Zoomed in, the rings and routes run on below the map.
	o.fill(box(0, MapSide, MapSide, MapSide, 0), white)
	o.write(text.Labelled.With(text.PuzzleName(m.Tree.Puzzle.Name()), o.Title), left, y, 56, ink, true)
	if !m.Whole() {
		y += pitch
		o.write(text.ExploreFound.Of(m.Depth, m.Tree.Counts[m.Depth], m.Tree.Within(m.Depth)), left, y, size, ink, false)
	}
	entry := func(pen Shape, name text.Sentence, moves int, more string) {
		y += pitch
		pen.Path = line(left, y, left+90, y)
		o.Shapes = append(o.Shapes, pen)
		o.write(text.Labelled.With(name.String(), text.MovesCounted.Of(moves))+more, left+120, y, size, ink, false)
	}
	if o.shows(m.Routes.Shortest) {
		entry(Shape{Stroke: ink, Width: 11}, text.ExploreShortest, m.Par, " · "+m.Game.Start+" → "+m.Game.Goal)
	}
	if goal, _ := m.GoalNode(); m.Chosen > 0 && m.Chosen != goal && o.shows(m.Tree.Lineage(m.Chosen)) {
		entry(Shape{Stroke: ink, Width: 5}, text.ExploreChosen, m.Tree.Distance(m.Chosen), " · "+m.Game.Start+" → "+m.At(m.Chosen).String())
	}
	if o.shows(m.Routes.Played) {
		entry(Shape{Stroke: playedColour, Width: 9, Dash: 18}, text.ExploreYourPath, m.Game.Step(), "")
	}
	o.Width, o.Height = MapSide, y+70
}
