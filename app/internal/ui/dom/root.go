package dom

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
)

var (
	dispatcher app.ClientDispatcher
	afterDraw  []func()
)

// The root is the outermost component. It is empty until the app has started.
type root struct {
	component
	start func() Source
}

// Run replaces the still page with the app, and never returns in a browser.
// It calls start once, on the interface's goroutine, for the outermost view.
func Run(start func() Source) {
	browser.DeliverWith(Update)
	// Any other route gives a 404 under a sub-path.
	app.RouteWithRegexpFunc(".*", func() app.Composer { return &root{start: start} })
	app.RunWhenOnBrowser()
}

func (r *root) Render() app.UI {
	if r.Inputs == nil {
		return app.Elem("div")
	}
	return r.component.Render()
}

func (r *root) OnMount(ctx app.Context) {
	dispatcher = ctx.Dispatcher().(app.ClientDispatcher)
	browser.TakeOver()
	Update(func() {
		r.Inputs = &inputs{placed: placed{source: r.start()}}
		r.Update()
	})
	// go-app's own loop would draw on a timer, which goes on waking the page after each event.
	for {
		dispatcher.ConsumeNext()
	}
}

// Update runs change on the interface's goroutine and then redraws. Callbacks
// from package browser and event handlers are treated so already.
func Update(change func()) {
	dispatcher.Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) {
		change()
		redraw()
	}})
}

// redraw brings the document up to date, before the browser's next frame.
func redraw() {
	focused := !browser.FocusLost()
	askSources()
	dispatcher.Consume()
	due := afterDraw
	afterDraw = nil
	for _, do := range due {
		do()
	}
	// The drawing may have removed the element that had the keyboard.
	if focused && browser.FocusLost() {
		browser.KeepFocus("stage")
		browser.KeepFocus("main")
	}
}

// AfterDraw calls do once the next drawing is in the document. It is for event
// handlers; a Render uses [Element.Drawn].
func AfterDraw(do func()) { afterDraw = append(afterDraw, do) }
