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
	tape    tape
	parser  parser
	problem problem
	valid   bool // problem is a case
	err     error
}

// NewReader returns a Reader of input. The empty format asks it to detect one.
func NewReader(input io.Reader, format Format) *Reader {
	r := &Reader{format: format}
	r.tape.lines.source = input
	return r
}

// Format returns the input's format. If none was named, it reads enough to
// detect one and adds a [Detected] note. The error is as for [Reader.Err].
func (r *Reader) Format() (Format, error) {
	if r.parser.desk == nil && r.err == nil {
		r.err = r.open()
	}
	if r.parser.desk == nil {
		return "", r.err
	}
	return r.parser.format, nil
}

func (r *Reader) open() (err error) {
	format := r.format
	if format == "" {
		if format, err = detect(&r.tape); err != nil {
			return err
		}
	}
	rules, err := format.rules()
	if err != nil {
		return err
	}
	if r.format == "" {
		r.note(Note{Kind: Detected, Format: format, Others: rules.alike()})
	}
	r.parser = newParser(&r.tape, rules)
	return nil
}

// Next moves to the next case. It returns false at the end of the input or at a
// fault, which [Reader.Err] tells apart.
func (r *Reader) Next() bool {
	r.valid = false
	if _, err := r.Format(); err != nil || r.err != nil {
		return false
	}
	spaced := r.parser.spaced
	r.parser.stopAtEnd = r.StopAtEnd
	r.err = r.parser.next(&r.problem)
	if r.parser.spaced != spaced {
		r.note(Note{Kind: SpacedDigits, Line: r.parser.spaced})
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
	notes := r.tape.notes
	r.tape.notes = nil
	return notes
}

func (r *Reader) note(n Note) { r.tape.notes = append(r.tape.notes, n) }
