package main

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"magicboard/solver/judge"
)

// A source is a named file or standard input.
type source struct {
	io.ReadCloser
	prefix string // of messages about it
}

func (c console) open(name string) (source, error) {
	if name == "-" {
		return source{ReadCloser: io.NopCloser(c.in)}, nil
	}
	file, err := os.Open(name)
	return source{file, name + ": "}, err
}

// blame puts the source's name on a fault in its text.
func (s source) blame(err error) error {
	if _, ok := err.(*judge.Error); ok {
		return fmt.Errorf("%s%w", s.prefix, err)
	}
	return err
}

func (c console) note(s source, note judge.Note) {
	message := "note: " + s.prefix + note.String()
	if len(note.Others) > 0 {
		message += " (choose with --format)"
	}
	c.say(message)
}

// isTerminal reports whether file, which may be nil, is a person's terminal.
func isTerminal(file *os.File) bool { return file != nil && term.IsTerminal(int(file.Fd())) }
