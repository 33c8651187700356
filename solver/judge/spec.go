package judge

import "magicboard/solver/internal/enum"

// A Spec describes a [Format]. Reading, answering, checking, generating and
// detection all work from it.
type Spec struct {
	Judges    string // the problems that use it, such as "Sicily 1150, Sicily 1151"
	Puzzle    string // a name for [board.Lookup], or "" for the relabel puzzle
	Clockwise bool   // boards are spelled clockwise from the top left, not row by row
	Direction Direction
	AnyWord   bool   // any word within the limit is right, not only the alphabetically first shortest
	OneCase   bool   // a file holds exactly one case
	Example   string // a small input

	Layout   Layout
	Answer   Form
	Spacing  Spacing
	MaxMoves int // the limit of every case, where AnyWord is set and the input gives none

	// The files that the judge has a program read and write, if it names any.
	InputFile, OutputFile string
}

// A Direction says from where to where a format's cases are solved.
type Direction int

const (
	FromSolved    Direction = iota + 1 // from the solved board to the board given
	ToSolved                           // from the board given to the solved board
	FirstToSecond                      // from the first board given to the second
	SecondToFirst                      // from the second string given to the first
)

// A Layout is the shape of an input. Formats can share one.
type Layout int

const (
	LimitsAndGoals Layout = iota + 1 // cases of a limit and a board in rows, then -1
	OneGoal                          // one board
	BoardPairs                       // cases of two boards, to the end of the file
	CountedBoards                    // a count, then that many boards
	StringPairs                      // cases of two relabel strings, to the end of the file
)

// A Form is the shape of an answer. In every form, a goal that is out of reach
// or over the limit is answered "-1\n".
type Form int

const (
	CountAndWord       Form = iota + 1 // "2 AB\n", and "0 \n"
	CountThenWord                      // "2\nAB\n", and "0\n\n"
	CountThenAnyMoves                  // "2\nAB\n", and "0\n"
	CountThenMoveLines                 // "2\nA\nB\n", and "0\n"
	WordAlone                          // "AB\n", and "\n"
	ParAlone                           // "2\n"
)

// A Spacing says what white space a judge is known to accept besides its own.
type Spacing int

const (
	ExactSpacing Spacing = iota // none
	LooseEnds                   // more or less at the ends of lines and of the file
	LooseGaps                   // several spaces between a count and its word, or none if the word is empty
)

// String returns an id, such as "from-solved".
func (d Direction) String() string {
	return enum.Name(int(d), 1, "from-solved to-solved first-to-second second-to-first")
}

// String returns an id, such as "limits-and-goals".
func (l Layout) String() string {
	return enum.Name(int(l), 1, "limits-and-goals one-goal board-pairs counted-boards string-pairs")
}

// String returns an id, such as "count-and-word".
func (f Form) String() string {
	return enum.Name(int(f), 1, "count-and-word count-then-word count-then-any-moves count-then-move-lines word-alone par-alone")
}

// String returns an id, such as "exact-spacing".
func (s Spacing) String() string {
	return enum.Name(int(s), 0, "exact-spacing loose-ends loose-gaps")
}
