package stress

import (
	"bytes"
	"strings"

	"magicboard/solver/internal/runner"
	"magicboard/solver/internal/tally"
	"magicboard/solver/judge"
)

// An Outcome is how a run is judged. Its String is an id for scripts.
type Outcome int

const (
	Passed Outcome = iota
	Misspaced
	Mistaken
	Crashed
	Hung
	OutOfMemory
	Flooded
)

func (o Outcome) String() string {
	return [...]string{"right", "white-space", "wrong", "crash", "hang", "memory", "flood"}[o]
}

// Stopped reports whether the run had to be stopped at a limit.
func (o Outcome) Stopped() bool { return o >= Hung }

// tooCostly reports whether the run needed more time or memory than it had.
func (o Outcome) tooCostly() bool { return o == Hung || o == OutOfMemory }

// A Trial is one run, judged.
type Trial struct {
	runner.Run
	Outcome Outcome
	Cases   []judge.Case
	Input   string

	// Fault says what is wrong with the run as a whole, such as a crash. If it
	// has no ID, Result says what is wrong with an answer.
	Fault judge.Message

	Result  judge.Result // the first of the worst kind; zero if all are right
	Endless judge.Result // the left-over output, if the program prints for ever
	Tally   tally.Tally
	Extra   bool // some answer had a prompt or a debug line
}

// Reason says why a trial failed, without naming a cause.
func (t Trial) Reason() judge.Message {
	if t.Fault.ID != "" {
		return t.Fault
	}
	return t.Result.Reason()
}

func (t *Trial) fail(outcome Outcome, fault judge.Message) {
	t.Outcome = outcome
	t.Fault = fault
}

// A reading is what a judge made of one output.
type reading struct {
	results []judge.Result
	notes   []judge.Note
	err     error
}

func read(trial *Trial, format judge.Format, strict bool) reading {
	checker := judge.NewChecker(strings.NewReader(trial.Input), bytes.NewReader(trial.Output), format)
	checker.Strict = strict
	checker.Direct = true
	var results []judge.Result
	for checker.Next() {
		results = append(results, checker.Result())
	}
	return reading{results, checker.Notes(), checker.Err()}
}

// take judges the trial by its answers alone.
func (t *Trial) take(r reading) {
	t.Tally = tally.Tally{}
	for _, result := range r.results {
		t.Tally[result.Verdict]++
		t.Extra = t.Extra || result.Extra != ""
		if result.Endless {
			t.Endless = result
		}
		if outcome := outcomeOf(result); outcome > t.Outcome {
			t.Outcome = outcome
			t.Result = result
		}
	}
	if r.err != nil {
		t.fail(Mistaken, runner.With(sayUnreadable, r.err.Error()))
	}
}

func outcomeOf(result judge.Result) Outcome {
	switch result.Verdict {
	case judge.Right:
		return Passed
	case judge.WhiteSpace:
		return Misspaced
	}
	return Mistaken
}

// takeEnding judges a trial whose run did not finish.
func (t *Trial) takeEnding(limits runner.Limits) {
	switch t.Ending {
	case runner.Crashed:
		t.fail(Crashed, runner.With(sayCrash, t.Exit))
	case runner.Hung:
		t.fail(Hung, runner.With(sayHang, limits.Time.String()))
	case runner.OutOfMemory:
		t.fail(OutOfMemory, runner.With(sayMemory, limits.Memory.String()))
	case runner.Flooded:
		t.fail(Flooded, withNumbers(sayFlood, runner.MaxOutput(t.Input)))
	}
}
