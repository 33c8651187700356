package legacy

import (
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The lists of a file.
const (
	resultList     = "results"
	gameList       = "games"
	unreadableList = "unreadable"
)

const blank = " \t\n"

// An item is a JSON value that is not yet read. encoding/json would not tell its line.
type item struct {
	name string // in lower case; in a list, the list's
	text string
	line int
}

// readOutline returns the records of a file that is JSON, ours, and not too new.
func readOutline(text string) ([]item, *Error) {
	if fault := checkSyntax(text); fault != nil {
		return nil, fault
	}
	members := item{text: text, line: 1}.children()
	if named(members, "format").text != fileFormat {
		return nil, &Error{Kind: Foreign}
	}
	if fault := checkVersion(named(members, "version")); fault != nil {
		return nil, fault
	}
	var records []item
	for _, list := range members {
		switch {
		case list.name != resultList && list.name != gameList && list.name != unreadableList, list.text == "null":
		case list.text[0] != '[':
			return nil, &Error{Kind: BadField, Line: list.line, Field: list.name, Text: list.text}
		default:
			records = append(records, list.children()...)
		}
	}
	return records, nil
}

func checkVersion(version item) (fault *Error) {
	switch number, _ := strconv.Atoi(version.text); {
	case number == Version:
		return nil
	case number > Version:
		fault = &Error{Kind: Newer, Got: number}
	default:
		fault = badField("version", version.text)
	}
	fault.Line = max(version.line, 1)
	return fault
}

func checkSyntax(text string) *Error {
	if text == "" {
		return &Error{Kind: Empty}
	}
	if json.Valid([]byte(text)) {
		return nil
	}
	// The NUL is wrong wherever it falls, and so tells an early end from a bad last character.
	at := int(json.Unmarshal([]byte(text+"\x00"), new(fields)).(*json.SyntaxError).Offset) - 1
	before := text[:at]
	line := 1 + strings.Count(before, "\n")
	switch {
	case !strings.HasPrefix(strings.TrimSpace(text), "{") && !strings.Contains(text, fileFormat):
		return &Error{Kind: Foreign}
	case at == len(text):
		return &Error{Kind: CutShort, Line: line}
	}
	wrong, _ := utf8.DecodeRuneInString(text[at:])
	column := 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return &Error{Kind: Syntax, Line: line, Column: column, Text: string(wrong)}
}

// named returns one of an object's members, or the zero item.
func named(members []item, name string) item {
	for _, member := range members {
		if member.name == name {
			return member
		}
	}
	return item{}
}

// children splits an object or a list, which must be valid JSON.
func (parent item) children() (children []item) {
	text, line, depth := parent.text, parent.line, 0
	next, start := item{name: parent.name}, -1
	for i := 0; i < len(text); i++ {
		c := text[i]
		if depth == 1 && start < 0 && strings.IndexByte(blank+"]}", c) < 0 {
			start, next.line = i, line
		}
		if depth == 1 && start >= 0 && strings.IndexByte(":,]}", c) >= 0 {
			next.text, start = strings.TrimRight(text[start:i], blank), -1
			if c == ':' {
				next.name = strings.ToLower(strings.Trim(next.text, `"`))
			} else {
				children = append(children, next)
			}
		}
		switch c {
		case '\n':
			line++
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		case '"':
			i = endOfString(text, i)
		}
	}
	return children
}

// endOfString returns the place of the quote that closes the one at open.
func endOfString(text string, open int) int {
	i := open + 1
	for ; text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i
}
