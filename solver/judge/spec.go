package judge

import "magicboard/solver/internal/enum"

// The constants in this file have the values of their namesakes in package formats.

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

var (
	sayByRows        = newMessage("by-rows", "tiles row by row, {0}")
	sayClockwise     = newMessage("clockwise", "tiles clockwise, {0}")
	sayFromSolved    = newMessage("solves-from-solved", "from the solved board to the goal")
	sayToSolved      = newMessage("solves-to-solved", "from each board to the solved one")
	sayFirstToSecond = newMessage("solves-first-to-second", "from the first board to the second")
	saySecondToFirst = newMessage("solves-second-to-first", "from the second string to the first")
	sayParAlone      = newMessage("par-alone", "the answer is the minimum number of moves")
	sayAnyShortWord  = newMessage("any-short-word", "any word of at most {0} moves is right")
	sayAnyWord       = newMessage("any-word", "any word within the limit is right")
	sayFirstWord     = newMessage("first-word", "only the alphabetically first shortest word is right")
)

// String gives the tile order and the direction in English.
func (s Spec) String() string { return s.reading(Message.String).String() }

func (s Spec) reading(word wording) Message {
	order := sayByRows
	if s.Clockwise {
		order = sayClockwise
	}
	switch s.Direction {
	case FromSolved:
		return order.withText(word(sayFromSolved))
	case ToSolved:
		return order.withText(word(sayToSolved))
	case FirstToSecond:
		return order.withText(word(sayFirstToSecond))
	case SecondToFirst:
		return saySecondToFirst
	}
	return Message{}
}

// Rule says what the format takes for a right answer.
func (s Spec) Rule() Message {
	switch {
	case s.Answer == ParAlone:
		return sayParAlone
	case s.MaxMoves > 0:
		return sayAnyShortWord.with(s.MaxMoves)
	case s.AnyWord:
		return sayAnyWord
	}
	return sayFirstWord
}

// Describe says in English what an input holds.
func (l Layout) Describe() string {
	return map[Layout]string{
		LimitsAndGoals: "cases of a limit N and a goal, ended by -1",
		OneGoal:        "one goal",
		BoardPairs:     "cases of two boards, to the end of the file",
		CountedBoards:  "a count, then that many boards",
		StringPairs:    "cases of two strings of the digits 1 to 6, to the end of the file",
	}[l]
}

// Describe says in English what an answer holds.
func (f Form) Describe() string {
	return map[Form]string{
		CountAndWord:       "the number of moves and the word, on one line",
		CountThenWord:      "the number of moves, then the word on a line of its own",
		CountThenAnyMoves:  "the number of moves, then the word on a line of its own unless it is empty",
		CountThenMoveLines: "the number of moves, then each move on a line of its own",
		WordAlone:          "the word alone",
		ParAlone:           "the number of moves alone",
	}[f]
}
