package judge

import "magicboard/solver/internal/enum"

// An ErrorKind says what is wrong. Each names the fields of [Error] that it
// fills, besides the place.
type ErrorKind int

const (
	BadCharacter   ErrorKind = iota + 1 // the character Text has no place here
	NotText                             // a zero byte: a binary file, or UTF-16 without its mark
	LongLine                            // the line has more than Want characters
	Empty                               // there is no data, after Got lines that were skipped as headings
	TileCount                           // the board has Got tiles, not Want
	TileRange                           // Text is not a tile from 1 to Want
	RepeatedTile                        // tile Got appears twice and Want is missing
	BadDigit                            // Text is not a digit from 1 to Want
	BadMove                             // Text is not a move; the moves are the letters of Allowed
	UnequalLengths                      // the second string has Got digits and the first has Want
	NoGoal                              // a start, or a limit, has no goal after it
	NoSecondString                      // a first string has no second
	BadLimit                            // Text is neither a limit nor the closing -1
	BadCount                            // Text is not a number of boards
	MissingCases                        // the count promises Want boards and there are Got; Text is the count if Want cannot hold it
	ExtraData                           // Text follows the end of the input, which came after Got cases
	NoShape                             // the input fits no format; Formats[0] reads furthest, up to the fault Nearest
	TwoShapes                           // the input fits all of Formats, which read it differently
	UnknownFormat                       // Text names none of Formats
	CaseCount                           // a file of format Text cannot hold Got cases; Want is the most
	NoBoard                             // the format Text is not set on a board, so it cannot be put on another
	WideBoard                           // the board Text has Got tiles, and a format takes at most Want
	NotClockwise                        // the format Text lists tiles clockwise, and the board has Got rows; Formats would do
	MissingPairs                        // as MissingCases, where a case is two boards
)

// An Error is a fault in a user's text. Its fields let a program word the fault
// in its own language; its Error method words it in English.
type Error struct {
	Kind         ErrorKind
	Line, Column int  // in characters, counted from 1; 0 if the fault has no one place
	InOutput     bool // the place is in the output given to a [Checker], not in the input
	Got, Want    int
	Text         string // the user's own characters, which may be anything; shortened if long
	Allowed      string
	Formats      []Format
	Nearest      *Error
}

// String returns an id, such as "bad-character".
func (k ErrorKind) String() string {
	return enum.Name(int(k), 1, "bad-character not-text long-line empty tile-count tile-range repeated-tile "+
		"bad-digit bad-move unequal-lengths no-goal no-second-string bad-limit bad-count "+
		"missing-cases extra-data no-shape two-shapes unknown-format case-count no-board "+
		"wide-board not-clockwise missing-pairs")
}

// Error makes the kind a target for [errors.Is], as in errors.Is(err, judge.TileCount).
func (k ErrorKind) Error() string { return k.String() }

// Is reports whether target is e's kind, or an Error of that kind.
func (e *Error) Is(target error) bool {
	other, _ := target.(*Error)
	return target == e.Kind || other != nil && other.Kind == e.Kind
}

// Unwrap returns Nearest, if there is one.
func (e *Error) Unwrap() error {
	if e.Nearest == nil {
		return nil
	}
	return e.Nearest
}
