package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// An Insertion is text that is about to enter a field. Its size is known
// without copying it to Go.
type Insertion struct {
	Size        int // in bytes
	text, field app.Value
}

// Insertion returns the text of a paste or beforeinput event.
func (e Event) Insertion() (Insertion, bool) {
	text := e.value.Get("data")
	if clipboard := e.value.Get("clipboardData"); clipboard.Truthy() {
		text = clipboard.Call("getData", "text/plain")
	}
	if !text.Truthy() {
		return Insertion{}, false
	}
	blob := global("Blob").New(global("Array").Call("of", text))
	return Insertion{blob.Get("size").Int(), text, e.value.Get("target")}, true
}

// Read returns the text, and what the field holds on each side of its selection.
func (in Insertion) Read() (before, inserted, after string) {
	held := global("Object").New(in.field.Get("value"))
	before = held.Call("slice", 0, in.field.Get("selectionStart")).String()
	after = held.Call("slice", in.field.Get("selectionEnd")).String()
	return before, in.text.String(), after
}
