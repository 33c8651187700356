package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// withDrafts reports whether it could use the tab's storage. A page in another's
// frame keeps no drafts, since that storage is its host tab's.
func withDrafts(use func(storage app.Value)) bool {
	// Blocked storage throws on being read, and only a call's exception can be caught.
	return !framed() && try(func() { use(global("Reflect").Call("get", global("self"), "sessionStorage")) }) == nil
}

// Draft returns the half-finished text that this tab keeps under a name, or "".
func Draft(name string) (text string) {
	withDrafts(func(storage app.Value) { text = stringOrEmpty(storage.Call("getItem", draftKey(name))) })
	return text
}

// KeepDraft keeps text across a reload of this tab, and reports whether the
// browser had room for it. If not, the older draft is dropped too.
func KeepDraft(name, text string) (kept bool) {
	return withDrafts(func(storage app.Value) {
		storage.Call("removeItem", draftKey(name))
		if text != "" {
			storage.Call("setItem", draftKey(name), text)
		}
	})
}

func draftKey(name string) string { return "magicboard:draft:" + name }
