package main

import (
	"fmt"
	"io"

	"magicboard/solver/judge"
)

var genCommand = command{"gen", "--format F", "write a test input", genHelp, gen}

func genHelp() string {
	return `Usage: magicboard gen --format F [OPTIONS]

Write a valid input, with the cases that break typical solutions first. One seed
gives the same bytes on every platform.

` + options(
		formatOption(),
		puzzleOption,
		option{"--seed N", "where a file holds one case, the first seeds give the awkward cases in turn (default 1)"},
		option{"--cases N", "(default 100; a file holds one case in " + formatNames(holdsOneCase) + ")"},
		maxLimitOption(),
	) + `
Examples:
  magicboard gen --format rainy --seed 7 --cases 1000 > tests.in
  magicboard gen --format sicily --max-limit 10
`
}

func gen(c console, args []string) error {
	var r recipe
	f := newFlags()
	f.recipe(&r)
	operands, err := f.operands(args)
	if err != nil {
		return err
	}
	if len(operands) > 0 {
		return usageError(fmt.Sprintf("gen takes only options, not %q", operands[0]))
	}
	if err := r.settle(c); err != nil {
		return err
	}
	input, err := judge.Generate(r.format, r.Options)
	if err != nil {
		return err
	}
	_, err = io.Copy(c.out, input)
	return err
}
