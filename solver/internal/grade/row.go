package grade

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"magicboard/solver/internal/class"
	"magicboard/solver/internal/report"
	"magicboard/solver/internal/runner"
	"magicboard/solver/internal/stress"
	"magicboard/solver/judge"
)

// maxCause is the most characters in a row's cause.
const maxCause = 200

var (
	sentences runner.Sentences

	sayChosen   = sentences.Add("grade-chosen", "of {0} programs, {1} was marked, and not {2}")
	sayUntried  = sentences.Add("grade-untried", "{0} {0|case|cases} not tried, as run after run had to be stopped")
	sayNotBuilt = sentences.Add("grade-not-built", "it does not build as it stands, so it has no mark: save the program alone in a file, and mark again")
	sayNotRun   = sentences.Add("grade-not-run", "it could not be run: {0}")
)

// Messages returns every note that this package and package class make, without
// values. A row's other notes are among [stress.Messages].
func Messages() []judge.Message { return slices.Concat(class.Messages(), sentences) }

// A Row is what became of one student.
type Row struct {
	Name, ID, File string // as in [class.Student]
	Program        string // the main file that was taken, as the student sent it; "" if none

	Verdict string // an id of [stress.Verdict]
	Marked  bool   // false for not-run, which says nothing about the program
	Mark    int    // the share of the tests passed, in whole percent and rounded down

	TestsPassed, Tests int
	CasesRight, Cases  int
	Usage              runner.Usage // the most on any test

	Causes []string        // their ids
	Cause  string          // one line of English
	Link   string          // to the failing case, in the page
	Notes  []judge.Message // what was marked or why nothing was, and what a judge would refuse

	// These may be large, so [Row.Brief] drops them.
	Failure *stress.Failure // nil unless it ran and failed
	Err     error           // why it could not be built or run; a [*runner.BuildError] for build-failed
	Report  string          // for the student, in English
}

// Brief returns as much of the row as a table or [WriteCSV] needs.
func (r Row) Brief() Row {
	r.Failure, r.Err, r.Report = nil, nil, ""
	return r
}

// Note returns the notes as one line of English.
func (r Row) Note() string {
	var notes []string
	for _, note := range r.Notes {
		notes = append(notes, note.String())
	}
	return report.Printable(strings.Join(notes, "; "))
}

func (e Exam) newRow(student class.Student, notes []judge.Message, s sitting) Row {
	tests := len(e.Problem.Tests())
	row := Row{
		Name: student.Name, ID: student.ID, File: student.File, Program: s.source.Sent,
		Verdict: stress.Verdict(s.failure, s.err), Marked: s.isMarked(), Mark: 100 * s.testsPassed / tests,
		TestsPassed: s.testsPassed, Tests: tests, CasesRight: s.casesRight, Cases: e.Cases(),
		Notes: notes, Failure: s.failure, Err: s.err,
	}
	if s.err != nil {
		row.explainError()
	} else {
		row.Usage = s.usage
		row.addNotes(s.tester.Notes())
	}
	if s.casesUntried > 0 {
		row.Notes = append(row.Notes, runner.With(sayUntried, strconv.Itoa(s.casesUntried)))
	}
	if s.failure != nil {
		row.explainFailure(e.Site)
	}
	row.Cause = report.Printable(fmt.Sprintf("%.*s", maxCause, row.Cause))
	row.Report = e.report(row)
	if s.failure != nil { // the report has these in their place already
		row.addNotes(s.failure.Clues)
		row.Notes = append(row.Notes, s.failure.Hints()...)
	}
	return row
}

func (r *Row) addNotes(notes []runner.Note) {
	for _, note := range notes {
		r.Notes = append(r.Notes, note.Message)
	}
}

func (r *Row) explainError() {
	refusal, refused := errors.AsType[*runner.BuildError](r.Err)
	missing, lacksCompiler := errors.AsType[*runner.NoCompilerError](r.Err)
	limit, atLimit := errors.AsType[*runner.LimitError](r.Err)
	switch {
	case r.Err == errNothing:
	case refused && r.Marked:
		r.Cause = refusal.Summary()
		r.addNotes(refusal.Notes)
	case refused:
		r.Verdict = stress.Verdict(nil, errNothing)
		r.Cause = refusal.Summary()
		r.Notes = append(r.Notes, sayNotBuilt)
	case lacksCompiler:
		r.Notes = append(r.Notes, missing.Message())
	case atLimit:
		r.Notes = append(r.Notes, limit.Message)
	default:
		r.Notes = append(r.Notes, runner.With(sayNotRun, r.Err.Error()))
	}
}

func (r *Row) explainFailure(site string) {
	f := r.Failure
	r.Cause = f.Summary()
	if f.Passes1150 > 0 {
		r.Cause += "; it would pass Sicily 1150"
	}
	r.Causes = report.CauseIDs(f.Findings)
	if f.Smallest.Result.Replay != "" {
		r.Link = site + f.Smallest.Result.Replay
	}
}
