package main

import (
	"bufio"
	"cmp"
	"fmt"

	"magicboard/solver/judge"
)

// usualShown is how many faulty cases check shows without --all.
const usualShown = 20

var checkCommand = command{"check", "[--format F] INPUT OUTPUT", "judge an output and explain it", checkHelp, check}

func checkHelp() string {
	return `Usage: magicboard check [OPTIONS] INPUT OUTPUT

Judge OUTPUT as an answer to INPUT, by the format's own rule. For a wrong case,
show the input, your answer, ours, and a link that replays your moves. Name a
common mistake if it fits the whole output. Either file may be "-" for standard
input. Exit with 1 unless every case is right.

` + options(
		detectedFormatOption(),
		puzzleOption,
		siteOption,
		option{"--all", "show every case that is not right (default: the first 20)"},
	) + `
Examples:
  magicboard check tests.in mine.out
  ./a.out < tests.in | magicboard check --format hdu1430 tests.in -
  magicboard check --site https://example.org/magic-board/ tests.in mine.out
`
}

func check(c console, args []string) error {
	var choice formatChoice
	var site string
	f := newFlags()
	f.format(&choice)
	f.site(&site)
	all := f.Bool("all", false, "")
	names, err := f.operands(args)
	if err != nil {
		return err
	}
	if len(names) != 2 {
		return usageError("check takes two files, the input and your output")
	}
	if names[0] == "-" && names[1] == "-" {
		return usageError("only one of the two files can be standard input")
	}
	if err := choice.resolve(); err != nil {
		return err
	}
	input, err := c.open(names[0])
	if err != nil {
		return err
	}
	defer input.Close()
	output, err := c.open(names[1])
	if err != nil {
		return err
	}
	defer output.Close()

	checker := judge.NewChecker(input, output, choice.format)
	tellNotes := func() {
		for _, note := range checker.Notes() {
			if note.InOutput {
				c.note(output, note)
			} else {
				c.note(input, note)
			}
		}
	}
	out := bufio.NewWriter(c.out)
	var t tally
	for checker.Next() {
		tellNotes()
		result := checker.Result()
		if t.add(result); result.Verdict != judge.Right && (*all || t.faulty <= usualShown) {
			fmt.Fprintln(out, explain(result, site))
		}
	}
	tellNotes()
	if !*all && t.faulty > usualShown {
		fmt.Fprintf(out, "%d more are not shown; --all shows them\n", t.faulty-usualShown)
	}
	if err := checker.Err(); err != nil {
		if t.cases > 0 {
			fmt.Fprintf(out, "before the fault, %s\n", t)
		}
		if fault, ok := err.(*judge.Error); ok && fault.InOutput {
			return cmp.Or(out.Flush(), output.blame(err))
		}
		return cmp.Or(out.Flush(), input.blame(err))
	}
	fmt.Fprint(out, t.sharedCauses("wrong answers"))
	fmt.Fprintln(out, t)
	if err := out.Flush(); err != nil || t.faulty == 0 {
		return err
	}
	return errWrong
}
