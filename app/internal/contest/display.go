package contest

// How files are shown. The judge never sees these forms, only the bytes.

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"magicboard/solver/judge"
)

// Display returns a file as a text field would hold it: in Unicode, with line feeds.
func Display(data []byte) string {
	text := strings.ReplaceAll(string(bytes.Runes(asUTF8(data))), "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

// Preview returns the start of a file, within the given numbers of lines and of
// bytes, and whether that is all of it.
func Preview(data []byte, lines, size int) (start string, whole bool) {
	whole = len(data) <= size
	start = Display(data[:min(len(data), size)])
	if !whole {
		start = strings.TrimRight(start, "\ufffd") // a character that the cut broke
	}
	end := 0
	for line := range strings.Lines(start) {
		lines--
		if lines < 0 {
			return start[:end], false
		}
		end += len(line)
	}
	return start, whole
}

func asUTF8(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what is broken becomes U+FFFD
	return text
}

// A Fault is an error in a file, with the text around its place.
type Fault struct {
	Err               error
	Line              int    // 0 if it has no one place
	Before, At, After string // At is one character, or none at the line's end
}

// locate returns nil for no error.
func locate(err error, data []byte) *Fault {
	if err == nil {
		return nil
	}
	fault := &Fault{Err: err}
	place, _ := err.(*judge.Error)
	if place != nil && place.Nearest != nil {
		place = place.Nearest
	}
	if place == nil || place.Line == 0 {
		return fault
	}
	const around = 16 // characters
	fault.Line = place.Line
	rest := lineOf(asUTF8(data), place.Line)
	column := place.Column - 1
	if column > around {
		fault.Before = "…"
		rest = rest[offset(rest, column-around):]
		column = around
	}
	take := func(characters int) string {
		taken := rest[:offset(rest, characters)]
		rest = rest[len(taken):]
		return string(bytes.Runes(taken))
	}
	fault.Before += take(column)
	fault.At = take(1)
	fault.After = take(around)
	if len(rest) > 0 {
		fault.After += "…"
	}
	return fault
}

// lineOf returns a line, counted from 1, without its end.
func lineOf(text []byte, number int) []byte {
	start := 0
	for at, c := range text {
		switch {
		case c == '\n' && at > 0 && text[at-1] == '\r':
			start = at + 1
		case c == '\n' || c == '\r':
			number--
			if number == 0 {
				return text[start:at]
			}
			start = at + 1
		}
	}
	return text[start:]
}

// offset returns the size in bytes of the first characters of text.
func offset(text []byte, characters int) (size int) {
	for ; characters > 0 && size < len(text); characters-- {
		_, width := utf8.DecodeRune(text[size:])
		size += width
	}
	return size
}
