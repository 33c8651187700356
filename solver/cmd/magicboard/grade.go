package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"magicboard/solver/internal/class"
	"magicboard/solver/internal/grade"
	"magicboard/solver/internal/problem"
	"magicboard/solver/internal/program"
	"magicboard/solver/internal/report"
	"magicboard/solver/internal/runner"
	"magicboard/solver/internal/stress"
	"magicboard/solver/internal/tally"
)

// Each job may hold all of --memory, and a compiler more.
const maxUsualJobs = 4

var gradeCommand = command{"grade", "--format F ZIP|FOLDER", "mark a class's programs", gradeHelp, runGrade}

func gradeHelp() string {
	return `Usage: magicboard grade --format F [OPTIONS] ZIP
       magicboard grade --format F [OPTIONS] FOLDER

Mark a class by the tests, limits and rule for output that pack gives a judge, and
print a row for everyone who sent anything. Give it the zip as it came from Moodle
or Canvas, or a zip or folder with a file, folder or zip for each student. It
builds ` + either(runner.Extensions()) + `. Exit with 1 unless every submission is right.

Each build and run is confined to its own files, with no network. That needs
Linux or WSL; elsewhere, mark in the page.

` + options(
		formatOption(),
		puzzleOption,
		option{"--csv FILE", "also write the table for a spreadsheet; after Ctrl-C the rows so far go to another name"},
		option{"--reports FOLDER", "write NAME.txt there for each student, with their smallest failing input and its link"},
		drawnSeedOption,
		mostCasesOption(),
		maxLimitOption(),
		option{"--timeout D", fmt.Sprintf("processor time for a test (default: the problem's, 1s on the usual boards); Java has %d times as long, and Python %d",
			problem.JavaAllowance, problem.PythonAllowance)},
		option{"--memory M", fmt.Sprintf("stop a run that holds more (default %dMB)", problem.MemoryLimit)},
		option{"--rounds N", fmt.Sprintf("a quick look: N of stress's rounds, of %d cases unless you say, in place of the problem's tests", stress.UsualCases)},
		option{"--jobs N", fmt.Sprintf("submissions at a time (default: one for each processor, up to %d)", maxUsualJobs)},
		option{"--time D", fmt.Sprintf("how long to look into one student's failure (default %v)", grade.UsualTime)},
		inputFileOption, outputFileOption,
		option{"--strict", "ask for the judge's exact bytes, and refuse a source that some judge would"},
		option{"--no-sandbox", "run the submissions with your own rights, so that any of them can read, change or send your files"},
		siteOption, jsonOption,
	) + `
Examples:
  magicboard grade --format hdu1430 download.zip
  magicboard grade --format usaco --csv marks.csv --reports feedback submissions
`
}

// A grading is grade's options.
type grading struct {
	testOptions
	outputs   gradeOutputs
	jobs      int
	noSandbox bool
}

func runGrade(c console, args []string) error {
	g := grading{jobs: min(runtime.GOMAXPROCS(0), maxUsualJobs)}
	f := newFlags()
	f.testOptions(&g.testOptions)
	g.plan.Limits, g.plan.Rounds, g.plan.Time = runner.Limits{}, 0, 0 // the exam has defaults of its own
	f.StringVar(&g.outputs.csv, "csv", "", "")
	f.StringVar(&g.outputs.reports, "reports", "", "")
	f.count(&g.jobs, "jobs")
	f.BoolVar(&g.noSandbox, "no-sandbox", false, "")
	downloads, err := f.operands(args)
	if err != nil {
		return err
	}
	f.drawSeed(&g.recipe)
	if err := g.settle(c); err != nil {
		return err
	}
	if len(downloads) != 1 {
		return usageError("grade takes one zip or folder, which holds the whole class")
	}
	if int64(g.plan.Rounds)*int64(max(g.plan.Cases, 1)) > maxRoundCases {
		return usageError(fmt.Sprintf("the rounds have at most %d cases in all", maxRoundCases))
	}

	ctx, stop := untilInterrupted()
	defer stop()
	return g.run(ctx, c, downloads[0])
}

func (g grading) problem() (*problem.Problem, error) {
	if g.plan.Rounds > 0 {
		return problem.Generated(g.plan.Format, g.plan.Options, g.plan.Rounds)
	}
	return problem.New(g.recipe.format, g.recipe.Options)
}

func (g grading) run(ctx context.Context, c console, path string) error {
	download, err := openDownload(path, g.outputs)
	if err != nil {
		return err
	}
	defer download.Close()
	students, err := class.Read(download)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	p, err := g.problem()
	if err != nil {
		return err
	}
	builder, err := program.NewBuilder(ctx, !g.noSandbox)
	if err != nil {
		return err
	}
	defer builder.Close()
	if err := g.outputs.prepare(students, p); err != nil {
		return err
	}

	exam := grade.Exam{Problem: p, Builder: builder, Site: g.site, Limits: g.plan.Limits, Files: g.files, Time: g.plan.Time, Strict: g.plan.Strict}
	marks, reportErr := g.mark(ctx, c, exam, students)

	// The files come first: the Ctrl-C that ends the marking may have closed a pipe too.
	saveErr := g.outputs.finish(c, marks, p, marks.Ungraded == 0 && reportErr == nil)
	if g.asJSON {
		err = writeJSON(c.out, marks)
	} else {
		_, err = io.WriteString(c.out, marks.table())
	}
	err = cmp.Or(saveErr, reportErr, err)
	switch {
	case err != nil:
		return err
	case marks.Ungraded > 0:
		return context.Canceled
	case !marks.Right:
		return errWrong
	}
	return nil
}

// mark shows the progress, and writes each report as it comes. The error is the first of those.
func (g grading) mark(ctx context.Context, c console, exam grade.Exam, students []class.Student) (gradeJSON, error) {
	limits := exam.BaseLimits()
	fmt.Fprintf(c.err, "grading %s on %s of %s in all, with %v and %v for each\n", tally.Of(len(students), "submission"),
		tally.Of(len(exam.Problem.Tests()), "test"), tally.Of(exam.Cases(), "case"), limits.Time, limits.Memory)
	fmt.Fprintf(c.err, "seed %d (--seed gives these tests again; keep it from students)\n", exam.Problem.Seed)

	var rows []markJSON
	var reportErr error
	status := newProgress(c.err)
	exam.Grade(ctx, students, g.jobs, func(_ int, row grade.Row) {
		rows = append(rows, newMarkJSON(row, g.site))
		reportErr = cmp.Or(reportErr, g.outputs.writeReport(row))
		status.always(fmt.Sprintf("graded %d of %d: %s, %s", len(rows), len(students), report.Printable(row.Name), row.Verdict))
	})
	status.clear()
	slices.SortFunc(rows, func(a, b markJSON) int { return strings.Compare(a.Name, b.Name) })
	return newGradeJSON(exam.Problem, rows, len(students)), reportErr
}
