package reading

import (
	"bytes"
	"io"
)

// An Output gives the lines of a program's output. If it is a copy, it loses what
// came with the copying: a heading, a fence, or the rest of a console window.
type Output struct {
	Notes

	// Copied, if set before the first line is read, says that it may be a copy.
	Copied bool

	lines   lineReader
	ahead   []*Line // read, and not yet looked at
	started bool
	fences  int

	notedConsole bool
}

// NewOutput returns the lines of a text.
func NewOutput(text io.Reader) *Output { return &Output{lines: newLineReader(text)} }

// Err returns why the text could not be read further, once the lines before the
// fault have been given out.
func (o *Output) Err() error {
	if len(o.ahead) > 0 {
		return nil
	}
	return o.lines.err
}

// Next returns the next line, which the caller may keep, or nil. It also reports
// whether a heading came just before, so that earlier lines are not the program's.
func (o *Output) Next() (l *Line, afterHeading bool) {
	for o.peek(0) != nil {
		l = o.ahead[0]
		o.ahead = o.ahead[1:]
		switch {
		case !o.Copied:
			return l, false
		case o.isFromWindow(l):
			o.noteConsole(l)
		case !o.started && l.isOutputHeading():
			// Other words above the answers are the program's own, and count.
			o.Note(l.note(Heading))
			o.started, afterHeading = true, true
		case !o.isFence(l):
			o.cutPause(l)
			o.started = o.started || !l.Blank()
			return l, afterHeading
		}
	}
	return nil, afterHeading
}

// peek returns the line that is index lines ahead, or nil.
func (o *Output) peek(index int) *Line {
	for len(o.ahead) <= index {
		if !o.lines.next() {
			return nil
		}
		o.ahead = append(o.ahead, o.lines.line.Clone())
	}
	return o.ahead[index]
}

// isOutputHeading tells "Output:" from other words, and from "Output: 2 AB", which
// holds an answer.
func (l *Line) isOutputHeading() bool {
	colon := bytes.LastIndexByte(l.Text, ':')
	goesOn := colon >= 0 && SkipSpace(l.Text, colon+1) < len(l.Text)
	return !goesOn && l.isHeading() && l.says(wordsForOutput)
}

// isFence reports whether l is one of the two Markdown fences round a copy, and
// notes the first. Any more of them are a program's own.
func (o *Output) isFence(l *Line) bool {
	if !hasPrefix(l.Text, "```") || l.Digits() > 0 {
		return false
	}
	o.fences++
	if o.fences == 1 {
		o.Note(Note{Kind: Markup, Line: l.Number})
	}
	return o.fences <= 2
}
