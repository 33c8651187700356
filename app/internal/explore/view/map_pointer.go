package view

// Pointer movement changes attributes by hand. Only a choice redraws the page.

import (
	"math"
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
)

// slop is how far a press may stray and still be a tap, as a share of the map's side.
const slop = 0.015

type pointer struct {
	down, dragging bool
	from           diagram.Point
	hovering       bool
	hovered        diagram.Node
}

// pointOf measures on the stage, which stays still while the canvas is dragged.
func (s *surface) pointOf(e browser.Event) diagram.Point {
	at, size := e.PointIn(s.to.idOf("stage"))
	return diagram.Point{X: at.X / size.X, Y: at.Y / size.Y}
}

func (s *surface) watchPointer() {
	v := s.to
	s.canvas.On("pointerdown", func(e browser.Event) {
		if e.MainButton() {
			s.pointer.down, s.pointer.from = true, s.pointOf(e)
			e.Capture(v.idOf("canvas"))
		}
	})
	s.canvas.On("pointermove", s.movePointer)
	s.canvas.On("pointerup", s.liftPointer)
	s.canvas.On("pointercancel", func(browser.Event) { s.endPress() })
	s.canvas.On("pointerleave", func(e browser.Event) {
		// A finger leaves as it lifts, and its tip should stay.
		if !e.Touch() {
			s.hideTip()
		}
	})
	s.canvas.On("dblclick", func(e browser.Event) {
		zoomed := v.shownMap().ZoomAt(s.pointOf(e))
		dom.Update(func() { v.advance(zoomed) })
	})
}

// pull returns how far the pointer is from where it was pressed.
func (s *surface) pull(e browser.Event) diagram.Point {
	at := s.pointOf(e)
	return diagram.Point{X: at.X - s.pointer.from.X, Y: at.Y - s.pointer.from.Y}
}

func (s *surface) movePointer(e browser.Event) {
	switch m := s.to.shownMap(); {
	case s.pointer.down && m.Zoom > 1 && e.MainButton():
		by := s.pull(e)
		if s.pointer.dragging = s.pointer.dragging || math.Hypot(by.X, by.Y) > slop; s.pointer.dragging {
			s.hideTip()
			s.mark("world", "style", position(m.Drag(by).Camera().Show(m.Camera().Centre)))
		}
	case !e.Touch():
		if n, near := m.Near(s.pointOf(e)); near {
			s.showTip(n)
		} else {
			s.hideTip()
		}
	}
}

func (s *surface) liftPointer(e browser.Event) {
	if !s.pointer.down || !e.MainButton() {
		return
	}
	v, m := s.to, s.to.shownMap()
	if s.pointer.dragging {
		dragged := m.Drag(s.pull(e))
		dom.Update(func() { v.advance(dragged) })
	} else if n, near := m.Near(s.pointOf(e)); near {
		dom.Update(func() {
			v.chooseNode(n)
			s.showTip(n)
		})
	}
	s.endPress()
}

func (s *surface) endPress() {
	s.pointer.down, s.pointer.dragging = false, false
	s.mark("world", "style", "")
}

func (s *surface) showTip(n diagram.Node) {
	if s.pointer.hovering && s.pointer.hovered == n {
		return
	}
	s.pointer.hovering, s.pointer.hovered = true, n
	m := s.to.shownMap()
	p := projection{m.Layout, m.Camera()}
	for place, tile := range m.At(n).Tiles() {
		s.mark("tip"+strconv.Itoa(place), "data-tile", strconv.Itoa(tile))
	}
	s.mark("tip", "data-word", m.Tree.Word(n))
	s.mark("tip", "data-moves", text.MovesCounted.Of(m.Tree.Distance(n)))
	s.mark("tip", "data-below", strconv.FormatBool(p.labelsBelow(n, 0.25)))
	s.mark("tip", "style", position(p.point(n)))
	s.mark("hover", "d", p.outline(m.Tree.Lineage(n))+p.beads(n))
}

func (s *surface) hideTip() {
	if s.pointer.hovering {
		s.pointer.hovering = false
		s.mark("tip", "style", "")
		s.mark("hover", "d", "")
	}
}

// position is the style that [at] would give.
func position(p diagram.Point) string {
	return "--x:" + strconv.Itoa(onGrid(p.X)) + ";--y:" + strconv.Itoa(onGrid(p.Y))
}
