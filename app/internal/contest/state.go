// Package contest is the state of the Contest page, with no browser in it: the
// user's program, input and output, what the judge makes of them, and the work that is due.
//
// That work can be paused and stopped, and it keeps only a window of the cases,
// so a file of millions costs little more memory than its bytes.
package contest

import (
	"cmp"
	"strconv"

	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/judge"
)

// A State is all that the page shows. Its methods are the page's events. They
// replace what a field points to and never change it, so a copy stays as it was.
type State struct {
	Boxes  [Sides]Box
	Choice Choice
	Form   Form

	// A stale result stays on show for the moment that a small file takes, so
	// that typing does not make the page flicker.
	Answer                  *Answer
	Check                   *Check
	AnswerStale, CheckStale bool

	List List
	Work Work

	Stock *wire.Stock // nil until the judge's worker has said what the site offers
	Trial Trial
	Class Class

	dealt uint64 // the seed of the last few cases
}

// New returns the state of an empty page.
func New() State { return State{Form: Form{Cases: "100", Seed: "1"}} }

// StressCommand returns the command that tests a program as the page is set.
func (s *State) StressCommand() string {
	command := "magicboard stress" + s.judgeOptions()
	if s.Choice.Strict {
		command += " --strict"
	}
	return command + " main.cpp"
}

// GradeCommand returns the command that marks a class as the page is set.
func (s *State) GradeCommand() string {
	return "magicboard grade" + s.judgeOptions() + " --csv marks.csv class.zip"
}

// judgeOptions holds nothing that the user typed, unless it is a board's name.
func (s *State) judgeOptions() string {
	format := cmp.Or(s.SampleFormat(), s.Choice.Format, judge.Formats()[0])
	options := " --format " + string(format.Base())
	if format != format.Base() {
		options += " --puzzle " + format.Spec().Puzzle
	}
	if s.Choice.Sicily1150 {
		options += " --max-limit " + strconv.Itoa(SmallLimit)
	}
	return options
}

// CutShort reports whether a fault in either text left cases unjudged.
func (s *State) CutShort() bool {
	inInput := s.Answer != nil && s.Answer.Fault != nil
	inOutput := s.Check != nil && s.Check.Fault != nil
	return inInput || inOutput
}

// Accepted reports whether the whole output is right.
func (s *State) Accepted() bool {
	return s.Check != nil && s.Check.NotRight.Total == 0 && !s.CutShort()
}

func (s *State) files() Files {
	return Files{Input: s.Boxes[Input].Data, Output: s.Boxes[Output].Data, Choice: s.Choice}
}

// changed starts again on whatever depends on one side's text.
func (s *State) changed(side Side) {
	if side == Program {
		return
	}
	if side == Input {
		s.AnswerStale = true
	}
	s.CheckStale = true
	s.catchUp()
}
