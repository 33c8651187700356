package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Copy puts text on the clipboard and reports whether the browser allowed it.
func Copy(text string, done func(ok bool)) {
	err := try(func() {
		settle(global("navigator").Get("clipboard").Call("writeText", text), func(_ app.Value, ok bool) { done(ok) })
	})
	if err != nil {
		done(false)
	}
}

// CanShare reports whether the system has a share sheet.
func CanShare() bool { return global("navigator").Get("share").Truthy() }

// Share opens the share sheet. Closing it is no failure.
func Share(text, url string, failed func()) {
	err := try(func() {
		settle(global("navigator").Call("share", map[string]any{"text": text, "url": url}), func(reason app.Value, ok bool) {
			if !ok && !(reason.Type() == app.TypeObject && reason.Get("name").String() == "AbortError") {
				failed()
			}
		})
	})
	if err != nil {
		failed()
	}
}
