package relabel

import (
	"fmt"

	"magicboard/solver/internal/enum"
)

// A Kind says what is wrong. Each names the fields of [Error] that it fills.
type Kind int

const (
	BadDigit       Kind = iota + 1 // Text, at Position, is not a digit from 1 to 6
	UnequalLengths                 // the goal has Got digits and the start has Want
	BadStep                        // Text is not a step
	PlaceRange                     // a step edits place Got of only Want
)

// An Error is a fault in a string or a step. Its fields let a program word the
// fault in its own language.
type Error struct {
	Kind      Kind
	Position  int // counted from 1; 0 if the fault has no one place
	Got, Want int
	Text      string
}

func (e *Error) Error() string {
	switch e.Kind {
	case BadDigit:
		return fmt.Sprintf("place %d holds %q, but digits are 1 to 6", e.Position, e.Text)
	case UnequalLengths:
		return fmt.Sprintf("the start has %d digits against the goal's %d", e.Want, e.Got)
	case BadStep:
		return fmt.Sprintf("%q is not a step like r1to2 or p5to3", e.Text)
	case PlaceRange:
		return fmt.Sprintf("there is no place %d among %d digits", e.Got, e.Want)
	}
	return "invalid relabel puzzle"
}

// String returns an id, such as "bad-digit".
func (k Kind) String() string {
	return enum.Name(int(k), 1, "bad-digit unequal-lengths bad-step place-range")
}

// Error makes the kind a target for [errors.Is], as in errors.Is(err, relabel.BadDigit).
func (k Kind) Error() string { return k.String() }

// Is reports whether target is e's kind, or an Error of that kind.
func (e *Error) Is(target error) bool {
	other, _ := target.(*Error)
	return target == e.Kind || other != nil && other.Kind == e.Kind
}
