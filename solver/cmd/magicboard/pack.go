package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"magicboard/solver/internal/pack"
	"magicboard/solver/internal/problem"
	"magicboard/solver/internal/report"
)

var packCommand = command{"pack", "--format F --to KIND --out FILE", "write a problem that a judge imports", packHelp, packProblem}

var drawnSeedOption = option{"--seed N", "make the same secret tests again (default: a new seed, which is printed; keep it from students)"}

func mostCasesOption() option {
	return option{"--cases N", "the most cases in a test (default 10000 boards or 200 pairs of strings; a file holds one case in " + formatNames(holdsOneCase) + ")"}
}

func packHelp() string {
	return `Usage: magicboard pack --format F --to icpc|hydro --out FILE.zip [OPTIONS]

Write a problem that a judge imports: a statement in English and Chinese, samples,
secret tests, an input validator, a checker where one is needed, and right, wrong
and slow solutions in C++. Say how far the board's moves reach, and warn if it is
trivial or a known problem in disguise. One seed gives the same zip.

` + options(
		formatOption(),
		option{"--to KIND", "icpc for Kattis and DOMjudge, or hydro for Hydro and HUSTOJ"},
		option{"--out FILE", "the zip to write, or an earlier package to replace; for icpc its name is the problem's short name, in lower-case letters and digits"},
		puzzleOption,
		drawnSeedOption,
		mostCasesOption(),
		maxLimitOption(),
		option{"--license NAME", "for icpc: " + either(pack.Licenses())},
		option{"--rights-owner NAME", "who grants that licence"},
	) + `
Examples:
  magicboard pack --format hdu1430 --puzzle 2x3 --to hydro --out board.zip
  magicboard pack --format sicily --puzzle 1x6-123456-L234561-S213456 --to icpc --out ring.zip
`
}

// drawSeed gives the recipe a seed that nobody can guess, unless the user named one.
func (f flags) drawSeed(r *recipe) {
	if !f.given("seed") {
		r.Seed = problem.DrawSeed()
	}
}

func packProblem(c console, args []string) error {
	var r recipe
	var o pack.Options
	f := newFlags()
	f.recipe(&r)
	f.Func("to", "", func(name string) (err error) {
		o.Target, err = pack.ParseTarget(name)
		return err
	})
	f.StringVar(&o.License, "license", "", "")
	f.StringVar(&o.Owner, "rights-owner", "", "")
	path := f.String("out", "", "")
	operands, err := f.operands(args)
	if err != nil {
		return err
	}
	if len(operands) > 0 {
		return usageError(fmt.Sprintf("pack takes only options, not %q", operands[0]))
	}
	if err := r.settle(c); err != nil {
		return err
	}
	f.drawSeed(&r)
	o.License = strings.ToLower(o.License)
	shortName, isZip := strings.CutSuffix(filepath.Base(*path), ".zip")
	switch {
	case o.Target == "":
		return usageError("name a kind of package with --to: icpc or hydro")
	case !isZip:
		return usageError("name the file to write with --out, ending in .zip")
	}
	if err := o.Check(); err != nil {
		return usageError(err.Error())
	}
	if err := checkReplaceable(*path, "a package", pack.IsPackage); err != nil {
		return err
	}

	p, err := problem.New(r.format, r.Options)
	if err != nil {
		return err
	}
	err = replaceFile(*path, func(w io.Writer) error { return pack.Write(w, p, o) })
	if err != nil {
		return err
	}
	describePackage(c, *path, p)
	if o.Target == pack.ICPC && (shortName == "" || strings.Trim(shortName, "abcdefghijklmnopqrstuvwxyz0123456789") != "") {
		c.say(fmt.Sprintf("note: the judge takes %q as the short name, which should be only lower-case letters and digits", shortName))
	}
	for _, note := range pack.Notes(p, o) {
		c.say("note: " + note.String())
	}
	for _, warning := range p.Report.Warnings() {
		c.say("warning: " + warning)
	}
	return nil
}

func describePackage(c console, path string, p *problem.Problem) {
	row := func(label, text string) { fmt.Fprintf(c.out, "%-9s%s\n", label, text) }
	row("wrote", report.Printable(path))
	if p.Puzzle != nil {
		row("boards", fmt.Sprintf("%d of %d can be reached; the farthest has par %d", p.Report.Reached, p.Report.Boards, p.Report.Farthest))
	}
	row("tests", fmt.Sprintf("%d sample and %d secret; the most cases in one is %d", len(p.Samples), len(p.Secret), p.MaxCases))
	row("limits", fmt.Sprintf("%d s, %d MiB", p.Seconds, problem.MemoryLimit))
	row("wrong", mistakeNames(p.Wrong))
	row("slow", mistakeNames(p.Slow))
	row("seed", fmt.Sprintf("%d (keep it from students; it is in problem.yaml too)", p.Seed))
}

func mistakeNames(mistakes []problem.Mistake) string {
	if len(mistakes) == 0 {
		return "none that these tests would fail"
	}
	var names []string
	for _, m := range mistakes {
		names = append(names, m.Name)
	}
	return strings.Join(names, ", ")
}
