package browser

import (
	"strings"
	"unicode/utf16"
)

// HasFocus reports whether the keyboard is on an element.
func HasFocus(id string) bool { return document().Get("activeElement").Equal(element(id)) }

// SelectLine focuses a text area that does not wrap, with a line selected and in
// the middle of its view. Lines are counted from 1, and one past the end is the last.
func SelectLine(id string, line int) {
	field := element(id)
	if !field.Truthy() {
		return
	}
	lines := strings.Split(field.Get("value").String(), "\n")
	index := min(max(line, 1), len(lines)) - 1
	start := 0
	for _, earlier := range lines[:index] {
		start += scriptLength(earlier) + len("\n")
	}
	field.Call("focus", map[string]any{"preventScroll": true})
	field.Call("setSelectionRange", start, start+scriptLength(lines[index]))

	lineHeight := field.Get("scrollHeight").Float() / float64(len(lines))
	middle := (float64(index) + 0.5) * lineHeight
	field.Call("scrollTo", 0, middle-field.Get("clientHeight").Float()/2)
}

// scriptLength is a text's length as JavaScript counts it.
func scriptLength(text string) int { return len(utf16.Encode([]rune(text))) }
