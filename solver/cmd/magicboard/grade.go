package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"magicboard/solver/internal/grade"
	"magicboard/solver/internal/program"
	"magicboard/solver/internal/stress"
	"magicboard/solver/internal/tally"
)

const (
	gradeRounds        = 2
	gradeOneCaseRounds = 10 // one awkward case of each kind

	// Each job may hold all of --memory.
	maxUsualJobs = 4
)

var gradeCommand = command{"grade", "--format F FOLDER", "mark a class's programs", gradeHelp, runGrade}

func gradeHelp() string {
	return `Usage: magicboard grade --format F [OPTIONS] FOLDER

Build and run every submission in FOLDER on the same generated tests, and print
a table: verdict, cases right, slowest run, peak memory and cause. A submission
is a source file (` + either(program.Extensions()) + `), an executable, or a
folder that holds one program. Ctrl-C keeps the rows so far. Exit with 1 unless
every submission is right.

This runs other people's code with your rights, and is no sandbox: a submission
can read, change or send anything that you can. Use a container or a spare
account; docs/teaching.md shows how.

` + testHelp(
		option{"--csv FILE", "also write the table for a spreadsheet"},
		option{"--reports FOLDER", "write NAME.txt there for each student, with their smallest failing input and its link"},
		option{"--jobs N", fmt.Sprintf("submissions at a time (default: one for each processor, up to %d)", maxUsualJobs)},
		option{"--rounds N", fmt.Sprintf("the number of tests (default %d, or %d where a file holds one case)", gradeRounds, gradeOneCaseRounds)},
		option{"--time D", "how long to look into one student's failure (default 30s)"},
	) + `
Examples:
  magicboard grade --format hdu1430 submissions
  magicboard grade --format usaco --csv marks.csv --reports feedback submissions
`
}

// A grading is grade's options.
type grading struct {
	testOptions
	csv, reports string
	jobs         int
}

func runGrade(c console, args []string) error {
	g := grading{jobs: min(runtime.GOMAXPROCS(0), maxUsualJobs)}
	g.plan.Time = 30 * time.Second
	f := newFlags()
	f.testOptions(&g.testOptions)
	f.StringVar(&g.csv, "csv", "", "")
	f.StringVar(&g.reports, "reports", "", "")
	f.count(&g.jobs, "jobs")
	folders, err := f.operands(args)
	if err != nil {
		return err
	}
	if err := g.settle(c); err != nil {
		return err
	}
	if len(folders) != 1 {
		return usageError("grade takes one folder, with a file or a folder for each student")
	}
	if holdsOneCase(g.plan.Format) {
		g.plan.Rounds = cmp.Or(g.plan.Rounds, gradeOneCaseRounds)
	}
	if g.plan.Rounds = cmp.Or(g.plan.Rounds, gradeRounds); int64(g.plan.Rounds)*int64(max(g.plan.Cases, 1)) > maxRoundCases {
		return usageError(fmt.Sprintf("the tests have at most %d cases in all", maxRoundCases))
	}
	return g.run(c, folders[0])
}

func (g grading) run(c console, folder string) error {
	students, skipped, err := grade.Class(folder, g.csv, g.reports)
	if err != nil {
		return err
	}
	for _, name := range skipped {
		c.say(fmt.Sprintf("note: %s is skipped: it is not a source file (%s), an executable or a folder", name, either(program.Extensions())))
	}
	if len(students) == 0 {
		return fmt.Errorf("%s holds no submission", folder)
	}
	exam, err := grade.NewExam(g.plan, g.files)
	if err != nil {
		return err
	}
	if err := g.prepareOutputs(); err != nil {
		return err
	}

	ctx, stop := untilInterrupted()
	defer stop()
	var rows []markJSON
	var reportErr error
	status := newProgress(c.err)
	status.show(fmt.Sprintf("grading %s on %s", tally.Of(len(students), "submission"), tally.Of(exam.Cases(), "case")))
	exam.Grade(ctx, students, g.jobs, func(index int, mark grade.Mark) {
		row := newMarkJSON(index, mark, g.site)
		rows = append(rows, row)
		reportErr = cmp.Or(reportErr, g.writeReport(mark))
		status.always(fmt.Sprintf("graded %d of %d: %s, %s", len(rows), len(students), printable(row.Name), row.Verdict))
	})
	status.clear()
	slices.SortFunc(rows, func(a, b markJSON) int { return a.index - b.index })

	class := newGradeJSON(g.plan.Format, rows, len(students), skipped)
	// The file comes first: the Ctrl-C that ends the grading may have closed a pipe too.
	csvErr := g.writeCSV(rows)
	if g.asJSON {
		err = writeJSON(c.out, class)
	} else {
		_, err = io.WriteString(c.out, marksTable(class))
	}
	if err = cmp.Or(csvErr, reportErr, err, ctx.Err()); err == nil && !class.Right {
		return errWrong
	}
	return err
}

// prepareOutputs finds out now, and not after the grading, that they cannot be written.
func (g grading) prepareOutputs() error {
	if g.reports != "" {
		if err := os.MkdirAll(g.reports, 0o777); err != nil {
			return err
		}
	}
	if g.csv == "" {
		return nil
	}
	file, err := os.OpenFile(g.csv, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	return file.Close()
}

func (g grading) writeCSV(rows []markJSON) error {
	if g.csv == "" || len(rows) == 0 { // an early Ctrl-C leaves the last marks alone
		return nil
	}
	return os.WriteFile(g.csv, marksCSV(rows), 0o666)
}

func (g grading) writeReport(m grade.Mark) error {
	if g.reports == "" {
		return nil
	}
	text := fmt.Sprintf("%s: %s\n%d of %s right in the %s format\n",
		printable(m.Name), stress.Verdict(m.Failure, m.Err), m.Right, tally.Of(m.Cases, "case"), g.plan.Format)
	if m.Untried > 0 {
		text += fmt.Sprintf("%s not tried, as run after run had to be stopped\n", tally.Of(m.Untried, "case"))
	}
	if m.Err != nil {
		text += "\n" + printable(m.Err.Error()) + "\n"
	} else {
		text += fmt.Sprintf("slowest run %s, peak memory %s\n", roughTime(m.Usage.Time), roughMemory(m.Usage.Memory))
	}
	if refusal, ok := errors.AsType[*program.BuildError](m.Err); ok {
		text += compilerMessages(refusal)
	}
	if m.Failure != nil {
		text += "\n" + explainFailure(m.Failure, g.site)
	}
	return os.WriteFile(filepath.Join(g.reports, m.Name+".txt"), []byte(text), 0o666)
}
