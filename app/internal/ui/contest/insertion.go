package contest

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
)

// An insertion is text that is about to enter a field. Its size is known
// without copying it to Go.
type insertion struct {
	Size        int // in bytes
	text, field app.Value
}

// insertionOf returns the text of the paste or beforeinput event being handled.
func insertionOf(browser.Event) (insertion, bool) {
	event := app.Window().Get("event")
	if !event.Truthy() {
		return insertion{}, false
	}
	text := event.Get("data")
	if clipboard := event.Get("clipboardData"); clipboard.Truthy() {
		text = clipboard.Call("getData", "text/plain")
	}
	if !text.Truthy() {
		return insertion{}, false
	}
	blob := app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", text))
	return insertion{blob.Get("size").Int(), text, event.Get("target")}, true
}

// Read returns the text, and what the field holds on each side of its selection.
func (in insertion) Read() (before, inserted, after string) {
	held := app.Window().Call("Object", in.field.Get("value"))
	before = held.Call("slice", 0, in.field.Get("selectionStart")).String()
	after = held.Call("slice", in.field.Get("selectionEnd")).String()
	return before, in.text.String(), after
}
