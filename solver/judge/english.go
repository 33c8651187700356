package judge

import (
	"fmt"
	"strings"

	"magicboard/solver/board"
)

// User text is always quoted with %q, which keeps control characters harmless.

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.cause()
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.cause())
}

func (e *Error) cause() string {
	switch e.Kind {
	case BadCharacter:
		return fmt.Sprintf("unexpected character %q", e.Text)
	case NotText:
		return "a zero byte: this is not text, or is UTF-16 without its mark; save it as UTF-8"
	case LongLine:
		return fmt.Sprintf("the line is longer than the limit of %d characters", e.Want)
	case Empty:
		if e.Got > 0 {
			return fmt.Sprintf("there is no data, only %s of words; a case is written in digits", counted(e.Got, "line"))
		}
		return "there is no data"
	case TileCount:
		return fmt.Sprintf("this board has %s, not %d", counted(e.Got, "tile"), e.Want)
	case TileRange:
		return fmt.Sprintf("%q is not a tile: tiles are 1 to %d", e.Text, e.Want)
	case RepeatedTile:
		return fmt.Sprintf("tile %d appears twice and %d is missing", e.Got, e.Want)
	case BadDigit:
		return fmt.Sprintf("%q is not allowed: digits are 1 to %d", e.Text, e.Want)
	case BadMove:
		return fmt.Sprintf("%q is not a move: moves are %s", e.Text, listed(strings.Split(e.Allowed, "")))
	case UnequalLengths:
		return fmt.Sprintf("the strings differ in length: %s against %d", counted(e.Want, "digit"), e.Got)
	case NoGoal:
		if e.Text != "" {
			return fmt.Sprintf("a limit, %q, with no goal", e.Text)
		}
		return "a start with no goal"
	case NoSecondString:
		return "a first string with no second"
	case BadLimit:
		return fmt.Sprintf("expected a limit on the moves, or -1 to end, but found %q", e.Text)
	case BadCount:
		return fmt.Sprintf("expected the number of boards, but found %q", e.Text)
	case MissingCases:
		return fmt.Sprintf("the count is %d, but the input ends after %s", e.Want, counted(e.Got, "board"))
	case ExtraData:
		return fmt.Sprintf("%q comes after the end of the input, which has %s", e.Text, counted(e.Got, "case"))
	case NoShape:
		if len(e.Formats) == 0 || e.Nearest == nil {
			return "the input fits none of " + listed(Formats())
		}
		return fmt.Sprintf("the input fits none of %s; read as %s: %v", listed(Formats()), e.Formats[0], e.Nearest)
	case TwoShapes:
		return fmt.Sprintf("the input fits %s, which read it differently; name the format", listed(e.Formats))
	case UnknownFormat:
		return fmt.Sprintf("no format is called %q; there are %s", e.Text, listed(e.Formats))
	case CaseCount:
		return fmt.Sprintf("a file in the %s format cannot hold %d cases; the most is %d", e.Text, e.Got, e.Want)
	}
	return "invalid input"
}

func (n Note) String() string {
	switch n.Kind {
	case Detected:
		text := fmt.Sprintf("read as %s (%s)", n.Format, n.Format.Spec())
		if len(n.Others) > 0 {
			text += "; the same shape also fits " + listed(n.Others)
		}
		return text
	case Heading:
		return fmt.Sprintf("line %d: skipped the heading%s", n.Line, quotedIfAny(n.Text))
	case OutputHeading:
		return fmt.Sprintf("line %d: skipped everything from the output heading%s on", n.Line, quotedIfAny(n.Text))
	case SpacedDigits:
		return fmt.Sprintf("line %d: read a line of separate digits as one string, here and below", n.Line)
	case NoCases:
		return "the input has no cases"
	case LowerCase:
		return fmt.Sprintf("line %d: read moves in lower case as capitals, here and below; a judge may not", n.Line)
	}
	return ""
}

// String gives the tile order and the direction in English.
func (s Spec) String() string {
	order := "tiles row by row, "
	if s.Clockwise {
		order = "tiles clockwise, "
	}
	switch s.Direction {
	case FromSolved:
		return order + "from the solved board to the goal"
	case ToSolved:
		return order + "from each board to the solved one"
	case FirstToSecond:
		return order + "from the first board to the second"
	case SecondToFirst:
		return "from the second string to the first"
	}
	return ""
}

// String gives the verdict and the fault, without the causes.
func (r Result) String() string {
	switch r.Verdict {
	case Right:
		return "right"
	case WhiteSpace:
		return "white space: the answer is right, but its spaces or line breaks differ"
	case Wrong:
		return "wrong answer: " + r.explainFault()
	case Missing:
		return "missing: the output ends before this answer"
	case LeftOver:
		return fmt.Sprintf("left over: %s of output after the last case", counted(r.Count, "line"))
	}
	return ""
}

func (r Result) explainFault() string {
	moves := counted(len(r.Word), "move")
	switch r.Fault {
	case WrongPar:
		return fmt.Sprintf("the par is %d, not %d", r.Par, r.Count)
	case CountMismatch:
		return fmt.Sprintf("the count is %d, but the word has %s", r.Count, moves)
	case MissesGoal:
		return fmt.Sprintf("the word does not reach the goal; it ends at %s, not %s", r.asInInput(r.Reached), r.asInInput(r.Goal))
	case NotShortest:
		return fmt.Sprintf("the word is valid but not shortest; it has %s and the par is %d", moves, r.Par)
	case NotFirst:
		return "the word is shortest, but not alphabetically first (typical of a two-way search)"
	case OverLimit:
		return fmt.Sprintf("the word reaches the goal in %s, but the limit is %d", moves, r.Limit)
	case FalseImpossible:
		return fmt.Sprintf("-1 where an answer exists; the par is %d", r.Par)
	}
	return "this cannot be read as an answer in the " + string(r.Format) + " format"
}

// asInInput respells a board in the format's own tile order.
func (r Result) asInInput(spelled string) string {
	if b, err := board.Classic().Parse(spelled); err == nil && r.Format.Spec().Clockwise {
		return board.Classic().Clockwise(b).String()
	}
	return spelled
}

// Explain words the mistake in English, as it arises in the given format.
func (c Cause) Explain(f Format) string {
	switch {
	case c == StartIsGoal:
		return "start equal to goal is not handled; it takes no moves"
	case c == LimitOffByOne:
		return "the limit is off by one; a word may have exactly N moves, and no more"
	case c == CappedAtSix:
		return "relabels are capped at six; some maps take seven"
	case c == Backwards && f == Rainy:
		return "the first string is turned into the second; the direction is from the second to the first"
	case c == Backwards && f == Toy:
		return "solved backwards, from the solved board; the direction is from the given board to the solved one"
	case c == Backwards:
		return "solved backwards, from the goal to the start; B and C are not their own inverses"
	case c == WrongSide:
		return "tiles are renamed on the wrong side; replace each tile of the goal by its place in the start"
	case c == TileOrder && f.Spec().Clockwise:
		return "clockwise input is read as row-major; the last four tiles are the bottom row from right to left"
	case c == TileOrder:
		return "row-major input is read as clockwise; the last four tiles are the bottom row from left to right"
	}
	return ""
}

func quotedIfAny(text string) string {
	if text == "" {
		return ""
	}
	return fmt.Sprintf(" %q", text)
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func listed[Name ~string](names []Name) string {
	text := ""
	for i, name := range names {
		switch {
		case i > 0 && i == len(names)-1:
			text += " and "
		case i > 0:
			text += ", "
		}
		text += string(name)
	}
	return text
}
