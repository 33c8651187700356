package judge

import "strings"

// maxBlanks is how far past blank lines the checker looks for an answer's rest.
const maxBlanks = 8

// outputLines gives the lines of a user's output, with a look ahead.
type outputLines struct {
	lines   lineReader
	ahead   []*line
	started bool
	lower   bool // a LowerCase note has been made
	notes   []Note
}

// peek returns the line that is index lines ahead, or nil.
func (o *outputLines) peek(index int) *line {
	for len(o.ahead) <= index && o.lines.next() {
		l := o.lines.line.clone()
		// Other words above the answers are the program's own, and count.
		if !o.started && l.isOutputHeading() {
			o.note(l.note(Heading))
			o.started, o.ahead = true, nil
			continue
		}
		o.started = o.started || !l.blank()
		o.ahead = append(o.ahead, &l)
	}
	if index < len(o.ahead) {
		return o.ahead[index]
	}
	return nil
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
	unreadable bool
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
		text, raw = append(text, '\n'), append(raw, '\n')
		o.drop()
	}
	if len(r.shown) <= maxShown {
		r.shown = append(r.shown, raw...)
	}
	// Past this size the layout is already wrong.
	for _, c := range text[:min(len(text), max(0, 2*maxLine-len(r.layout)))] {
		r.layout = append(r.layout, upper(c))
		if c != upper(c) && !r.unreadable && !o.lower {
			o.lower = true
			o.note(Note{Kind: LowerCase, Line: l.number})
		}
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

// appendMoves appends the moves that begin at the given index, passing over
// white space, and returns where they end.
func appendMoves(word, text []byte, at int) ([]byte, int) {
	for at = skipSpace(text, at); at < len(text) && isMove(text[at]); at = skipSpace(text, at+1) {
		word = append(word, upper(text[at]))
	}
	return word, at
}

func isMove(c byte) bool { return 'A' <= upper(c) && upper(c) <= 'C' }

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
