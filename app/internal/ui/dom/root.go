package dom

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
)

var (
	mounted    *root
	dispatcher app.ClientDispatcher
	afterDraw  []func()
)

// The root is the one component with no inputs. After each event it hands the
// others theirs.
type root struct {
	component
	start   func() (outline func() *Element)
	outline func() *Element
}

// Run replaces the still page with the app, and never returns in a browser.
// It calls start once, on the interface's goroutine, for the function that draws.
func Run(start func() (outline func() *Element)) {
	browser.DeliverWith(Update)
	// Any other route gives a 404 under a sub-path.
	app.RouteWithRegexpFunc(".*", func() app.Composer { return &root{start: start} })
	app.RunWhenOnBrowser()
}

func (r *root) Render() app.UI {
	if r.outline == nil {
		return app.Elem("div")
	}
	// This drawing may remove the element that has the keyboard.
	if !browser.FocusLost() {
		AfterDraw(func() {
			if browser.FocusLost() {
				browser.KeepFocus("stage")
				browser.KeepFocus("main")
			}
		})
	}
	dispatcher.Dispatch(app.Dispatch{Mode: app.Next, Function: runAfterDraw})
	return r.draw(r.outline())
}

func (r *root) OnMount(ctx app.Context) {
	mounted, dispatcher = r, ctx.Dispatcher().(app.ClientDispatcher)
	browser.TakeOver()
	Update(func() { r.outline = r.start() })
}

// Update runs change on the interface's goroutine and then redraws. Callbacks
// from package browser and event handlers are treated so already.
func Update(change func()) {
	dispatcher.Dispatch(app.Dispatch{Mode: app.Update, Source: mounted, Function: func(app.Context) {
		change()
		drawNow()
	}})
}

// drawNow draws before the browser's next frame; go-app would wait for a timer of its own.
func drawNow() {
	dispatcher.Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) { dispatcher.Consume() }})
}

// AfterDraw calls do once the next drawing is in the document. It is for event
// handlers; a Render uses [Element.Drawn].
func AfterDraw(do func()) { afterDraw = append(afterDraw, do) }

func runAfterDraw(app.Context) {
	due := afterDraw
	afterDraw = nil
	for _, do := range due {
		do()
	}
}
