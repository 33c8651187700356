package main

import (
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

	reader := judge.NewReader(input, format)
	if stdin, _ := c.in.(*os.File); name == "-" && isTerminal(stdin) {
		reader.StopAtEnd = true
		if format == "" {
			c.say("note: without --format, answers begin once the input's shape is clear or the input ends")
		}
	}
	out := annotated{c, input, reader}
	defer out.tellNotes()
	return input.blame(reader.WriteAnswers(out))
}

// annotated is standard output, with each note told before the answers that
// follow it.
type annotated struct {
	console
	input  source
	reader *judge.Reader
}

func (a annotated) Write(answers []byte) (int, error) {
	a.tellNotes()
	return a.out.Write(answers)
}

func (a annotated) tellNotes() {
	for _, note := range a.reader.Notes() {
		a.note(a.input, note)
	}
}
