package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"magicboard/solver/judge"
)

// A usageError is a fault in the command line itself.
type usageError string

func (e usageError) Error() string { return string(e) }

// flags adds this command's kinds of value to a flag set.
type flags struct{ *flag.FlagSet }

func newFlags() flags {
	set := flag.NewFlagSet("", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	return flags{set}
}

// parse reads the options up to the first operand or "--".
func (f flags) parse(args []string) error {
	err := f.Parse(args)
	if err == nil || err == flag.ErrHelp {
		return err
	}
	// The flag package writes one dash where the help writes two.
	return usageError(strings.NewReplacer("for flag -", "for --", "flag provided but not defined: -", "unknown option --",
		"flag needs an argument: -", "a value must follow --").Replace(err.Error()))
}

// operands reads options wherever they stand, and returns the other arguments.
func (f flags) operands(args []string) ([]string, error) {
	var operands []string
	for {
		if err := f.parse(args); err != nil {
			return nil, err
		}
		rest := f.Args()
		if f.optionsEnded(args) {
			return append(operands, rest...), nil
		}
		operands = append(operands, rest[0])
		args = rest[1:]
	}
}

// optionsEnded reports whether parsing args stopped at their end or at "--", and not at an operand.
func (f flags) optionsEnded(args []string) bool {
	used := len(args) - f.NArg()
	return f.NArg() == 0 || used > 0 && args[used-1] == "--"
}

// given reports whether the user named an option.
func (f flags) given(name string) bool {
	found := false
	f.Visit(func(option *flag.Flag) { found = found || option.Name == name })
	return found
}

// A formatChoice is what --format and --puzzle say, in either order.
type formatChoice struct {
	format judge.Format
	puzzle string
}

func (f flags) format(choice *formatChoice) {
	f.StringVar(&choice.puzzle, "puzzle", "", "")
	f.Func("format", "", func(name string) (err error) {
		choice.format, err = judge.ParseFormat(name)
		return err
	})
}

// resolve puts the format, which may be one to detect, on the board.
func (choice *formatChoice) resolve() error {
	if choice.puzzle == "" {
		return nil
	}
	format, err := choice.format.On(choice.puzzle)
	if err != nil {
		return fmt.Errorf("puzzle: %w", err)
	}
	choice.format = format
	return nil
}

func (f flags) count(n *int, name string) {
	f.Func(name, "", func(text string) error {
		value, err := strconv.ParseInt(text, 10, 32)
		if err != nil || value < 1 {
			return fmt.Errorf("it must be a whole number from 1 to %d", math.MaxInt32)
		}
		*n = int(value)
		return nil
	})
}

func (f flags) duration(d *time.Duration, name string) {
	f.Func(name, "", func(text string) (err error) {
		*d, err = time.ParseDuration(text)
		if err != nil || *d <= 0 {
			return errors.New("it must be a time with its unit, such as 500ms, 10s or 2m")
		}
		return nil
	})
}

func (f flags) site(site *string) {
	f.Func("site", "", func(address string) error {
		*site, _, _ = strings.Cut(address, "#")
		return nil
	})
}

// A recipe is what a command is asked to generate.
type recipe struct {
	formatChoice
	judge.Options
}

func (f flags) recipe(r *recipe) {
	r.Seed = 1
	f.format(&r.formatChoice)
	f.count(&r.Cases, "cases")
	f.count(&r.MaxLimit, "max-limit")
	f.Func("seed", "", func(text string) (err error) {
		r.Seed, err = strconv.ParseUint(text, 10, 64)
		if err != nil {
			return errors.New("it must be a whole number, 0 or more, that fits in 64 bits")
		}
		return nil
	})
}

// settle resolves the format, refuses options that it has no use for, and tells
// of those that it cannot follow as given.
func (r *recipe) settle(c console) error {
	if r.format.Base() == "" {
		return usageError("name a format with --format: " + formatNames(anyFormat))
	}
	if err := r.resolve(); err != nil {
		return err
	}
	switch {
	case r.MaxLimit > 0 && !hasLimit(r.format):
		return usageError("only the sicily formats have a limit for --max-limit to cap")
	case r.Cases > 1 && holdsOneCase(r.format):
		return usageError(fmt.Sprintf("a file in the %s format holds one case; vary --seed for others", r.format.Base()))
	}
	for _, note := range r.Notes(r.format) {
		c.note(source{}, note)
	}
	return nil
}
