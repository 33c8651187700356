package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/signal"
	"path/filepath"
	"strings"

	"magicboard/solver/internal/program"
	"magicboard/solver/internal/runner"
	"magicboard/solver/internal/stress"
)

// A round is held in memory, and its time and output are judged as one.
const maxRoundCases = 100_000

var (
	inputFileOption  = option{"--input-file NAME", "offer the input in this file too (default: the judge's, such as msquare.in)"}
	outputFileOption = option{"--output-file NAME", "take the output from this file, if the program writes it (default: the judge's, such as msquare.out)"}
)

// testOptions are those that stress and grade share.
type testOptions struct {
	recipe recipe
	plan   stress.Plan
	files  runner.Files
	site   string
	asJSON bool
}

func (f flags) testOptions(t *testOptions) {
	t.plan.Limits = runner.Limits{Time: stress.UsualTimeout, Memory: stress.UsualMemory}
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

func (f flags) fileName(name *string, option string) {
	f.Func(option, "", func(text string) error {
		*name = text
		if !filepath.IsLocal(text) || text == "." || strings.ContainsAny(text, `/\`) {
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
	t.plan.Format = t.recipe.format
	t.plan.Options = t.recipe.Options
	if t.plan.Cases > maxRoundCases {
		return usageError(fmt.Sprintf("a round has at most %d cases", maxRoundCases))
	}
	if t.plan.Cases == 0 && !holdsOneCase(t.plan.Format) {
		t.plan.Cases = stress.UsualCases
	}
	judges := stress.FilesOf(t.plan.Format)
	t.files.Input = cmp.Or(t.files.Input, judges.Input)
	t.files.Output = cmp.Or(t.files.Output, judges.Output)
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
