package dom

import (
	"context"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"magicboard/app/internal/browser"
)

// Context is the context of every view that is not yet a component of its own.
var Context app.Context

type redrawing struct{ app.Context }

func (r redrawing) Dispatch(do func(app.Context)) {
	r.Context.Dispatch(func(ctx app.Context) {
		do(ctx)
		Redraw()
	})
}

// Start sets Context.
func Start(ctx app.Context) { Context = redrawing{ctx} }

var afterDraw []func()

// Redraw brings the views up to date.
func Redraw() {
	askSources()
	Context.Defer(func(app.Context) {
		due := afterDraw
		afterDraw = nil
		for _, do := range due {
			do()
		}
	})
}

// AfterDraw calls do once the next drawing is in the document.
func AfterDraw(do func()) {
	afterDraw = append(afterDraw, do)
	if len(afterDraw) == 1 {
		Context.Dispatch(func(app.Context) {})
	}
}

// UI puts a view inside a component.
func UI(n Node) app.UI { return n.appendTo(nil, nil)[0] }

// Wrap puts a component inside a view.
func Wrap(ui app.UI) Node { return wrapped{ui} }

type wrapped struct{ ui app.UI }

func (w wrapped) appendTo(list []app.UI, _ *component) []app.UI { return append(list, w.ui) }

// InSlices runs work as a job of its own.
func InSlices(work func(pause func())) {
	new(browser.Job[bool]).Start(Context, func(_ context.Context, pause func()) bool { work(pause); return true }, func(bool) {})
}

// Update runs change on the interface's goroutine.
func Update(change func()) { Context.Dispatch(func(app.Context) { change() }) }
