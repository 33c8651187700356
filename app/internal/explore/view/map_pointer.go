package view

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
)

// Pointer movement redraws only the tip. go-app's own handlers would redraw every
// ancestor at each event, so these are the canvas's.

// slop is how far a press may stray and still be a tap, as a share of the map's side.
const slop = 0.015

type pointer struct {
	down, dragging bool
	from           diagram.Point
}

func (c *mapStage) watchPointer() {
	canvas := c.surface.canvas
	canvas.On("pointerdown", c.pressPointer)
	canvas.On("pointermove", c.movePointer)
	canvas.On("pointerup", c.liftPointer)
	canvas.On("pointercancel", func(browser.Event) { c.endPress() })
	canvas.On("pointerleave", func(e browser.Event) {
		// A finger leaves as it lifts, and its tip should stay.
		if !e.Touch() {
			c.tip.hide()
		}
	})
	canvas.On("dblclick", func(e browser.Event) { c.advance(c.latest().ZoomAt(c.pointOf(e))) })
}

// advance is for the canvas's events, of which go-app knows nothing.
func (c *mapStage) advance(m explore.Map) {
	c.Viewer.ctx.Dispatch(func(app.Context) { c.Viewer.advance(m) })
}

func (c *mapStage) slide(style string) { browser.SetAttribute(c.Viewer.idOf("world"), "style", style) }

// pointOf measures on the stage, which stays still while the canvas is dragged.
func (c *mapStage) pointOf(e browser.Event) diagram.Point {
	at, size := e.PointIn(c.Viewer.idOf("stage"))
	return diagram.Point{X: at.X / size.X, Y: at.Y / size.Y}
}

// pull returns how far the pointer is from where it was pressed.
func (c *mapStage) pull(e browser.Event) diagram.Point {
	at := c.pointOf(e)
	return diagram.Point{X: at.X - c.pointer.from.X, Y: at.Y - c.pointer.from.Y}
}

func (c *mapStage) pressPointer(e browser.Event) {
	if e.MainButton() {
		c.pointer.down, c.pointer.from = true, c.pointOf(e)
		e.Capture(c.Viewer.idOf("canvas"))
	}
}

func (c *mapStage) movePointer(e browser.Event) {
	switch m := c.View; {
	case c.pointer.down && m.Zoom > 1 && e.MainButton():
		c.drag(c.pull(e))
	case !e.Touch():
		if n, near := m.Near(c.pointOf(e)); near {
			c.tip.show(m, n)
		} else {
			c.tip.hide()
		}
	}
}

// drag slides the picture as it is. It is painted again when the pointer lifts.
func (c *mapStage) drag(by diagram.Point) {
	if math.Hypot(by.X, by.Y) > slop {
		c.pointer.dragging = true
	}
	if c.pointer.dragging {
		c.tip.hide()
		dragged := c.View.Drag(by).Camera()
		c.slide(position(dragged.Show(c.View.Camera().Centre)))
	}
}

func (c *mapStage) liftPointer(e browser.Event) {
	if !c.pointer.down || !e.MainButton() {
		return
	}
	m := c.latest()
	if c.pointer.dragging {
		c.advance(m.Drag(c.pull(e)))
		c.Viewer.ctx.Defer(func(app.Context) { c.slideBack() })
	} else if n, near := m.Near(c.pointOf(e)); near {
		c.tip.show(m, n)
		c.Viewer.ctx.Dispatch(func(app.Context) { c.Viewer.chooseNode(m, n) })
	}
	c.pointer.down, c.pointer.dragging = false, false
}

func (c *mapStage) endPress() {
	c.pointer.down, c.pointer.dragging = false, false
	c.slideBack()
}

func (c *mapStage) slideBack() { c.slide("") }
