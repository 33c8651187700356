package main

import (
	"cmp"
	"io"
	"os"

	"magicboard/solver/judge"
)

func solve(c console, args []string) error {
	var format judge.Format
	f := newFlags()
	f.format(&format)
	names, err := f.operands(args)
	if err != nil {
		return err
	}
	if len(names) > 1 {
		return usageError("solve takes one file")
	}
	name := append(names, "-")[0]
	input, err := c.open(name)
	if err != nil {
		return err
	}
	defer input.Close()

	s := &solver{console: c, input: input, answers: make([]byte, 0, flushSize+256)}
	s.reader = judge.NewReader(s, format)
	if stdin, _ := c.in.(*os.File); name == "-" && isTerminal(stdin) {
		s.reader.StopAtEnd = true
		if format == "" {
			c.say("note: without --format, answers begin once the input's shape is clear or the input ends")
		}
	}
	for s.writeErr == nil && s.reader.Next() {
		if s.answers = s.reader.AppendAnswer(s.answers); len(s.answers) >= flushSize {
			s.flush()
		}
	}
	s.flush()
	return cmp.Or(s.writeErr, input.blame(s.reader.Err()))
}

const flushSize = 64 << 10

// A solver holds answers back while it has input at hand, and writes them before
// it waits for more. So a file takes few writes, and a typed case is answered
// at once.
type solver struct {
	console
	input    source
	reader   *judge.Reader
	answers  []byte
	writeErr error
}

func (s *solver) Read(p []byte) (int, error) {
	if s.flush(); s.writeErr != nil {
		return 0, io.EOF
	}
	return s.input.Read(p)
}

func (s *solver) flush() {
	for _, note := range s.reader.Notes() {
		s.note(s.input, note)
	}
	if len(s.answers) > 0 && s.writeErr == nil {
		_, s.writeErr = s.out.Write(s.answers)
	}
	s.answers = s.answers[:0]
}
