package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	"magicboard/solver/internal/program"
	"magicboard/solver/internal/stress"
)

const (
	usualCases   = 50
	usualTimeout = 5 * time.Second
	usualMemory  = program.Bytes(2 << 30)

	// A round is held in memory, and its time and output are judged as one.
	maxRoundCases = 100_000
)

// testOptions are those that stress and grade share.
type testOptions struct {
	recipe recipe
	plan   stress.Plan
	files  program.Files
	site   string
	asJSON bool
}

func (f flags) testOptions(t *testOptions) {
	t.plan.Limits = program.Limits{Time: usualTimeout, Memory: usualMemory}
	f.recipe(&t.recipe)
	f.count(&t.plan.Rounds, "rounds")
	f.duration(&t.plan.Time, "time")
	f.duration(&t.plan.Limits.Time, "timeout")
	f.Var(&t.plan.Limits.Memory, "memory", "")
	f.BoolVar(&t.plan.Strict, "strict", false, "")
	f.fileName(&t.files.Input, "input-file")
	f.fileName(&t.files.Output, "output-file")
	f.site(&t.site)
	f.BoolVar(&t.asJSON, "json", false, "")
}

// testHelp lists those options, but for --rounds and --time, which are among own.
func testHelp(own ...option) string {
	return options(append(append([]option{formatOption(), puzzleOption}, own...),
		option{"--timeout D", fmt.Sprintf("a run that takes longer, twice, is a hang (default %v)", usualTimeout)},
		option{"--memory M", fmt.Sprintf("stop a run that holds more, such as 256MB (default %v)", usualMemory)},
		option{"--cases N", fmt.Sprintf("cases in a round (default %d, or 1 where a file holds one case)", usualCases)},
		option{"--seed N", "the first round's seed; each round takes the next (default 1)"},
		maxLimitOption(),
		option{"--input-file NAME", "offer the input in this file too (default: the judge's, such as msquare.in)"},
		option{"--output-file NAME", "take the output from this file, if the program writes it (default: the judge's, such as msquare.out)"},
		strictOption, siteOption, jsonOption,
	)...)
}

func (f flags) fileName(name *string, option string) {
	f.Func(option, "", func(text string) error {
		if *name = text; !filepath.IsLocal(text) || text == "." || strings.ContainsAny(text, `/\`) {
			return errors.New("it must be a file's name with no folder, such as board.in")
		}
		return nil
	})
}

// settle completes the plan and the file names from the format.
func (t *testOptions) settle(c console) error {
	if err := t.recipe.settle(c); err != nil {
		return err
	}
	t.plan.Format, t.plan.Options = t.recipe.format, t.recipe.Options
	spec := t.plan.Format.Spec()
	if t.plan.Cases > maxRoundCases {
		return usageError(fmt.Sprintf("a round has at most %d cases", maxRoundCases))
	}
	if t.plan.Cases == 0 && !spec.OneCase {
		t.plan.Cases = usualCases
	}
	t.files = program.Files{Input: cmp.Or(t.files.Input, spec.InputFile), Output: cmp.Or(t.files.Output, spec.OutputFile)}
	if t.files.Input != "" && strings.EqualFold(t.files.Input, t.files.Output) {
		return usageError("--input-file and --output-file must differ")
	}
	return nil
}

// untilInterrupted returns a context that Ctrl-C and its like cancel. Programs
// run in groups of their own, so the terminal's signals do not reach them.
func untilInterrupted() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), program.StopSignals()...)
}
