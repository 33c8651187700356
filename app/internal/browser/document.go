package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

func element(id string) app.Value { return document().Call("getElementById", id) }

// Focus moves the keyboard to an element, if it is there.
func Focus(id string) {
	if e := element(id); e.Truthy() {
		e.Call("focus", map[string]any{"preventScroll": framed()})
	}
}

// framed reports whether the page is inside another, which any scrolling into view would move.
func framed() bool { return !global("top").Equal(global("self")) }

// FocusLost reports whether the keyboard is on no element, as when its own was removed.
func FocusLost() bool { return document().Get("activeElement").Equal(body()) }

// KeepFocus moves the keyboard to an element, without scrolling, if it was lost.
func KeepFocus(id string) {
	if e := element(id); e.Truthy() && FocusLost() {
		e.Call("focus", map[string]any{"preventScroll": true})
	}
}

// RescueFocus moves the keyboard to the first of these elements that is there,
// whenever a drawing removes the element that had it.
func RescueFocus(ids ...string) {
	focused := body()
	document().Call("addEventListener", "focusin", function(func(e app.Value) { focused = e.Get("target") }))
	rescue := function(func(app.Value) {
		if focused.Get("isConnected").Bool() {
			return
		}
		for _, id := range ids {
			KeepFocus(id)
		}
	})
	global("MutationObserver").New(rescue).Call("observe", body(), map[string]any{"childList": true, "subtree": true})
}

// FocusWithin moves the keyboard to an element, without scrolling, if it is elsewhere in a box.
func FocusWithin(boxID, id string) {
	if box := element(boxID); box.Truthy() && box.Call("contains", document().Get("activeElement")).Bool() {
		element(id).Call("focus", map[string]any{"preventScroll": true})
	}
}

// SelectAll focuses a text field with its text selected.
func SelectAll(id string) {
	if e := element(id); e.Truthy() {
		e.Call("focus")
		e.Call("select")
	}
}

// SetValue sets a field's value, leaving the caret alone if it is so already.
func SetValue(id, value string) { SetFieldValue(element(id), value) }

// SetFieldValue is SetValue for a field's own JavaScript value.
func SetFieldValue(field app.Value, value string) {
	if field.Truthy() && field.Get("value").String() != value {
		field.Set("value", value)
	}
}

// SetAttribute sets an attribute by hand, for what changes too often to be redrawn.
// It must be one that the element's component never changes.
func SetAttribute(id, name, value string) {
	if e := element(id); e.Truthy() {
		e.Call("setAttribute", name, value)
	}
}

// Reveal scrolls as little as will show an element.
func Reveal(id string) {
	if e := element(id); e.Truthy() && !framed() {
		e.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

// RevealWithin scrolls a box, but never the page, to show an element in it.
func RevealWithin(boxID, id string) {
	box, e := element(boxID), element(id)
	if !box.Truthy() || !e.Truthy() {
		return
	}
	outer, inner := box.Call("getBoundingClientRect"), e.Call("getBoundingClientRect")
	above, below := inner.Get("top").Float()-outer.Get("top").Float(), inner.Get("bottom").Float()-outer.Get("bottom").Float()
	if above < 0 || below > 0 {
		box.Call("scrollBy", 0, (above+below)/2)
	}
}

// ScrollToTop shows the top of the page.
func ScrollToTop() { app.Window().Call("scrollTo", 0, 0) }

// Describe sets the document's title and language.
func Describe(title, language string) {
	document().Set("title", title)
	document().Get("documentElement").Set("lang", language)
}

// Languages returns the visitor's languages, the favourite first.
func Languages() []string { return stringsOf(global("navigator").Get("languages")) }

func stringsOf(array app.Value) []string {
	if !array.Truthy() {
		return nil
	}
	all := make([]string, array.Length())
	for i := range all {
		all[i] = array.Index(i).String()
	}
	return all
}

// matches reports whether a media query holds, such as "(prefers-reduced-motion)".
func matches(query string) bool { return app.Window().Call("matchMedia", query).Get("matches").Bool() }

// FollowMedia calls follow with whether a media query holds: at once, and after each change.
func FollowMedia(ctx app.Context, query string, follow func(holds bool)) {
	list := app.Window().Call("matchMedia", query)
	read := func() { follow(list.Get("matches").Bool()) }
	listenTo(ctx, list, "change", func(Event) { read() })
	read()
}

// Reload loads the page again.
func Reload() { global("location").Call("reload") }
