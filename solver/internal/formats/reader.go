package formats

import (
	"io"

	"magicboard/solver/internal/reading"
)

// A Reader reads the cases of an input, one at a time. It waits for no more input
// than the case in hand needs.
type Reader struct {
	Data *reading.Data

	// StopAtEnd, if set before the first call of a method, makes the Reader finish
	// at the format's own end, and not read on to refuse what follows.
	StopAtEnd bool

	name    string
	parser  *parser // nil until the format is known
	started bool
	current Case
	err     error
}

// NewReader returns a Reader of input in the named format. A name with no format
// in it, such as "" or "@2x3", asks it to detect one.
func NewReader(input io.Reader, name string) *Reader {
	return &Reader{Data: reading.NewData(input), name: name}
}

// Rules returns the input's format, and reads enough to detect it if need be.
func (r *Reader) Rules() (*Rules, error) {
	if r.parser == nil && r.err == nil {
		r.parser, r.err = r.open()
	}
	if r.parser == nil {
		return nil, r.err
	}
	return r.parser.rules, nil
}

func (r *Reader) open() (*parser, error) {
	base, puzzle := Split(r.name)
	if base != "" {
		rules, err := New(r.name)
		if err != nil {
			return nil, err
		}
		return newParser(r.Data, rules, 0), nil
	}
	candidates, err := On(puzzle)
	if err != nil {
		return nil, err
	}
	p, err := detect(r.Data, candidates, r.StopAtEnd)
	if err != nil {
		return nil, err
	}
	note := reading.Note{Kind: reading.Detected, Format: p.rules.Name}
	for _, other := range candidates {
		if other.Layout == p.rules.Layout && other != p.rules {
			note.Others = append(note.Others, other.Name)
		}
	}
	r.Data.Note(note)
	return p, nil
}

// Next returns the next case, which is valid until the call after. It returns nil
// at the end of the input or at a fault, which Err tells apart.
func (r *Reader) Next() *Case {
	if _, err := r.Rules(); err != nil || r.err != nil {
		return nil
	}
	spaced := r.parser.Spaced
	if r.started {
		r.err = r.parser.next(&r.current)
	} else {
		r.started = true
		r.err = r.first()
	}
	if r.parser.Spaced != spaced {
		r.Data.Note(reading.Note{Kind: reading.SpacedDigits, Line: r.parser.Spaced})
	}
	if r.err != nil {
		return nil
	}
	return &r.current
}

// first reads the first case, and settles what a number above it means.
func (r *Reader) first() error {
	p, rules := r.parser, r.parser.rules
	if base, _ := Split(r.name); base != "" {
		if lacksFirstNumber(r.Data, rules) {
			r.Data.TakeHeadingNumber()
		}
		p.counted = p.counted || rules.Layout == BoardPairs && hasCountOnTop(r.Data, rules)
	}
	p.stopAtEnd = r.StopAtEnd
	r.Data.Recording = true
	defer func() { r.Data.Recording = false }()

	err := p.next(&r.current)
	switch {
	case rules.Layout == BoardPairs && p.counted:
		r.noteCount(p.short.Line, p.promised)
	case err == io.EOF && !p.Begun():
		r.Data.Note(reading.Note{Kind: reading.NoCases})
	case err != nil && err != io.EOF && !r.StopAtEnd:
		return r.passNumberOnTop(err)
	}
	return err
}

// passNumberOnTop reads the first case again if its fault comes from a count
// above the data, and otherwise returns the truest fault.
func (r *Reader) passNumberOnTop(fault error) error {
	rules := r.parser.rules
	count, stray := numberOnTop(r.Data, rules)
	switch {
	case stray != nil:
		return stray
	case count == 0:
		return fault
	}
	r.noteCount(r.Data.Keep(0).Number, count)
	r.parser = newParser(r.Data, rules, 1)
	return r.parser.next(&r.current)
}

func (r *Reader) noteCount(line, count int) {
	r.Data.Note(reading.Note{Kind: reading.CountOnTop, Line: line, Number: count, Format: r.parser.rules.Name})
}

// Cases returns the number of cases that have been read.
func (r *Reader) Cases() int { return r.parser.cases }

// Err returns what stopped the Reader, or nil at the input's proper end.
func (r *Reader) Err() error {
	if r.err == io.EOF {
		return nil
	}
	return r.err
}
