package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// An Event is a DOM event.
type Event struct{ value app.Value }

// EventOf wraps an event that go-app delivered.
func EventOf(e app.Event) Event { return Event{e.Value} }

// PreventDefault stops what the browser would do.
func (e Event) PreventDefault() { e.value.Call("preventDefault") }

// Prevented reports whether a handler has stopped what the browser would do.
func (e Event) Prevented() bool { return e.value.Get("defaultPrevented").Truthy() }

// Value returns what the event's field holds.
func (e Event) Value() string { return e.value.Get("target").Get("value").String() }

// Key returns the key's meaning, such as "a" or "ArrowLeft".
func (e Event) Key() string { return stringOrEmpty(e.value.Get("key")) }

// Letter returns the key as a small Latin letter or a digit, or "". One that types
// neither, as under another alphabet or an input method, goes by its place on the keyboard.
func (e Event) Letter() string {
	return letterOf(e.Key(), func() string { return stringOrEmpty(e.value.Get("code")) })
}

func letterOf(key string, code func() string) string {
	if letter := asLetter(key); letter != "" {
		return letter
	}
	return asLetter(strings.TrimPrefix(strings.TrimPrefix(code(), "Key"), "Digit"))
}

func asLetter(name string) string {
	name = strings.ToLower(name)
	if len(name) == 1 && strings.Contains("abcdefghijklmnopqrstuvwxyz0123456789", name) {
		return name
	}
	return ""
}

// stringOrEmpty reads a property that may be missing, as the key is in the events that autofill sends.
func stringOrEmpty(value app.Value) string {
	if value.Type() != app.TypeString {
		return ""
	}
	return value.String()
}

// Repeat reports whether the key is being held down.
func (e Event) Repeat() bool { return e.value.Get("repeat").Truthy() }

// Shift reports whether Shift is held.
func (e Event) Shift() bool { return e.value.Get("shiftKey").Truthy() }

// Command reports whether Ctrl, Cmd or Alt is held, which makes the event the browser's.
func (e Event) Command() bool {
	return e.value.Get("ctrlKey").Truthy() || e.value.Get("metaKey").Truthy() || e.value.Get("altKey").Truthy()
}

// Within reports whether the event began in an element under the body that matches selector.
func (e Event) Within(selector string) bool {
	target := e.value.Get("target")
	return !target.Equal(body()) && target.Get("closest").Truthy() && target.Call("closest", selector).Truthy()
}

// Attribute returns an attribute of the nearest element that has it, from where the event began, or "".
func (e Event) Attribute(name string) string {
	if holder := e.value.Get("target").Call("closest", "["+name+"]"); holder.Truthy() {
		return holder.Call("getAttribute", name).String()
	}
	return ""
}

// MainButton reports whether a pointer event is of the first finger or the main button.
func (e Event) MainButton() bool {
	return e.value.Get("isPrimary").Truthy() && e.value.Get("button").Int() <= 0
}

// Touch reports whether a pointer event came from a finger.
func (e Event) Touch() bool { return e.value.Get("pointerType").String() == "touch" }

// A Point is in CSS pixels.
type Point struct{ X, Y float64 }

// PointIn returns where a pointer event is within an element, and the element's size.
func (e Event) PointIn(id string) (at, size Point) {
	box := element(id).Call("getBoundingClientRect")
	at = Point{e.value.Get("clientX").Float() - box.Get("left").Float(), e.value.Get("clientY").Float() - box.Get("top").Float()}
	return at, Point{box.Get("width").Float(), box.Get("height").Float()}
}

// Capture keeps the pointer's events coming to an element after it leaves.
func (e Event) Capture(id string) {
	// It fails only if the pointer has gone already.
	_ = try(func() { element(id).Call("setPointerCapture", e.value.Get("pointerId")) })
}
