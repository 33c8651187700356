package replies

import (
	"bytes"
	"strings"

	"magicboard/solver/internal/formats"
	"magicboard/solver/internal/reading"
)

// MaxLeftOver is the most lines that are read after the last case, or that may be
// blank before a count.
const MaxLeftOver = 1000

const (
	maxBlanks = 8    // how far past blank lines an answer's rest is looked for
	maxShown  = 2000 // bytes of a reply
)

// A Reply is the part of an output that belongs to one case.
type Reply struct {
	formats.Answer
	Present    bool
	Omitted    bool // the par is 0, and the program printed no line for it
	Trimmed    bool // it is an empty line, and the output ends before it
	Unreadable bool
	Extra      string // the start of what came before the answer
	OddSpace   bool   // in strict mode: white space that folding hides
	Foreign    bool   // in strict mode: other characters that folding hides
	Line       int    // where it begins
	Folded     []byte // in ASCII capitals

	shown []byte
}

// Text returns the reply as the user wrote it, shortened if it is long.
func (r *Reply) Text() string {
	if len(r.shown) <= maxShown {
		return string(r.shown)
	}
	return strings.ToValidUTF8(string(r.shown[:maxShown]), "") + "…"
}

// outputLines gives the lines of an output, with a look ahead.
type outputLines struct {
	source     *reading.Output
	ahead      []*reading.Line
	strict     bool
	abandoned  bool // it is blank lines without end
	notedLower bool
}

// peek returns the line that is index lines ahead, or nil.
func (o *outputLines) peek(index int) *reading.Line {
	for len(o.ahead) <= index && !o.abandoned {
		l, afterHeading := o.source.Next()
		if afterHeading {
			o.ahead = nil
		}
		if l == nil {
			break
		}
		o.ahead = append(o.ahead, l)
	}
	if index < len(o.ahead) {
		return o.ahead[index]
	}
	return nil
}

// peekText returns the first line ahead that is not blank, and its index.
// It returns nil if none is near.
func (o *outputLines) peekText() (*reading.Line, int) {
	for index := range maxBlanks {
		if l := o.peek(index); l == nil || !l.Blank() {
			return l, min(index, len(o.ahead))
		}
	}
	return nil, maxBlanks
}

func (o *outputLines) drop() { o.ahead = o.ahead[1:] }

// take moves the first n characters of the next line into r, and its line feed
// too if they are all of it.
func (o *outputLines) take(r *Reply, n int) {
	l := o.peek(0)
	if r.Line == 0 {
		r.Line = l.Number
	}
	part := l.Cut(n)
	text, raw := part.Text, part.Raw
	if len(l.Text) == 0 {
		text = append(text, '\n')
		raw = append(raw, o.ending(l)...)
		o.drop()
	}
	if o.strict {
		r.OddSpace = r.OddSpace || !bytes.Equal(raw, text)
		r.Foreign = r.Foreign || !bytes.Equal(withoutSpace(raw), withoutSpace(bytes.ToUpper(text)))
	}
	if len(r.shown) <= maxShown {
		r.shown = append(r.shown, raw...)
	}
	room := max(0, 2*reading.MaxLine-len(r.Folded)) // past which the layout is already wrong
	for _, c := range text[:min(len(text), room)] {
		capital := reading.Upper(c)
		r.Folded = append(r.Folded, capital)
		if c != capital && !r.Unreadable && !o.notedLower && !o.strict {
			o.notedLower = true
			o.source.Note(reading.Note{Kind: reading.LowerCase, Line: l.Number})
		}
	}
}

// ending returns how a line's end is shown: as it is only where that counts.
func (o *outputLines) ending(l *reading.Line) string {
	switch {
	case o.strict && l.End == '\r':
		return "\r\n"
	case o.strict && l.End == 0:
		return ""
	}
	return "\n"
}

func withoutSpace(text []byte) []byte { return bytes.Join(bytes.Fields(text), nil) }

// takeBlanks moves the blank lines that come next into r.
func (o *outputLines) takeBlanks(r *Reply) {
	for count := 0; o.peek(0) != nil && o.peek(0).Blank(); count++ {
		o.abandoned = o.abandoned || count == MaxLeftOver
		o.takeLines(r, 1)
	}
}

func (o *outputLines) takeLines(r *Reply, count int) {
	for range count {
		if l := o.peek(0); l != nil {
			o.take(r, len(l.Text))
		}
	}
}

func startsNumber(text []byte, at int) bool {
	at = reading.SkipSpace(text, at)
	return at < len(text) && (reading.IsDigit(text[at]) || text[at] == '-')
}

// readCount reads the number that begins a line, as a judge would print it.
func readCount(text []byte) (count, end int, ok bool) {
	at, sign := reading.SkipSpace(text, 0), 1
	if at < len(text) && text[at] == '-' {
		at++
		sign = -1
	}
	end = reading.SkipDigits(text, at)
	if end == at {
		return 0, end, false
	}
	count = reading.NumberOf(text[at:end])
	isPadded := text[at] == '0' && (end > at+1 || sign < 0)
	return sign * count, end, count < reading.MaxNumber && !isPadded
}
