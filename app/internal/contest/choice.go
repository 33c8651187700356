package contest

import (
	"strconv"

	"magicboard/app/internal/link"
	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// SmallLimit is the greatest limit in Sicily 1150.
const SmallLimit = 10

// A Choice is the judge that the user has in mind. Only the user changes it.
type Choice struct {
	Format judge.Format // without a board; empty to detect it
	Puzzle string       // as typed; empty for the format's own board
	Strict bool         // white space must match byte for byte

	// Sicily1150 tells that problem from 1151, which has the same format. A
	// search with no visited set is a right solution to it, as its limits are small.
	Sicily1150 bool
}

// Refusal says why the format cannot be set on the board, or is nil.
func (c Choice) Refusal() error {
	_, err := c.Format.On(c.Puzzle)
	return err
}

// OnBoard returns the format on its board, or "" if that is refused.
func (c Choice) OnBoard() judge.Format {
	format, _ := c.Format.On(c.Puzzle)
	return format
}

// MaxLimit returns the value for [judge.Options].
func (c Choice) MaxLimit() int {
	if c.Sicily1150 {
		return SmallLimit
	}
	return 0
}

// Address returns the link that opens the page with this choice, but for a
// board that is half typed.
func (c Choice) Address() link.Address {
	a := link.Address{Page: link.Contest}.With("format", string(c.Format))
	if p, err := board.Lookup(c.Puzzle); err == nil {
		a = a.With("puzzle", p.Name())
	}
	if c.Sicily1150 {
		a = a.With("max-limit", strconv.Itoa(SmallLimit))
	}
	if c.Strict {
		a = a.With("strict", "1")
	}
	return a
}

// Choose changes the judge.
func (s *State) Choose(c Choice) {
	before := s.Choice
	s.Choice = c
	s.Form.Fault = nil
	if c.Sicily1150 != before.Sicily1150 {
		s.Form.SmallLimits = c.Sicily1150
	}
	switch {
	case c.Format != before.Format || c.Puzzle != before.Puzzle:
		s.changed(Input)
	case c.Strict != before.Strict:
		s.changed(Output)
	}
}

// Visit takes the choice that an address makes. One that makes none, as the
// page's own tab does, leaves it alone. The error is that of [judge.ParseFormat].
func (s *State) Visit(a link.Address) error {
	c := Choice{Puzzle: a.Get("puzzle"), Strict: a.Get("strict") == "1"}
	if name := a.Get("format"); name != "" {
		format, err := judge.ParseFormat(name)
		if err != nil {
			return err
		}
		c.Format = format.Base()
		if c.Format != format && c.Puzzle == "" {
			c.Puzzle = format.Spec().Puzzle
		}
	}
	c.Sicily1150 = c.Format == judge.Sicily && a.Get("max-limit") == strconv.Itoa(SmallLimit)
	if c != (Choice{}) {
		s.Choose(c)
	}
	return nil
}

// FormatInUse returns the format that is chosen or detected, on its board. It is
// empty if there is none.
func (s *State) FormatInUse() judge.Format {
	switch {
	case s.Choice.Format != "":
		return s.Choice.OnBoard()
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
