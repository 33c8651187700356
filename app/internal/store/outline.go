package store

import (
	"bytes"
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxFileSize is the most bytes that are imported.
const MaxFileSize = 16 << 20

// The lists of a file.
const (
	resultList     = "results"
	gameList       = "games"
	unreadableList = "unreadable"
)

// An item is a record of a file, not yet read.
type item struct {
	list string
	line int
	text json.RawMessage
}

// An outline splits a file into its items. They cannot be judged on the way,
// because a tool that sorts keys puts the version last.
type outline struct {
	text    []byte
	decoder *json.Decoder
	pause   func()
	counted int // bytes of text whose lines are counted
	line    int

	format, version item
	items           []item
	notAList        *Error
}

// readOutline returns the items of a file that is JSON, ours, and not too new.
func readOutline(text []byte, pause func()) ([]item, *Error) {
	if len(text) == 0 {
		return nil, &Error{Kind: Empty}
	}
	o := outline{text: text, decoder: json.NewDecoder(bytes.NewReader(text)), pause: pause, line: 1}
	if !o.readMembers() {
		return nil, syntaxFault(text)
	}
	if string(o.format.text) != `"`+fileFormat+`"` {
		return nil, &Error{Kind: Foreign}
	}
	version, err := strconv.Atoi(string(o.version.text))
	fault := checkVersion(version)
	if err != nil || version == 0 {
		fault = badField("version", string(o.version.text))
	}
	if fault != nil {
		fault.Line = max(o.version.line, 1)
		return nil, fault
	}
	return o.items, o.notAList
}

// readMembers reports whether the text is one JSON object.
func (o *outline) readMembers() bool {
	if !o.next('{') {
		return false
	}
	for o.decoder.More() {
		token, _ := o.decoder.Token()
		name, ok := token.(string)
		if !ok || !o.readMember(strings.ToLower(name)) {
			return false
		}
	}
	if !o.next('}') {
		return false
	}
	_, err := o.decoder.Token()
	return err == io.EOF
}

func (o *outline) readMember(name string) bool {
	isList := name == resultList || name == gameList || name == unreadableList
	rest := bytes.TrimLeft(o.text[o.decoder.InputOffset():], ": \t\n")
	if isList && bytes.HasPrefix(rest, []byte("[")) {
		return o.readList(name)
	}
	value, ok := o.readItem(name)
	switch {
	case name == "format":
		o.format = value
	case name == "version":
		o.version = value
	case isList && string(value.text) != "null":
		o.notAList = &Error{Kind: BadField, Line: value.line, Field: name, Text: string(value.text)}
	}
	return ok
}

func (o *outline) readList(name string) bool {
	if !o.next('[') {
		return false
	}
	for o.decoder.More() {
		o.pause()
		next, ok := o.readItem(name)
		if !ok {
			return false
		}
		o.items = append(o.items, next)
	}
	return o.next(']')
}

func (o *outline) readItem(list string) (item, bool) {
	next := item{list: list}
	if o.decoder.Decode(&next.text) != nil {
		return next, false
	}
	start := int(o.decoder.InputOffset()) - len(next.text)
	o.line += bytes.Count(o.text[o.counted:start], []byte("\n"))
	next.line, o.counted = o.line, start
	return next, true
}

func (o *outline) next(delimiter json.Delim) bool {
	token, _ := o.decoder.Token()
	return token == delimiter
}

// syntaxFault says why text is not one JSON object.
func syntaxFault(text []byte) *Error {
	// A decoder's offsets leave out the tokens it has handed over, so parse
	// again. The NUL is wrong wherever it falls, and so marks an early end.
	err, _ := json.Unmarshal(append(text[:len(text):len(text)], 0), &struct{}{}).(*json.SyntaxError)
	at := int(err.Offset) - 1
	lineStart := bytes.LastIndexByte(text[:at], '\n') + 1
	line := 1 + bytes.Count(text[:at], []byte("\n"))
	isObject := bytes.HasPrefix(bytes.TrimSpace(text), []byte("{"))
	switch {
	case at == len(text) && isObject:
		return &Error{Kind: CutShort, Line: line}
	case at == len(text), !isObject && !bytes.Contains(text, []byte(`"`+fileFormat+`"`)):
		return &Error{Kind: Foreign}
	}
	_, size := utf8.DecodeRune(text[at:])
	return &Error{Kind: Syntax, Line: line, Column: 1 + utf8.RuneCount(text[lineStart:at]), Text: string(text[at : at+size])}
}
