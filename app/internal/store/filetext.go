package store

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// A fileText is a file in UTF-8.
type fileText struct {
	text  string
	pause func()
}

// isPadding reports whether r is what editors, mail and Windows shells leave in
// text and JSON does not allow.
func isPadding(r rune) bool {
	return r == 0 || r == '\x1a' || r == '\u00a0' || r == '\u200b' || r == '\u3000' || r == '\ufeff'
}

func decodeFile(data []byte, pause func()) fileText {
	decoder := transform.Chain(unicode.BOMOverride(unicode.UTF8.NewDecoder()), runes.Remove(runes.Predicate(isPadding)))
	var text strings.Builder
	text.Grow(len(data))
	_, _ = io.Copy(&text, transform.NewReader(pausing{bytes.NewReader(data), pause}, decoder)) // a bad byte becomes U+FFFD
	return fileText{strings.TrimRight(text.String(), " \t\r\n"), pause}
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

func (f fileText) decoder() *json.Decoder {
	return json.NewDecoder(pausing{strings.NewReader(f.text), f.pause})
}

// place returns the line and column of an offset.
func (f fileText) place(offset int) (line, column int) {
	before, end := f.text[:offset], "\n"
	if !strings.Contains(f.text, end) {
		end = "\r"
	}
	return 1 + strings.Count(before, end), 1 + utf8.RuneCountInString(before[strings.LastIndex(before, end)+1:])
}

// at gives a fault the line of a value.
func (f fileText) at(v value, fault *Error) *Error {
	fault.Line, _ = f.place(v.offset)
	return fault
}

// A value is a member of the file's object, or an item of a member that is a list.
type value struct {
	name   string // the member's, in lower case
	text   string
	offset int
	listed bool
}

// values splits the file, which must be one JSON object.
func (f fileText) values() ([]value, *Error) {
	if f.text == "" {
		return nil, &Error{Kind: Empty}
	}
	d := f.decoder()
	opening, err := d.Token()
	if opening != json.Delim('{') {
		if err == nil || !strings.Contains(f.text, fileFormat) {
			return nil, &Error{Kind: Foreign}
		}
		return nil, f.syntaxFault()
	}
	var all []value
	for err == nil && d.More() {
		all, err = f.appendMember(all, d)
	}
	if err == nil {
		_, err = d.Token()
	}
	if err != nil {
		return nil, f.syntaxFault()
	}
	if rest := strings.TrimLeft(f.text[d.InputOffset():], " \t\r\n"); rest != "" {
		return nil, f.outOfPlace(len(f.text) - len(rest))
	}
	return all, nil
}

func (f fileText) appendMember(all []value, d *json.Decoder) ([]value, error) {
	key, err := d.Token()
	if err != nil {
		return nil, err
	}
	name, _ := key.(string)
	var raw json.RawMessage
	next := func(listed bool) {
		if err = d.Decode(&raw); err == nil {
			end := int(d.InputOffset())
			all = append(all, value{strings.ToLower(name), f.text[end-len(raw) : end], end - len(raw), listed})
		}
	}
	if !strings.HasPrefix(strings.TrimLeft(f.text[d.InputOffset():], ": \t\r\n"), "[") {
		next(false)
		return all, err
	}
	for _, err = d.Token(); err == nil && d.More(); {
		next(true)
	}
	if err == nil {
		_, err = d.Token()
	}
	return all, err
}

// syntaxFault reads the file again as one value, since a Decoder that has been
// asked for tokens gives no true offset with its errors.
func (f fileText) syntaxFault() *Error {
	if wrong, ok := f.decoder().Decode(new(struct{})).(*json.SyntaxError); ok {
		return f.outOfPlace(int(wrong.Offset) - 1)
	}
	return f.at(value{offset: len(f.text)}, &Error{Kind: CutShort})
}

func (f fileText) outOfPlace(offset int) *Error {
	wrong, _ := utf8.DecodeRuneInString(f.text[offset:])
	fault := &Error{Kind: Syntax, Text: string(wrong)}
	fault.Line, fault.Column = f.place(offset)
	return fault
}
