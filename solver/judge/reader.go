package judge

import "io"

// A Reader reads and answers the cases of an input, one at a time, in the manner
// of [bufio.Scanner]. It waits for no more input than the case in hand needs.
// Make one with [NewReader]; it is not safe for concurrent use.
type Reader struct {
	// StopAtEnd, if set before the first call of Next, makes the Reader finish
	// at the format's own end (the -1, or the last case promised) and not read
	// on to refuse what follows. That suits a terminal.
	StopAtEnd bool

	format  Format
	source  sharedLines
	parser  parser
	problem problem
	valid   bool // problem is a case
	err     error

	countUnknown bool // the input may yet turn out to have a count on top
}

// NewReader returns a Reader of input. The empty format asks it to detect one.
func NewReader(input io.Reader, format Format) *Reader {
	r := &Reader{format: format}
	r.source.lines.source = input
	return r
}

// Format returns the input's format. If none was named, it reads enough to
// detect one and adds a [Detected] note. The error is as for [Reader.Err].
func (r *Reader) Format() (Format, error) {
	if r.parser.rules == nil && r.err == nil {
		r.err = r.open()
	}
	if r.parser.rules == nil {
		return "", r.err
	}
	return r.parser.format, nil
}

func (r *Reader) open() error {
	base, puzzle := r.format.split()
	if base != "" {
		rules, err := newRules(r.format)
		if err == nil {
			r.parser, r.countUnknown = newParser(&r.source, rules), rules.layout.count == tolerated
		}
		return err
	}
	candidates, err := candidatesOn(puzzle)
	if err != nil {
		return err
	}
	if r.parser, err = detect(&r.source, candidates, r.StopAtEnd); err == nil {
		r.note(Note{Kind: Detected, Format: r.parser.format, Others: r.parser.alike(candidates)})
	}
	return err
}

// Next moves to the next case. It returns false at the end of the input or at a
// fault, which [Reader.Err] tells apart.
func (r *Reader) Next() bool {
	r.valid = false
	if _, err := r.Format(); err != nil || r.err != nil {
		return false
	}
	if r.countUnknown {
		r.parser.counted, r.countUnknown = r.parser.hasCountOnTop(), false
	}
	spaced, short := r.parser.spaced, r.parser.short
	r.parser.stopAtEnd = r.StopAtEnd
	r.err = r.parser.next(&r.problem)
	if r.parser.spaced != spaced {
		r.note(Note{Kind: SpacedDigits, Line: r.parser.spaced})
	}
	if r.parser.short != short && r.parser.layout.count == tolerated {
		r.note(Note{Kind: CountOnTop, Line: r.parser.short.Line, Number: r.parser.promised, Format: r.parser.format})
	}
	if r.err == io.EOF && r.parser.lines == 0 {
		r.note(Note{Kind: NoCases})
	}
	r.valid = r.err == nil
	return r.valid
}

// AppendAnswer appends what the judge expects for the present case, line feeds
// included, without the allocations of [Reader.Case]. It appends nothing unless
// Next last returned true.
func (r *Reader) AppendAnswer(dst []byte) []byte {
	if !r.valid {
		return dst
	}
	return r.parser.appendAnswer(dst, r.parser.solve(&r.problem))
}

// Case describes the present case. It is zero unless Next last returned true.
func (r *Reader) Case() Case {
	if !r.valid {
		return Case{}
	}
	return r.parser.describe(&r.problem, r.parser.cases)
}

// Err returns what stopped the Reader: an [*Error] for a fault in the text, the
// input's own error if it could not be read, or nil at its proper end.
func (r *Reader) Err() error {
	if r.err == io.EOF {
		return nil
	}
	return r.err
}

// Notes returns the notes that have arisen since it was last called. There are
// only ever a few, so it is enough to call it once at the end.
func (r *Reader) Notes() []Note {
	notes := r.source.notes
	r.source.notes = nil
	return notes
}

func (r *Reader) note(n Note) { r.source.notes = append(r.source.notes, n) }
