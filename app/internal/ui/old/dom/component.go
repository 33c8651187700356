package dom

import (
	"reflect"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
)

// A View is the inputs of a component, and how to draw them. go-app compares
// inputs with reflect.DeepEqual, so a view holds no func and nothing that is
// changed in place. It sends events through a pointer that stays the same.
// Render changes nothing.
type View interface{ Render() *Element }

// Component mounts a view as a go-app component, which is redrawn only when the
// view differs from the last one in its place.
func Component(view View) Node { return placed{view: view} }

// A Source gives a view as it is now, and changes nothing.
type Source interface{ View() View }

// Watch mounts a component that asks source for its view after each event. So what
// changes at every move is no input of the components around it, and is redrawn alone.
func Watch(source Source) Node { return placed{source: source} }

type placed struct {
	view   View
	source Source
}

func (p placed) appendTo(list []app.UI, _ *component) []app.UI {
	return append(list, &component{Inputs: &inputs{p, edition}})
}

// edition is an input of every component.
var edition int

// RedrawAll makes the next drawing redraw every component, as when the language has changed.
func RedrawAll() {
	edition++
	for _, c := range watchers {
		c.view = nil
	}
}

type inputs struct {
	placed
	edition int
}

// One go-app type serves every view: each further one would put its own copy of
// app.Compo's methods in the wasm.
type component struct {
	app.Compo
	Inputs *inputs // go-app replaces it only with one that differs

	shown    *inputs
	view     View
	stale    bool     // its source has given another view
	root     *Element // the one that go-app has mounted, and keeps up to date
	handlers []func(browser.Event)
	drawn    []func()
}

func (c *component) Render() app.UI {
	switch {
	case c.shown != c.Inputs:
		c.take(c.Inputs)
	case !c.stale:
		return c.root.ui // go-app also asks after mounting, and after an event
	}
	c.stale = false
	return c.draw(c.view.Render())
}

// watchers are the components that have a source.
var watchers []*component

func (c *component) take(in *inputs) {
	c.shown, c.view = in, in.view
	if in.source == nil {
		return
	}
	c.view = in.source.View()
	if !slices.Contains(watchers, c) {
		watchers = append(watchers, c)
	}
}

// askSources has go-app redraw each watcher whose view has changed.
func askSources() {
	watchers = slices.DeleteFunc(watchers, func(c *component) bool { return c.Inputs.source == nil || !c.Mounted() })
	for _, c := range watchers {
		if view := c.Inputs.source.View(); !same(view, c.view) {
			c.view, c.stale = view, true
			c.Update()
		}
	}
}

// same is reflect.DeepEqual, after a much quicker try with ==, which panics at a slice.
func same(a, b View) (equal bool) {
	defer func() { equal = recover() == nil && equal || reflect.DeepEqual(a, b) }()
	return a == b
}

func (c *component) draw(e *Element) app.UI {
	if c.root == nil || c.root.tag != e.tag {
		c.root = e
	}
	c.handlers, c.drawn = c.handlers[:0], nil
	ui := e.appendTo(nil, c)[0]
	c.callDrawn()
	return ui
}

func (c *component) callDrawn() {
	if len(c.drawn) > 0 {
		AfterDraw(func() {
			for _, do := range c.drawn {
				if c.Mounted() {
					do()
				}
			}
		})
	}
}

// bind gives go-app a closure that holds only an index, with the index as its
// scope, because it keeps the first closure that it saw for a scope.
func (c *component) bind(ui app.HTMLElem, h handler) {
	index := len(c.handlers)
	c.handlers = append(c.handlers, h.handle)
	ui.On(h.event, func(_ app.Context, e app.Event) {
		c.handlers[index](browser.EventOf(e))
		// A field whose edit changed no input must be put back.
		c.callDrawn()
		Redraw()
	}, index)
}
