package reading

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// maxExcerpt is the most characters of a user's text in an error or a note.
const maxExcerpt = 60

// A Line is a line of a user's text, or a part of one.
type Line struct {
	Number int    // counted from 1
	Raw    []byte // as the user wrote it, without the line end
	Text   []byte // folded: one byte a character
	End    byte   // the first of its line end, or 0 if it has none
	indent int    // characters of the user's line before this part of it
}

// Clone returns a copy that shares no bytes with l.
func (l *Line) Clone() *Line {
	return &Line{l.Number, bytes.Clone(l.Raw), bytes.Clone(l.Text), l.End, l.indent}
}

// Cut removes the first characters, and returns them as a line.
func (l *Line) Cut(characters int) Line {
	size := rawOffset(l.Raw, characters)
	head := Line{Number: l.Number, Raw: l.Raw[:size:size], Text: l.Text[:characters:characters], indent: l.indent}
	l.Raw = l.Raw[size:]
	l.Text = l.Text[characters:]
	l.indent += characters
	return head
}

// Blank reports whether the line holds only white space.
func (l *Line) Blank() bool { return SkipSpace(l.Text, 0) == len(l.Text) }

// Digits returns the number of digits in the line.
func (l *Line) Digits() int { return countDigits(l.Text) }

// First returns the line's first token, and whether it has no other.
func (l *Line) First() (first Token, alone bool) {
	first = l.tokenAt(skipSeparators(l.Text, 0))
	return first, skipSeparators(l.Text, first.to) == len(l.Text)
}

// IsSpaced reports whether the line is three or more single characters, as a
// string or a board is when it is written apart. Two would be a relabel case.
func (l *Line) IsSpaced() bool {
	count := 0
	for at := skipSeparators(l.Text, 0); at < len(l.Text); at = skipSeparators(l.Text, at+1) {
		if at+1 < len(l.Text) && !separators[l.Text[at+1]] {
			return false
		}
		count++
	}
	return count > 2
}

// Excerpt returns the user's own characters from one index to another,
// shortened if they are many.
func (l *Line) Excerpt(from, to int) string {
	raw := l.Raw[rawOffset(l.Raw, from):]
	if to-from > maxExcerpt {
		return string(raw[:rawOffset(raw, maxExcerpt)]) + "…"
	}
	return string(raw[:rawOffset(raw, to-from)])
}

// column returns the user's column of an index.
func (l *Line) column(at int) int { return l.indent + at + 1 }

// fault returns an error at the given index, with the character there as Text.
func (l *Line) fault(kind ErrorKind, at int) *Error {
	err := &Error{Kind: kind, Line: l.Number, Column: l.column(at)}
	if at < len(l.Text) && l.Text[at] == 0 {
		err.Kind = NotText
	} else if at < len(l.Text) {
		err.Text = l.Excerpt(at, at+1)
	}
	return err
}

// note returns a note that quotes the line, if it is Unicode.
func (l *Line) note(kind NoteKind) Note {
	note := Note{Kind: kind, Line: l.Number}
	if utf8.Valid(l.Raw) {
		note.Text = strings.TrimSpace(l.Excerpt(0, len(l.Text)))
	}
	return note
}

// A Token is a run of characters on one line.
type Token struct {
	line     *Line
	from, to int
}

func (l *Line) tokenAt(from int) Token { return Token{l, from, skipToken(l.Text, from)} }

// Text returns the token's folded characters.
func (t Token) Text() []byte { return t.line.Text[t.from:t.to] }

// IsNumber reports whether the token is all digits.
func (t Token) IsNumber() bool { return t.to > t.from && SkipDigits(t.Text(), 0) == t.to-t.from }

// Fault returns an error at the token, with the token as Text.
func (t Token) Fault(kind ErrorKind) *Error {
	return &Error{Kind: kind, Line: t.line.Number, Column: t.line.column(t.from), Text: t.line.Excerpt(t.from, t.to)}
}
