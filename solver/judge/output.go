package judge

import (
	"bytes"
	"strings"
)

// maxBlanks is how far past blank lines the checker looks for an answer's rest.
const maxBlanks = 8

// outputLines gives the lines of a user's output, with a look ahead.
type outputLines struct {
	lines     lineReader
	ahead     []*line
	strict    bool
	fences    int // of Markdown, round a copied output
	started   bool
	abandoned bool // it is blank lines without end
	lower     bool // a LowerCase note has been made
	notes     []Note
}

// peek returns the line that is index lines ahead, or nil.
func (o *outputLines) peek(index int) *line {
	for len(o.ahead) <= index && !o.abandoned && o.lines.next() {
		l := o.lines.line.clone()
		// Other words above the answers are the program's own, and count.
		if !o.started && !o.strict && l.isOutputHeading() && !l.goesOnAfterColon() {
			o.note(l.note(Heading))
			o.started, o.ahead = true, nil
			continue
		}
		if !o.strict && bytes.HasPrefix(l.text, []byte("```")) && !bytes.ContainsAny(l.text, "0123456789") {
			if o.fences == 0 {
				o.note(Note{Kind: Markup, Line: l.number})
			}
			// Fences come in pairs, so more of them are a program's own.
			if o.fences++; o.fences <= 2 {
				continue
			}
		}
		o.started = o.started || !l.blank()
		o.ahead = append(o.ahead, &l)
	}
	if index < len(o.ahead) {
		return o.ahead[index]
	}
	return nil
}

// goesOnAfterColon tells "Output: 2 AB", which holds an answer, from a heading.
func (l *line) goesOnAfterColon() bool {
	colon := bytes.LastIndexByte(l.text, ':')
	return colon >= 0 && skipSpace(l.text, colon+1) < len(l.text)
}

// peekText returns the first line ahead that is not blank, and its index.
// It returns nil if none is near.
func (o *outputLines) peekText() (*line, int) {
	for index := range maxBlanks {
		if l := o.peek(index); l == nil || !l.blank() {
			return l, min(index, len(o.ahead))
		}
	}
	return nil, maxBlanks
}

func (o *outputLines) drop() { o.ahead = o.ahead[1:] }

func (o *outputLines) note(n Note) {
	n.InOutput = true
	o.notes = append(o.notes, n)
}

// A reply is the part of an output that belongs to one case.
type reply struct {
	answer
	present    bool
	omitted    bool // the par is 0, and the program printed no line for it
	trimmed    bool // it is an empty line, and the output ends before it
	unreadable bool
	extra      string // the start of what came before the answer
	oddSpace   bool   // in strict mode: white space that folding hides
	foreign    bool   // in strict mode: other characters that folding hides
	line       int
	layout     []byte // folded, and in capitals
	shown      []byte // as the user wrote it
}

const maxShown = 2000 // bytes

// take moves the first n characters of the next line into r, and its line feed
// too if they are all of it.
func (o *outputLines) take(r *reply, n int) {
	l := o.peek(0)
	if r.line == 0 {
		r.line = l.number
	}
	size := rawOffset(l.raw, n)
	text, raw := l.text[:n:n], l.raw[:size:size]
	if l.text, l.raw = l.text[n:], l.raw[size:]; len(l.text) == 0 {
		text, raw = append(text, '\n'), append(raw, o.ending(l)...)
		o.drop()
	}
	if o.strict {
		r.oddSpace = r.oddSpace || !bytes.Equal(raw, text)
		r.foreign = r.foreign || !bytes.Equal(withoutSpace(raw), withoutSpace(bytes.ToUpper(text)))
	}
	if len(r.shown) <= maxShown {
		r.shown = append(r.shown, raw...)
	}
	// Past this size the layout is already wrong.
	for _, c := range text[:min(len(text), max(0, 2*maxLine-len(r.layout)))] {
		r.layout = append(r.layout, upper(c))
		if c != upper(c) && !r.unreadable && !o.lower && !o.strict {
			o.lower = true
			o.note(Note{Kind: LowerCase, Line: l.number})
		}
	}
}

// ending returns how a line's end is shown: as it is only where that counts.
func (o *outputLines) ending(l *line) string {
	switch {
	case o.strict && l.end == '\r':
		return "\r\n"
	case o.strict && l.end == 0:
		return ""
	}
	return "\n"
}

func withoutSpace(text []byte) []byte { return bytes.Join(bytes.Fields(text), nil) }

// takeBlanks moves the blank lines that come next into r.
func (o *outputLines) takeBlanks(r *reply) {
	for count := 0; o.peek(0) != nil && o.peek(0).blank(); count++ {
		o.abandoned = o.abandoned || count == MaxLeftOver
		o.takeLines(r, 1)
	}
}

func (o *outputLines) takeLines(r *reply, count int) {
	for range count {
		if l := o.peek(0); l != nil {
			o.take(r, len(l.text))
		}
	}
}

func (r *reply) output() string {
	if len(r.shown) <= maxShown {
		return string(r.shown)
	}
	return strings.ToValidUTF8(string(r.shown[:maxShown]), "") + "…"
}

func startsNumber(text []byte, at int) bool {
	at = skipSpace(text, at)
	return at < len(text) && (isDigit(text[at]) || text[at] == '-')
}

// readCount reads the number that begins a line, as a judge would print it.
func readCount(text []byte) (count, end int, ok bool) {
	at, sign := skipSpace(text, 0), 1
	if at < len(text) && text[at] == '-' {
		at, sign = at+1, -1
	}
	end = skipDigits(text, at)
	count = numberOf(text[at:end])
	ok = end > at && count < maxNumber && (text[at] != '0' || end == at+1 && sign > 0)
	return sign * count, end, ok
}
