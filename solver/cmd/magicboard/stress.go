package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"magicboard/solver/internal/program"
	"magicboard/solver/internal/report"
	"magicboard/solver/internal/runner"
	"magicboard/solver/internal/stress"
	"magicboard/solver/internal/tally"
	"magicboard/solver/judge"
)

var stressCommand = command{"stress", "--format F -- PROGRAM [ARGS]", "find a case that a program gets wrong", stressHelp, runStress}

func stressHelp() string {
	return `Usage: magicboard stress --format F [OPTIONS] SOURCE
       magicboard stress --format F [OPTIONS] -- PROGRAM [ARGS]

Run a program on generated input until it is wrong, crashes, hangs, runs out of
memory or floods its output. Then print the smallest failing input that can be
found, with the cause or with how the time grows, and exit with 1. Progress, the
slowest run and the peak memory go to standard error.

SOURCE (` + either(runner.Extensions()) + `) is built with your own compiler.
PROGRAM is run with no shell. Either runs with your rights. What only Windows or
an older standard has is built too, with a note that a judge may refuse it.

` + options(
		formatOption(),
		puzzleOption,
		option{"--rounds N", "the most inputs to try (default 100)"},
		option{"--time D", "start no run after this long, such as 30s or 5m (default 1m)"},
		option{"--timeout D", fmt.Sprintf("a run that takes more processor time, or sleeps for longer, twice, is a hang (default %v)", stress.UsualTimeout)},
		option{"--memory M", fmt.Sprintf("stop a run that holds more, such as 256MB (default %v)", stress.UsualMemory)},
		option{"--cases N", fmt.Sprintf("cases in a round (default %d, or 1 where a file holds one case)", stress.UsualCases)},
		option{"--seed N", "the first round's seed; each round takes the next (default 1)"},
		maxLimitOption(),
		inputFileOption, outputFileOption,
		option{"--strict", "white space must match byte for byte, and what some judge would refuse is refused (default: it passes, with a note)"},
		siteOption, jsonOption,
	) + `
Examples:
  magicboard stress --format usaco msquare.cpp
  magicboard stress --format hdu1430 -- ./a.out
  magicboard stress --format sicily --max-limit 10 --timeout 20s -- python3 board.py
`
}

func runStress(c console, args []string) error {
	t := testOptions{plan: stress.Plan{Rounds: stress.UsualRounds, Time: stress.UsualTime}}
	f := newFlags()
	f.testOptions(&t)
	command, err := f.command(args)
	if err != nil {
		return err
	}
	if t.recipe.format == "" && len(command) > 1 {
		return usageError("name a format with --format before your program; what follows the program is passed to it")
	}
	if err := t.settle(c); err != nil {
		return err
	}
	if len(command) == 0 {
		return usageError("name your program after --")
	}
	if !f.given("memory") {
		t.plan.AddressSpace = stress.UsualAddressSpace
	}

	ctx, stop := untilInterrupted()
	defer stop()
	found, err := t.search(ctx, c, command)
	if refusal, ok := errors.AsType[*runner.BuildError](err); ok {
		fmt.Fprint(c.err, stress.ExplainRefusal(refusal))
	}
	switch {
	case t.asJSON:
		err = cmp.Or(writeJSON(c.out, newStressJSON(t, found, err)), err)
	case err == nil:
		_, err = io.WriteString(c.out, t.explainSearch(found))
		for _, remark := range t.remarks(found) {
			c.say(remark)
		}
	}
	if err == nil && found.Failure != nil {
		return errWrong
	}
	return err
}

// command reads the options, and returns the program with its arguments. A
// source file that is not after "--" may have options after it too.
func (f flags) command(args []string) ([]string, error) {
	if err := f.parse(args); err != nil {
		return nil, err
	}
	rest := f.Args()
	if f.optionsEnded(args) || !program.NeedsBuilding(rest[0]) {
		return rest, nil
	}
	return f.operands(rest)
}

func (t testOptions) search(ctx context.Context, c console, command []string) (stress.Report, error) {
	status := newProgress(c.err)
	defer status.clear()
	if program.NeedsBuilding(command[0]) {
		status.show("building " + report.Printable(command[0]))
	}
	p, err := program.Open(ctx, command, program.Options{
		Files:   t.files,
		Strict:  t.plan.Strict,
		Private: holdsOneCase(t.plan.Format), // programs for such judges often write files
	})
	if err != nil {
		return stress.Report{}, err
	}
	defer p.Close()

	say := func(text string) {
		status.clear()
		c.say(text)
	}
	tester := stress.New(p, t.plan)
	tester.Status = func(m judge.Message) { status.show(m.String()) }
	tester.Note = func(m judge.Message) { say(m.String()) }
	tester.OutputNote = func(note judge.Note) { say("note: your output: " + note.String()) }
	return tester.Search(ctx)
}

func (t testOptions) explainSearch(found stress.Report) string {
	if found.Failure == nil && found.OutOfTime {
		return found.Summary().String() + ", and then --time ran out\n"
	}
	if found.Failure == nil {
		return found.Summary().String() + "\n"
	}
	text := found.Failure.Explain(t.site)
	if found.Misspaced != nil {
		result := found.Misspaced.Result
		text += fmt.Sprintf("Its white space differs too: it printed %.80q for %.80q.\n", result.Output, result.Answer)
	}
	return text
}

// remarks are the measurements and the notes. They are no part of the verdict,
// and some differ from run to run, so they stay off standard output.
func (t testOptions) remarks(found stress.Report) []string {
	remarks := []string{fmt.Sprintf("slowest run %s, peak memory %s", stress.RoughTime(found.Usage.Time), stress.RoughMemory(found.Usage.Memory))}
	for _, note := range found.Notes {
		remarks = append(remarks, "note: "+note.String())
	}
	if found.Late > 0 {
		remarks = append(remarks, fmt.Sprintf("note: %s took over %v, but finished when run again; the program may be close to the limit, or unsteady",
			tally.Of(found.Late, "run"), t.plan.Limits.Time))
	}
	if g := found.Growth; found.Failure == nil && g.Pattern != nil {
		remarks = append(remarks, fmt.Sprintf("note: a judge's larger file may take too long: %s, which points to %s; %s", g.Rate(), g.Pattern.Summary, g.Pattern.Advice))
	}
	return remarks
}
