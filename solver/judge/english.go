package judge

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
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
		return fmt.Sprintf("the count is %s, but the input ends after %s", cmp.Or(e.Text, strconv.Itoa(e.Want)), counted(e.Got, "board"))
	case MissingPairs:
		return fmt.Sprintf("the count is %s, but the input ends after %s of boards", cmp.Or(e.Text, strconv.Itoa(e.Want)), counted(e.Got, "pair"))
	case NoBoard:
		return fmt.Sprintf("%s is about strings of digits, so it cannot be put on a board", e.Text)
	case WideBoard:
		return fmt.Sprintf("the board %s has %d tiles, and a contest format takes at most %d", e.Text, e.Got, e.Want)
	case NotClockwise:
		return fmt.Sprintf("%s lists tiles clockwise, which has no meaning on %d rows; %s list them row by row", e.Text, e.Got, listed(e.Formats))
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
	case CountOnTop:
		return fmt.Sprintf("line %d: read %d as the number of cases; the judge's own input has no such line", n.Line, n.Number)
	case LimitCapped:
		return fmt.Sprintf("no limit is over %d, so a greatest limit of %s is taken as that", n.Number, n.Text)
	case LimitUnused:
		return fmt.Sprintf("%s has no limits in its input, so the greatest limit changes nothing", n.Format.Base())
	case Markup:
		return fmt.Sprintf("line %d: skipped markup around the data, here and below", n.Line)
	case NoCases:
		return "the input has no cases"
	case AcceptedSpacing:
		return spacingAccepted.withText(strconv.Itoa(n.Line), string(n.Format)).String()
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

// Rule says in English what the format takes for a right answer.
func (s Spec) Rule() string {
	switch {
	case s.Answer == ParAlone:
		return "the answer is the minimum number of moves"
	case s.MaxMoves > 0:
		return fmt.Sprintf("any word of at most %d moves is right", s.MaxMoves)
	case s.AnyWord:
		return "any word within the limit is right"
	}
	return "only the alphabetically first shortest word is right"
}

// Describe says in English what an input holds.
func (l Layout) Describe() string {
	return pick(int(l)-1, "cases of a limit N and a goal, ended by -1", "one goal", "cases of two boards, to the end of the file",
		"a count, then that many boards", "cases of two strings of the digits 1 to 6, to the end of the file")
}

// Describe says in English what an answer holds.
func (f Form) Describe() string {
	return pick(int(f)-1, "the number of moves and the word, on one line", "the number of moves, then the word on a line of its own",
		"the number of moves, then the word on a line of its own unless it is empty", "the number of moves, then each move on a line of its own",
		"the word alone", "the number of moves alone")
}

func pick(index int, texts ...string) string {
	if index < 0 || index >= len(texts) {
		return ""
	}
	return texts[index]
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
