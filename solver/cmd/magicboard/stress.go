package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"magicboard/solver/internal/program"
	"magicboard/solver/internal/stress"
	"magicboard/solver/internal/tally"
)

var stressCommand = command{"stress", "--format F -- PROGRAM [ARGS]", "find a case that a program gets wrong", stressHelp, runStress}

func stressHelp() string {
	return `Usage: magicboard stress --format F [OPTIONS] SOURCE
       magicboard stress --format F [OPTIONS] -- PROGRAM [ARGS]

Run a program on generated input until it is wrong, crashes, hangs, runs out of
memory or floods its output. Then print the smallest failing input that can be
found, with the cause or with how the time grows, and exit with 1. Progress, the
slowest run and the peak memory go to standard error.

SOURCE (` + either(program.Extensions()) + `) is built with your own compiler.
PROGRAM is run with no shell. Either runs with your rights.

` + testHelp(
		option{"--rounds N", "the most inputs to try (default 100)"},
		option{"--time D", "start no run after this long, such as 30s or 5m (default 1m)"},
	) + `
Examples:
  magicboard stress --format usaco msquare.cpp
  magicboard stress --format hdu1430 -- ./a.out
  magicboard stress --format sicily --max-limit 10 --timeout 20s -- python3 board.py
`
}

func runStress(c console, args []string) error {
	t := testOptions{plan: stress.Plan{Rounds: 100, Time: time.Minute}}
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

	ctx, stop := untilInterrupted()
	defer stop()
	report, err := t.search(ctx, c, command)
	if refusal, ok := errors.AsType[*program.BuildError](err); ok {
		fmt.Fprint(c.err, compilerMessages(refusal))
	}
	switch {
	case t.asJSON:
		err = cmp.Or(writeJSON(c.out, newStressJSON(t, report, err)), err)
	case err == nil:
		_, err = io.WriteString(c.out, t.explainSearch(report))
		for _, remark := range t.remarks(report) {
			c.say(remark)
		}
	}
	if err == nil && report.Failure != nil {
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
	if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" || !program.NeedsBuilding(rest[0]) {
		return rest, nil
	}
	return f.operands(rest)
}

func (t testOptions) search(ctx context.Context, c console, command []string) (stress.Report, error) {
	status := newProgress(c.err)
	defer status.clear()
	if program.NeedsBuilding(command[0]) {
		status.show("building " + printable(command[0]))
	}
	// Judges with one case to a file are the ones whose programs write files.
	p, err := program.Open(ctx, command, t.files, holdsOneCase(t.plan.Format))
	if err != nil {
		return stress.Report{}, err
	}
	defer p.Close()
	tester := stress.NewTester(p, t.plan)
	tester.Status = status.show
	tester.Note = func(note string) {
		status.clear()
		c.say(note)
	}
	return tester.Search(ctx)
}

func (t testOptions) explainSearch(report stress.Report) string {
	if report.Failure == nil {
		text := fmt.Sprintf("no fault found: %s right in %s", tally.Of(report.Cases, "case"), tally.Of(report.Rounds, "round"))
		if report.Rounds < t.plan.Rounds {
			text += ", and then --time ran out"
		}
		return text + "\n"
	}
	text := explainFailure(report.Failure, t.site)
	if report.Misspaced != nil {
		result := report.Misspaced.Result
		text += fmt.Sprintf("Its white space differs too: it printed %.80q for %.80q.\n", result.Output, result.Answer)
	}
	return text
}

// remarks are the measurements. They differ from run to run, so they stay off standard output.
func (t testOptions) remarks(report stress.Report) []string {
	remarks := []string{fmt.Sprintf("slowest run %s, peak memory %s", roughTime(report.Usage.Time), roughMemory(report.Usage.Memory))}
	if report.Late > 0 {
		remarks = append(remarks, fmt.Sprintf("note: %s took over %v, but finished when run again; the machine may be busy, or the program unsteady",
			tally.Of(report.Late, "run"), t.plan.Limits.Time))
	}
	if report.Failure == nil && report.Usage.Time > t.plan.Limits.Time {
		remarks = append(remarks, "note: the machine is busy, and the wait for a processor was not counted against --timeout")
	}
	if g := report.Growth; report.Failure == nil && g.Pattern != nil {
		remarks = append(remarks, fmt.Sprintf("note: a judge's larger file may take too long: %s, which points to %s; %s", describeGrowth(g), g.Pattern.Summary, g.Pattern.Advice))
	}
	return remarks
}
