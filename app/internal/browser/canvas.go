package browser

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Canvas is a square canvas element in the document. Its callbacks are called
// directly and redraw nothing, so they suit pointer movement and animation.
type Canvas struct {
	element app.Value
	image   app.Value // an ImageData as large as the element
	undo    []func()
	frame   app.Func
	due     func() // at the next frame
	request app.Value
}

// OpenCanvas takes charge of a canvas until it is closed.
func OpenCanvas(id string) *Canvas {
	c := &Canvas{element: element(id)}
	c.frame = function(func(app.Value) {
		due := c.due
		c.due = nil
		due()
	})
	return c
}

// Close stops every callback.
func (c *Canvas) Close() {
	if c.due != nil {
		app.Window().Call("cancelAnimationFrame", c.request)
	}
	c.frame.Release()
	for _, undo := range c.undo {
		undo()
	}
}

// On handles one of the element's events.
func (c *Canvas) On(event string, handle func(Event)) { c.listen(c.element, event, handle) }

func (c *Canvas) listen(target app.Value, event string, handle func(Event)) {
	listener := function(func(e app.Value) { handle(Event{e}) })
	target.Call("addEventListener", event, listener)
	c.undo = append(c.undo, func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	})
}

const darkScheme = "(prefers-color-scheme: dark)"

// Dark reports whether the canvas is on a dark page.
func (c *Canvas) Dark() bool { return matches(darkScheme) }

// OnStale calls stale when the window's size or the colour scheme changes, or
// when the browser has thrown the picture away.
func (c *Canvas) OnStale(stale func()) {
	handle := func(Event) { stale() }
	c.listen(global("window"), "resize", handle)
	c.listen(app.Window().Call("matchMedia", darkScheme), "change", handle)
	c.listen(c.element, "contextrestored", handle)
}

// NextFrame calls do before the browser next paints, in place of any call that is waiting.
func (c *Canvas) NextFrame(do func()) {
	if c.due == nil {
		c.request = app.Window().Call("requestAnimationFrame", c.frame)
	}
	c.due = do
}

// Side returns the element's width in the screen's own pixels.
func (c *Canvas) Side() int {
	return int(math.Round(c.element.Get("clientWidth").Float() * global("devicePixelRatio").Float()))
}

// Put shows a square of RGBA pixels.
func (c *Canvas) Put(pixels []byte, side int) {
	if c.image == nil || c.image.Get("width").Int() != side {
		c.image = global("ImageData").New(side, side)
		c.element.Set("width", side)
		c.element.Set("height", side)
	}
	app.CopyBytesToJS(c.image.Get("data"), pixels)
	c.element.Call("getContext", "2d").Call("putImageData", c.image, 0, 0)
}

// SetBusy says whether the picture is still being painted.
func (c *Canvas) SetBusy(busy bool) { c.element.Call("setAttribute", "aria-busy", busy) }
