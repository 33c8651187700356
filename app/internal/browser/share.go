package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Copy puts text on the clipboard and reports whether the browser allowed it.
func Copy(ctx app.Context, text string, done func(ok bool)) {
	err := try(func() {
		settle(ctx, global("navigator").Get("clipboard").Call("writeText", text), func(_ app.Value, ok bool) { done(ok || copySelection(text)) })
	})
	if err != nil {
		done(copySelection(text))
	}
}

// copySelection is the older way, which still works on plain HTTP and in frames.
func copySelection(text string) (ok bool) {
	supply := function(func(e app.Value) {
		e.Get("clipboardData").Call("setData", "text/plain", text)
		e.Call("preventDefault")
	})
	defer supply.Release()
	document().Call("addEventListener", "copy", supply)
	defer document().Call("removeEventListener", "copy", supply)

	// Safari copies only while something is selected. Unlike a field, this leaves the focus alone.
	selected := document().Call("createElement", "span")
	selected.Set("textContent", ".")
	document().Get("body").Call("append", selected)
	defer selected.Call("remove")
	_ = try(func() {
		document().Call("getSelection").Call("selectAllChildren", selected)
		ok = document().Call("execCommand", "copy").Bool()
	})
	return ok
}

// CanShare reports whether the system has a share sheet.
func CanShare() bool { return global("navigator").Get("share").Truthy() }

// Share opens the share sheet. Closing it is no failure.
func Share(ctx app.Context, text, url string, failed func()) {
	err := try(func() {
		settle(ctx, global("navigator").Call("share", map[string]any{"text": text, "url": url}), func(reason app.Value, ok bool) {
			if !ok && !(reason.Type() == app.TypeObject && reason.Get("name").String() == "AbortError") {
				failed()
			}
		})
	})
	if err != nil {
		failed()
	}
}
