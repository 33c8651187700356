// Package contest is the state of the Contest page, with no browser in it: the
// user's two texts, what package judge makes of them, and the work that is due.
//
// That work can be paused and stopped, and it keeps only a window of the cases,
// so a file of millions costs little more memory than its bytes.
package contest

import (
	"cmp"

	"magicboard/solver/judge"
)

// A State is all that the page shows. Its methods are the page's events. They
// replace what a field points to and never change it, so a copy stays as it was.
type State struct {
	Boxes  [2]Box // by Side
	Choice Choice
	Form   Form

	// A stale result stays on show for the moment that a small file takes, so
	// that typing does not make the page flicker.
	Answer                  *Answer
	Check                   *Check
	AnswerStale, CheckStale bool

	List List
	Work Work
}

// New returns the state of an empty page.
func New() State { return State{Form: Form{Cases: "100", Seed: "1"}} }

// A Choice is how the user wants the texts read. Only the user changes it.
type Choice struct {
	Format judge.Format // without a board; empty to detect it
	Puzzle string       // as typed; empty for the format's own board
	Strict bool         // white space must match byte for byte
}

// Refusal says why the format cannot be set on the board, or is nil.
func (c Choice) Refusal() error {
	_, err := c.Format.On(c.Puzzle)
	return err
}

func (c Choice) onBoard() judge.Format {
	format, _ := c.Format.On(c.Puzzle)
	return format
}

// Choose changes how the texts are read.
func (s *State) Choose(c Choice) {
	before := s.Choice
	s.Choice, s.Form.Fault = c, nil
	switch {
	case c.Format != before.Format || c.Puzzle != before.Puzzle:
		s.changed(Input)
	case c.Strict != before.Strict:
		s.changed(Output)
	}
}

// FormatInUse returns the format that is chosen or detected, on its board. It is
// empty if there is none.
func (s *State) FormatInUse() judge.Format {
	switch {
	case s.Choice.Format != "":
		return s.Choice.onBoard()
	case s.Answer != nil:
		return s.Answer.Format
	}
	return ""
}

// SampleFormat returns the format of examples and generated files. As it is the
// one in use, or else the first that detection tries, they never need to change
// the user's choice. It is empty if that choice is refused.
func (s *State) SampleFormat() judge.Format {
	if format := s.FormatInUse(); format != "" || s.Choice.Refusal() != nil {
		return format
	}
	format, _ := judge.Formats()[0].On(s.Choice.Puzzle)
	return format
}

// StressCommand returns the command that tests a program as the page is set.
// Nothing that the user typed is in it unless it is a board's name.
func (s *State) StressCommand() string {
	format := cmp.Or(s.SampleFormat(), s.Choice.Format, judge.Formats()[0])
	command := "magicboard stress --format " + string(format.Base())
	if format != format.Base() {
		command += " --puzzle " + format.Spec().Puzzle
	}
	if s.Choice.Strict {
		command += " --strict"
	}
	return command + " main.cpp"
}

// CutShort reports whether a fault in either text left cases unjudged.
func (s *State) CutShort() bool {
	return s.Answer != nil && s.Answer.Fault != nil || s.Check != nil && s.Check.Fault != nil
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
	s.AnswerStale, s.CheckStale = s.AnswerStale || side == Input, true
	s.catchUp()
}
