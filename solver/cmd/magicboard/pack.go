package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"magicboard/solver/internal/pack"
)

var packCommand = command{"pack", "--format F --to KIND --out FILE", "write a problem that a judge imports", packHelp, packProblem}

func packHelp() string {
	return `Usage: magicboard pack --format F --to icpc|hydro --out FILE.zip [OPTIONS]

Write a problem that a judge imports: a statement in English and Chinese, samples,
secret tests, an input validator, a checker where one is needed, and right, wrong
and slow solutions in C++. Say how far the board's moves reach, and warn if it is
trivial or a known problem in disguise. One seed gives the same zip.

` + options(
		formatOption(),
		option{"--to KIND", "icpc for Kattis and DOMjudge, or hydro"},
		option{"--out FILE", "the zip to write or replace; for icpc its name is the problem's short name, in lower-case letters and digits"},
		puzzleOption,
		option{"--seed N", "(default 1)"},
		option{"--cases N", "the most cases in a test (default 10000 boards or 200 pairs of strings; a file holds one case in " + formatNames(holdsOneCase) + ")"},
		maxLimitOption(),
	) + `
Examples:
  magicboard pack --format hdu1430 --puzzle 2x3 --to hydro --out board.zip
  magicboard pack --format sicily --puzzle 1x6-123456-L234561-S213456 --to icpc --out ring.zip
`
}

func packProblem(c console, args []string) error {
	var r recipe
	var target pack.Target
	f := newFlags()
	f.recipe(&r)
	f.Func("to", "", func(name string) (err error) {
		target, err = pack.ParseTarget(name)
		return err
	})
	out := f.String("out", "", "")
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
	shortName, isZip := strings.CutSuffix(filepath.Base(*out), ".zip")
	switch {
	case target == "":
		return usageError("name a kind of package with --to: icpc or hydro")
	case !isZip:
		return usageError("name the file to write with --out, ending in .zip")
	}

	p, err := pack.New(r.format, r.Options)
	if err != nil {
		return err
	}
	var zip bytes.Buffer
	if err := p.Write(&zip, target); err != nil {
		return err
	}
	if err := os.WriteFile(*out, zip.Bytes(), 0o666); err != nil {
		return err
	}
	describePackage(c, *out, p)
	if target == pack.ICPC && (shortName == "" || strings.Trim(shortName, "abcdefghijklmnopqrstuvwxyz0123456789") != "") {
		c.say(fmt.Sprintf("note: the judge takes %q as the short name, which should be only lower-case letters and digits", shortName))
	}
	for _, warning := range p.Report.Warnings() {
		c.say("warning: " + warning)
	}
	return nil
}

func describePackage(c console, path string, p *pack.Problem) {
	row := func(label, format string, values ...any) {
		fmt.Fprintf(c.out, "%-9s%s\n", label, fmt.Sprintf(format, values...))
	}
	names := func(mistakes []pack.Mistake) string {
		if len(mistakes) == 0 {
			return "none that these tests would fail"
		}
		var all []string
		for _, m := range mistakes {
			all = append(all, m.Name)
		}
		return strings.Join(all, ", ")
	}
	row("wrote", "%s", printable(path))
	if p.Puzzle != nil {
		row("boards", "%d of %d can be reached; the farthest has par %d", p.Report.Reached, p.Report.Boards, p.Report.Farthest)
	}
	row("tests", "%d sample and %d secret; the most cases in one is %d", len(p.Samples), len(p.Secret), p.MaxCases)
	row("limits", "%d s, %d MiB", p.Seconds, pack.MemoryLimit)
	row("wrong", "%s", names(p.Wrong))
	row("slow", "%s", names(p.Slow))
}
