package main

import (
	"fmt"
	"io"

	"magicboard/solver/judge"
)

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
	if err := r.validate(); err != nil {
		return err
	}
	input, err := judge.Generate(r.format, r.Options)
	if err != nil {
		return err
	}
	_, err = io.Copy(c.out, input)
	return err
}
