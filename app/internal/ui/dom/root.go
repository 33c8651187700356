package dom

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
)

var (
	mounted    *root
	dispatcher app.ClientDispatcher
	handlers   []func(browser.Event) // of the last drawing
	afterDraw  []func()
)

type root struct {
	app.Compo
	start func() (render func() *Element)
	draw  func() *Element
}

// Run replaces the still page with the app, and never returns in a browser.
// It calls start once, on the interface's goroutine, for the function that draws.
func Run(start func() (render func() *Element)) {
	browser.DeliverWith(Update)
	// Any other route gives a 404 under a sub-path.
	app.RouteWithRegexpFunc(".*", func() app.Composer { return &root{start: start} })
	app.RunWhenOnBrowser()
}

func (r *root) Render() app.UI {
	if r.draw == nil {
		return app.Elem("div")
	}
	handlers = handlers[:0]
	ui := r.draw().appendTo(nil)[0]
	dispatcher.Dispatch(app.Dispatch{Mode: app.Next, Function: runAfterDraw})
	return ui
}

func (r *root) OnMount(ctx app.Context) {
	mounted, dispatcher = r, ctx.Dispatcher().(app.ClientDispatcher)
	browser.TakeOver()
	Update(func() { r.draw = r.start() })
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

// AfterDraw calls do once the next drawing, or the one under way, is in the document.
func AfterDraw(do func()) { afterDraw = append(afterDraw, do) }

func runAfterDraw(app.Context) {
	due := afterDraw
	afterDraw = nil
	for _, do := range due {
		do()
	}
}
