package explore

// Pointer movement changes attributes by hand. Only a choice redraws the page.

import (
	"math"
	"strconv"
	"strings"

	"magicboard/app/internal/atlas"
	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
)

// Lengths as shares of the map's side.
const (
	reach = 0.06  // from the pointer to a dot that it picks
	slop  = 0.015 // of a press that is still a tap
)

type pointer struct {
	down, dragging bool
	from           atlas.Point
	hovering       bool
	hovered        atlas.Node
}

// pointOf measures on the stage, which stays still while the canvas is dragged.
func pointOf(e browser.Event) atlas.Point {
	at, size := e.PointIn(stageID)
	return atlas.Point{X: at.X / size.X, Y: at.Y / size.Y}
}

func (v *mapView) watchPointer() {
	s := &v.surface
	s.canvas.On("pointerdown", func(e browser.Event) {
		if e.MainButton() {
			s.pointer.down, s.pointer.from = true, pointOf(e)
			e.Capture(canvasID)
		}
	})
	s.canvas.On("pointermove", v.movePointer)
	s.canvas.On("pointerup", v.liftPointer)
	s.canvas.On("pointercancel", func(browser.Event) { s.endPress() })
	s.canvas.On("pointerleave", func(e browser.Event) {
		// A finger leaves as it lifts, and its tip should stay.
		if !e.Touch() {
			s.hideTip()
		}
	})
	s.canvas.On("dblclick", func(e browser.Event) {
		at := v.camera.Under(pointOf(e))
		dom.Update(func() { v.zoom(at, 2) })
	})
}

// pull returns how far the pointer is from where it was pressed.
func pull(e browser.Event, from atlas.Point) atlas.Point {
	at := pointOf(e)
	return atlas.Point{X: at.X - from.X, Y: at.Y - from.Y}
}

func (v *mapView) movePointer(e browser.Event) {
	s := &v.surface
	switch {
	case s.pointer.down && v.camera.Zoom > 1 && e.MainButton():
		by := pull(e, s.pointer.from)
		if s.pointer.dragging = s.pointer.dragging || math.Hypot(by.X, by.Y) > slop; s.pointer.dragging {
			s.hideTip()
			s.canvas.Mark(worldID, "style", position(v.dragged(by).Show(v.camera.Centre)))
		}
	case !e.Touch():
		v.hover(pointOf(e))
	}
}

// dragged returns the camera after the map is pulled some way.
func (v *mapView) dragged(by atlas.Point) atlas.Camera {
	return atlas.Aim(v.camera.Under(atlas.Point{X: 0.5 - by.X, Y: 0.5 - by.Y}), v.camera.Zoom)
}

func (v *mapView) liftPointer(e browser.Event) {
	s := &v.surface
	if !s.pointer.down || !e.MainButton() {
		return
	}
	if s.pointer.dragging {
		camera := v.dragged(pull(e, s.pointer.from))
		dom.Update(func() { v.camera = camera })
	} else if n, near := v.nodeNear(pointOf(e)); near {
		dom.Update(func() {
			v.choose(n)
			v.showTip(n)
		})
	}
	s.endPress()
}

func (s *surface) endPress() {
	s.pointer.down, s.pointer.dragging = false, false
	s.canvas.Mark(worldID, "style", "")
}

func (v *mapView) nodeNear(shown atlas.Point) (n atlas.Node, near bool) {
	n, gap := v.layout.Nearest(v.camera.Under(shown), v.depth)
	return n, gap*v.camera.Scale() < reach
}

func (v *mapView) hover(shown atlas.Point) {
	if n, near := v.nodeNear(shown); near {
		v.showTip(n)
	} else {
		v.surface.hideTip()
	}
}

func (v *mapView) showTip(n atlas.Node) {
	s := &v.surface
	if s.pointer.hovering && s.pointer.hovered == n {
		return
	}
	s.pointer.hovering, s.pointer.hovered = true, n
	for place, tile := range v.page.boards.boardAt(n).Tiles() {
		s.canvas.Mark(tipTileID(place), "data-tile", strconv.Itoa(tile))
	}
	s.canvas.Mark(tipID, "data-word", v.layout.Word(n))
	s.canvas.Mark(tipID, "data-moves", text.MovesCounted.Of(v.layout.Distance(n)))
	s.canvas.Mark(tipID, "data-below", strconv.FormatBool(v.labelsBelow(v.shownAt(n), 0.25)))
	s.canvas.Mark(tipID, "style", position(v.shownAt(n)))
	s.canvas.Mark(hoverLineID, "d", v.outline(v.layout.Lineage(n))+v.beads(n))
}

func (s *surface) hideTip() {
	if s.pointer.hovering {
		s.pointer.hovering = false
		s.canvas.Mark(tipID, "style", "")
		s.canvas.Mark(hoverLineID, "d", "")
	}
}

// position is the style that [place] would give.
func position(p atlas.Point) string {
	return "--x:" + strconv.Itoa(onGrid(p.X)) + ";--y:" + strconv.Itoa(onGrid(p.Y))
}

func (v *mapView) press(e browser.Event) {
	if !e.Command() && v.obey(e.Key(), e.Shift()) {
		e.PreventDefault()
	}
}

// obey reports whether the key is one of the map's.
func (v *mapView) obey(key string, far bool) bool {
	l, n := v.layout, v.chosen
	stride := 1
	if far {
		stride += l.Counts[l.Distance(n)] / 24
	}
	switch key {
	case "ArrowUp":
		v.choose(l.Outward(n))
	case "ArrowDown":
		v.choose(l.Parent(n))
	case "ArrowLeft":
		v.choose(l.Around(n, -stride))
	case "ArrowRight":
		v.choose(l.Around(n, stride))
	case "Home":
		v.choose(0)
	case "End":
		goal, _ := v.page.boards.goalNode()
		v.choose(goal)
	case "+", "=":
		v.zoomIn()
	case "-":
		v.zoomOut()
	case "Enter":
		if n > 0 {
			v.playChosen()
		}
	default:
		move := strings.Index(l.Letters(), strings.ToUpper(key))
		if len(key) != 1 || move < 0 {
			return false
		}
		v.makeMove(move)
	}
	return true
}
