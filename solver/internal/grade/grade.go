// Package grade marks a class's programs by one problem. It starts no process
// and opens no path, so the command line and the page both use it.
package grade

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"magicboard/solver/internal/class"
	"magicboard/solver/internal/problem"
	"magicboard/solver/internal/runner"
	"magicboard/solver/internal/stress"
	"magicboard/solver/judge"
)

const (
	// MaxStopped is how many runs in a row may be stopped at a limit before the
	// rest of the tests are given up.
	MaxStopped = 10

	// UsualTime is how long one student's failure is looked into.
	UsualTime = 30 * time.Second
)

// An Exam is what every student sits.
type Exam struct {
	Problem *problem.Problem
	Builder runner.Builder
	Site    string // the page's address, for links

	// Each of these may be zero, for the problem's own.
	Limits runner.Limits // before a language's allowance
	Files  runner.Files
	Time   time.Duration // in place of UsualTime
	Strict bool          // ask for the judge's exact bytes, and refuse what some judge would
}

// BaseLimits returns the limits of a language that has no allowance.
func (e Exam) BaseLimits() runner.Limits {
	return runner.Limits{
		Time:   cmp.Or(e.Limits.Time, time.Duration(e.Problem.Seconds)*time.Second),
		Memory: cmp.Or(e.Limits.Memory, problem.MemoryLimit*runner.Megabyte),
	}
}

// Cases returns the number of cases in all the tests.
func (e Exam) Cases() int {
	cases := 0
	for _, test := range e.Problem.Tests() {
		cases += len(test.Cases)
	}
	return cases
}

// Grade marks the students, jobs at a time, and calls done for one row at a
// time, with the student's index. Once ctx ends there are no more rows.
func (e Exam) Grade(ctx context.Context, students []class.Student, jobs int, done func(index int, row Row)) {
	var working sync.WaitGroup
	var reporting sync.Mutex
	busy := make(chan struct{}, jobs)
	for i, student := range students {
		busy <- struct{}{}
		if ctx.Err() != nil {
			break
		}
		working.Go(func() {
			defer func() { <-busy }()
			row := e.mark(ctx, student)
			reporting.Lock()
			defer reporting.Unlock()
			if ctx.Err() == nil {
				done(i, row)
			}
		})
	}
	working.Wait()
}

// mark gives a student who sent several programs the mark of the best, since a
// draft or a test generator left in a folder is no fault.
func (e Exam) mark(ctx context.Context, student class.Student) Row {
	work := student.Open()
	if len(work.Programs) == 0 {
		return e.newRow(student, work.Notes, sitting{err: errNothing})
	}

	best := e.sit(ctx, work.Programs[0])
	for _, program := range work.Programs[1:] {
		if best.isRight() {
			break
		}
		other := e.sit(ctx, program)
		if other.beats(best) {
			best, other = other, best
		}
		other.close()
	}
	defer best.close()

	if best.err == nil && !best.isRight() {
		best.failure = best.tester.Investigate(ctx, best.failed)
	}
	return e.newRow(student, append(work.Notes, whichProgram(work, best)...), best)
}

// errNothing stands for the notes that say why there is no program.
var errNothing = errors.New("there is nothing to mark")

// A sitting is one program's results on the tests.
type sitting struct {
	source  class.Program
	program *runner.Program
	tester  *stress.Tester
	err     error // why it could not be built or run

	testsPassed, casesRight, casesUntried int
	usage                                 runner.Usage // the most on any test

	failed  stress.Trial    // the most telling
	failure *stress.Failure // what was learned of that
}

func (s sitting) isRight() bool { return s.err == nil && s.failed.Outcome == stress.Passed }

// isMarked reports false if the program was kept from its tests by no fault of its own.
func (s sitting) isMarked() bool { return s.err == nil || s.wasRefused() && !s.source.Guessed }

func (s sitting) wasRefused() bool {
	_, refused := errors.AsType[*runner.BuildError](s.err)
	return refused
}

// beats reports whether s should stand in place of a likelier program. If that
// one could not be tested it may have been right, so only a right one will do.
func (s sitting) beats(likelier sitting) bool {
	switch {
	case s.isRight():
		return true
	case s.err != nil:
		return false
	case likelier.wasRefused():
		return s.testsPassed > 0 || s.source.Sent == likelier.source.Sent
	}
	return likelier.err == nil && s.testsPassed > likelier.testsPassed
}

func (s sitting) close() {
	if s.program != nil {
		_ = s.program.Close() // a temporary file left behind changes no mark
	}
}

func (e Exam) sit(ctx context.Context, source class.Program) sitting {
	s := sitting{source: source}
	files := runner.Files{Input: cmp.Or(e.Files.Input, e.Problem.InputFile), Output: cmp.Or(e.Files.Output, e.Problem.OutputFile)}
	s.program, s.err = e.Builder.Build(ctx, runner.Source{FS: source.Files, Names: source.Sources, Files: files, Strict: e.Strict})
	if s.err != nil {
		return s
	}
	s.tester = stress.New(s.program, e.plan(s.program.Language))

	stopped := 0  // in a row
	hung := false // the first hang is run twice, in case the machine had stalled
	for _, test := range e.Problem.Tests() {
		if stopped == MaxStopped {
			s.casesUntried += len(test.Cases)
			continue
		}
		trial, err := s.tester.Try(ctx, test.Cases, hung)
		if err != nil {
			return sitting{source: source, program: s.program, err: err}
		}
		s.count(trial)
		hung = hung || trial.Outcome == stress.Hung
		stopped++
		if !trial.Outcome.Stopped() {
			stopped = 0
		}
	}
	return s
}

func (e Exam) plan(language *runner.Language) stress.Plan {
	p := e.Problem
	// The seed is not the secret one, since the cases that it makes go into a student's report.
	plan := stress.Plan{
		Format: p.Format, Options: judge.Options{Seed: 1, MaxLimit: p.MaxLimit, Cases: min(p.MaxCases, 50)},
		Time: cmp.Or(e.Time, UsualTime), Limits: e.BaseLimits(), Strict: e.Strict,
	}
	plan.Limits.Time *= time.Duration(problem.Allowance(language))
	if !e.Strict {
		plan.Accepts = p.Accepts
	}
	return plan
}

// The outcomes, from the least telling to the most. A wrong answer is told
// before slowness, and any other fault before white space.
var telling = []stress.Outcome{stress.Passed, stress.Misspaced, stress.Hung, stress.OutOfMemory, stress.Flooded, stress.Crashed, stress.Mistaken}

func (s *sitting) count(trial stress.Trial) {
	s.usage = s.usage.Max(trial.Usage)
	switch {
	case trial.Outcome == stress.Passed:
		s.testsPassed++
		s.casesRight += len(trial.Cases)
	case trial.Outcome == stress.Mistaken:
		s.casesRight += trial.Tally[judge.Right] + trial.Tally[judge.WhiteSpace]
	case trial.Outcome == stress.Misspaced:
		s.casesRight += trial.Tally[judge.Right]
	}
	// Any other run may have printed right answers, but no judge counts them.

	if slices.Index(telling, trial.Outcome) > slices.Index(telling, s.failed.Outcome) {
		s.failed = trial
	}
}

// whichProgram says which was marked, if there was a choice.
func whichProgram(work class.Work, marked sitting) []judge.Message {
	notes := marked.source.Notes
	others := slices.DeleteFunc(work.Sent(), func(name string) bool { return name == marked.source.Sent })
	if len(others) == 0 || !marked.isMarked() {
		return notes
	}
	return append(notes, runner.With(sayChosen, strconv.Itoa(len(others)+1), marked.source.Sent, strings.Join(others, ", ")))
}
