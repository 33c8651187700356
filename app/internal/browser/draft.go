package browser

// Draft returns the half-finished text that this tab keeps under a name, or "".
func Draft(name string) (text string) {
	_ = try(func() {
		if item := global("sessionStorage").Call("getItem", draftKey(name)); !item.IsNull() {
			text = item.String()
		}
	})
	return text
}

// KeepDraft keeps text across a reload of this tab, and reports whether the
// browser had room for it. If not, the older draft is dropped too.
func KeepDraft(name, text string) (kept bool) {
	return try(func() {
		global("sessionStorage").Call("removeItem", draftKey(name))
		if text != "" {
			global("sessionStorage").Call("setItem", draftKey(name), text)
		}
	}) == nil
}

func draftKey(name string) string { return "magicboard:draft:" + name }
