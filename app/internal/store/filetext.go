package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// A fileText is a file in UTF-8.
type fileText string

const jsonSpace = " \t\r\n"

// isPadding reports whether r is what editors, mail and Windows shells leave in
// text and JSON does not allow.
func isPadding(r rune) bool {
	return r == 0 || r == '\x1a' || r == '\u00a0' || r == '\u200b' || r == '\u3000' || r == '\ufeff'
}

func textOf(data []byte, pause func()) fileText {
	decoder := transform.Chain(unicode.BOMOverride(unicode.UTF8.NewDecoder()), runes.Remove(runes.Predicate(isPadding)))
	text, _ := io.ReadAll(transform.NewReader(pausing{bytes.NewReader(data), pause}, decoder)) // a bad byte becomes U+FFFD
	return fileText(bytes.TrimRight(text, jsonSpace))
}

// pausing pauses before each read, and keeps reads short.
type pausing struct {
	io.Reader
	pause func()
}

func (p pausing) Read(into []byte) (int, error) {
	p.pause()
	return p.Reader.Read(into[:min(len(into), 8<<10)])
}

// decode reads the text as one JSON object. A member of the wrong type is a
// BadField, and the other members are filled in all the same.
func (f fileText) decode(into *fileJSON, pause func()) *Error {
	text := string(f)
	if text == "" {
		return &Error{Kind: Empty}
	}
	if !strings.HasPrefix(strings.TrimLeft(text, jsonSpace), "{") && !strings.Contains(text, fileFormat) {
		return &Error{Kind: Foreign}
	}
	decoder := json.NewDecoder(pausing{strings.NewReader(text), pause})
	err := decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.SyntaxError](err); ok {
		return f.outOfPlace(int(wrong.Offset) - 1)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return f.at(len(text), &Error{Kind: CutShort})
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return f.at(f.find(0, quoted(wrong.Field)), badField(wrong.Field, wrong.Value))
	}
	if rest := strings.TrimLeft(text[decoder.InputOffset():], jsonSpace); rest != "" {
		return f.outOfPlace(len(text) - len(rest))
	}
	return nil
}

func (f fileText) outOfPlace(offset int) *Error {
	wrong, _ := utf8.DecodeRuneInString(string(f[offset:]))
	fault := &Error{Kind: Syntax, Text: string(wrong)}
	fault.Line, fault.Column = f.place(offset)
	return fault
}

// find returns the offset of a part of the text, looking from another. It returns that if there is none.
func (f fileText) find(from int, part string) int {
	return from + max(0, strings.Index(string(f[from:]), part))
}

// at gives a fault the line of an offset.
func (f fileText) at(offset int, fault *Error) *Error {
	fault.Line, _ = f.place(offset)
	return fault
}

func (f fileText) place(offset int) (line, column int) {
	lineEnd := "\n"
	if !strings.Contains(string(f), lineEnd) {
		lineEnd = "\r"
	}
	before := string(f[:offset])
	onLine := before[strings.LastIndex(before, lineEnd)+1:]
	return 1 + strings.Count(before, lineEnd), 1 + utf8.RuneCountInString(onLine)
}
