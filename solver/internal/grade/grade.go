// Package grade judges a class's programs on the same tests.
package grade

import (
	"context"
	"sync"

	"magicboard/solver/internal/program"
	"magicboard/solver/internal/stress"
	"magicboard/solver/judge"
)

// maxStopped is how many runs in a row may be stopped at a limit before the
// rest of the tests are given up.
const maxStopped = 3

// A Mark is what became of one submission.
type Mark struct {
	Student
	Right, Cases int
	Untried      int             // cases that were given up
	Usage        program.Usage   // the most on any test
	Failure      *stress.Failure // nil unless it ran and failed
	Err          error           // why it could not be built or run
}

// An Exam is the tests that every student sits.
type Exam struct {
	plan  stress.Plan
	files program.Files
	tests [][]judge.Case
	cases int
}

// NewExam makes a test of each of the plan's rounds. The plan's Time is for
// investigating one student's failure.
func NewExam(plan stress.Plan, files program.Files) (*Exam, error) {
	e := &Exam{plan: plan, files: files}
	for round := range plan.Rounds {
		cases, err := plan.Round(round)
		if err != nil {
			return nil, err
		}
		e.tests, e.cases = append(e.tests, cases), e.cases+len(cases)
	}
	return e, nil
}

// Cases returns the number of cases in all the tests.
func (e *Exam) Cases() int { return e.cases }

// Grade marks the students, jobs at a time, and calls done for one mark at a
// time, with the student's index. Once ctx ends, those without a verdict get none.
func (e *Exam) Grade(ctx context.Context, students []Student, jobs int, done func(int, Mark)) {
	var working sync.WaitGroup
	var reporting sync.Mutex
	free := make(chan struct{}, jobs)
	for i, student := range students {
		if free <- struct{}{}; ctx.Err() != nil {
			break
		}
		working.Go(func() {
			defer func() { <-free }()
			if mark := e.mark(ctx, student); mark.Err == nil || ctx.Err() == nil {
				reporting.Lock()
				defer reporting.Unlock()
				done(i, mark)
			}
		})
	}
	working.Wait()
}

func (e *Exam) mark(ctx context.Context, student Student) Mark {
	m := Mark{Student: student, Cases: e.cases}
	p, err := program.OpenSubmission(ctx, student.Path, e.files)
	if m.Err = err; err != nil {
		return m
	}
	defer p.Close()

	tester := stress.NewTester(p, e.plan)
	var failed stress.Trial // the first, unless that was only in white space
	stopped, hung := 0, false
	for _, cases := range e.tests {
		if stopped == maxStopped {
			m.Untried += len(cases)
			continue
		}
		trial, err := tester.Try(ctx, cases, hung)
		if m.Err = err; err != nil {
			return m
		}
		// A run that was stopped or crashed may have printed right answers, but no judge counts them.
		if trial.Ending == program.Finished {
			m.Right += trial.Tally[judge.Right]
		}
		if failed.Outcome <= stress.Misspaced && trial.Outcome > failed.Outcome {
			failed = trial
		}
		if stopped++; !trial.Outcome.Stopped() {
			stopped = 0
		}
		hung = hung || trial.Outcome == stress.Hung
	}
	m.Usage = tester.Usage
	if failed.Outcome != stress.Passed {
		m.Failure = tester.Investigate(ctx, failed)
	}
	return m
}
