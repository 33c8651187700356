package main

import (
	"os"

	"magicboard/solver/judge"
)

var solveCommand = command{"solve", "[--format F] [FILE]", "print what the judge expects", solveHelp, solve}

func solveHelp() string {
	return `Usage: magicboard solve [--format F] [--puzzle P] [FILE]

Print exactly what the judge expects for FILE, or for standard input if FILE is
absent or "-". Each case is answered as soon as it is read. Notes go to standard
error. Bad input is refused with its line and column, after the answers to the
cases before it.

` + options(detectedFormatOption(), puzzleOption) + `
Examples:
  magicboard solve tests.in > tests.out
  echo 2 6 8 4 5 7 3 1 | magicboard solve --format usaco
  echo 6 5 4 3 2 1 | magicboard solve --format usaco --puzzle 2x3
`
}

func solve(c console, args []string) error {
	var choice formatChoice
	f := newFlags()
	f.format(&choice)
	names, err := f.operands(args)
	if err != nil {
		return err
	}
	if len(names) > 1 {
		return usageError("solve takes one file")
	}
	if err := choice.resolve(); err != nil {
		return err
	}
	name := append(names, "-")[0]
	input, err := c.open(name)
	if err != nil {
		return err
	}
	defer input.Close()

	reader := judge.NewReader(input, choice.format)
	if stdin, _ := c.in.(*os.File); name == "-" && isTerminal(stdin) {
		reader.StopAtEnd = true
		if choice.format.Base() == "" {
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
