package explore

import (
	"math"
	"strconv"
	"strings"

	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/link"
)

// mapUnits is the side of the whole map in the keys x and y: under a pixel each at the greatest zoom.
const mapUnits = 100000

// A place is on the whole map, in those units from its top left corner.
type place struct{ x, y int }

func (p place) point() diagram.Point {
	return diagram.Whole().Under(diagram.Point{X: float64(p.x) / mapUnits, Y: float64(p.y) / mapUnits})
}

// Map shows every board as a dot.
type Map struct {
	*Board
	Layout *diagram.Layout
	Routes *Routes
	Depth  int // to which the search has spread
	Zoom   int
	Chosen diagram.Node

	picked bool // the link must name Chosen
	centre place
}

func readMap(k *keys) Map {
	b := readBoard(k, hardest)
	m := Map{Board: b, Layout: layoutOf(b.Tree), Routes: routesOf(b)}
	m.Chosen, _ = b.GoalNode()
	if n, given := k.node(b); given && !b.Withholds(n) {
		m = m.pick(n)
	}
	m.Depth = k.number("depth", 0, b.Tree.Farthest(), b.Tree.Farthest())
	m.Zoom = k.number("zoom", 1, diagram.MaxZoom, 1)
	usual := m.centred().centre
	centre := place{k.number("x", 0, mapUnits, usual.x), k.number("y", 0, mapUnits, usual.y)}
	return m.look(centre.point(), m.Zoom)
}

func (k *keys) node(b *Board) (n diagram.Node, given bool) {
	if k.Get("at") == "" {
		return 0, false
	}
	at, err := b.Tree.Puzzle.Parse(k.Get("at"))
	if err != nil {
		k.report(&link.Error{Kind: link.BadValue, Key: "at", Cause: err})
		return 0, false
	}
	n, given = b.Tree.Find(b.Start, at)
	if !given {
		k.report(&Error{Problem: NotOnTheMap, Key: "at", Value: at.String()})
	}
	return n, given
}

func (Map) Kind() Kind { return MapKind }

func (m Map) write(a link.Address) link.Address {
	if m.picked {
		a = a.With("at", m.At(m.Chosen).String())
	}
	a = withNumber(a, "depth", m.Depth, m.Tree.Farthest())
	a = withNumber(a, "zoom", m.Zoom, 1)
	if m.centre != m.centred().centre {
		a = a.With("x", strconv.Itoa(m.centre.x)).With("y", strconv.Itoa(m.centre.y))
	}
	return a
}

// Camera returns what part of the map is in sight.
func (m Map) Camera() diagram.Camera { return diagram.Aim(m.centre.point(), float64(m.Zoom)) }

// look aims the camera only where a link can, so that the link's picture is this one exactly.
func (m Map) look(centre diagram.Point, zoom int) Map {
	camera := diagram.Aim(centre, float64(zoom))
	shown := diagram.Whole().Show(camera.Centre)
	m.Zoom = int(camera.Zoom)
	m.centre = place{int(math.Round(shown.X * mapUnits)), int(math.Round(shown.Y * mapUnits))}
	return m
}

// centred looks where a link with no x and y does: at the chosen board, or at the
// middle until the search has reached that.
func (m Map) centred() Map {
	if !m.Reached(m.Chosen) {
		return m.look(diagram.Point{}, m.Zoom)
	}
	return m.look(m.Layout.At(m.Chosen), m.Zoom)
}

// Reached reports whether the search has spread to a board.
func (m Map) Reached(n diagram.Node) bool { return m.Tree.Distance(n) <= m.Depth }

// neverBlank goes back to the middle if the camera is aimed beyond the search.
func (m Map) neverBlank() Map {
	centre := m.Camera().Centre
	if m.Whole() || math.Hypot(centre.X, centre.Y) <= m.Layout.Rim(m.Depth) {
		return m
	}
	return m.look(diagram.Point{}, m.Zoom)
}

func (m Map) pick(n diagram.Node) Map {
	usual, _ := m.GoalNode()
	m.Chosen, m.picked = n, n != usual || m.Hidden()
	return m
}

// Choose picks a board, and spreads the search and moves the camera as far as
// will show it. A goal whose answer is hidden cannot be picked.
func (m Map) Choose(n diagram.Node) Map {
	if m.Withholds(n) {
		return m
	}
	m = m.pick(n).Spread(max(m.Depth, m.Tree.Distance(n)))
	if m.Camera().Sees(m.Layout.At(n)) {
		return m
	}
	return m.centred()
}

// Whole reports whether the search has spread to every board.
func (m Map) Whole() bool { return m.Depth == m.Tree.Farthest() }

// Spread takes the search to a depth.
func (m Map) Spread(depth int) Map {
	m.Depth = min(max(depth, 0), m.Tree.Farthest())
	return m.neverBlank()
}

// ZoomIn doubles the zoom, keeping the chosen board in the middle if it is in sight.
func (m Map) ZoomIn() Map { return m.look(m.focus(), 2*m.Zoom).neverBlank() }

// ZoomOut undoes [Map.ZoomIn].
func (m Map) ZoomOut() Map { return m.look(m.focus(), m.Zoom/2) }

func (m Map) focus() diagram.Point {
	if at := m.Layout.At(m.Chosen); m.Reached(m.Chosen) && m.Camera().Sees(at) {
		return at
	}
	return m.Camera().Centre
}

// ZoomAt doubles the zoom towards a point of the picture, from 0 to 1 each way.
func (m Map) ZoomAt(shown diagram.Point) Map {
	return m.look(m.Camera().Under(shown), 2*m.Zoom).neverBlank()
}

// Drag pulls the map by shares of the picture's side.
func (m Map) Drag(by diagram.Point) Map {
	return m.look(m.Camera().Under(diagram.Point{X: 0.5 - by.X, Y: 0.5 - by.Y}), m.Zoom)
}

// Near returns the board at a point of the picture, if one that may be shown is within reach.
func (m Map) Near(shown diagram.Point) (n diagram.Node, near bool) {
	const reach = 0.06 // of the picture's side
	n, gap := m.Layout.Nearest(m.Camera().Under(shown), m.Depth)
	return n, gap*m.Camera().Scale() < reach && !m.Withholds(n)
}

// Towards returns the board to which a key leads, if it is such a key. Far is with Shift.
func (m Map) Towards(key string, far bool) (n diagram.Node, leads bool) {
	t, stride := m.Tree, 1
	if far {
		stride += t.Counts[t.Distance(m.Chosen)] / 24
	}
	switch key {
	case "ArrowUp":
		return t.Outward(m.Chosen), true
	case "ArrowDown":
		return t.Parent(m.Chosen), true
	case "ArrowLeft":
		return m.around(-stride), true
	case "ArrowRight":
		return m.around(stride), true
	case "Home":
		return 0, true
	case "End":
		goal, _ := m.GoalNode()
		return goal, true
	}
	move := strings.Index(t.Letters(), strings.ToUpper(key))
	if len(key) != 1 || move < 0 {
		return 0, false
	}
	return t.Turn(m.Chosen).Children[move].Node, true
}

// around steps over a withheld goal, which would bar the way round its ring.
func (m Map) around(places int) diagram.Node {
	n := m.Tree.Around(m.Chosen, places)
	if m.Withholds(n) {
		return m.Tree.Around(n, places)
	}
	return n
}
