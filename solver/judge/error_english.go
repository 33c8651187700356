package judge

import (
	"cmp"
	"strconv"
	"strings"
)

var (
	sayQuoted         = newMessage("quoted", `"{0}"`)
	sayListComma      = newMessage("list-comma", "{0}, {1}")
	sayListAnd        = newMessage("list-and", "{0} and {1}")
	sayAtPlace        = newMessage("at-place", "line {0}, column {1}: {2}")
	sayBadCharacter   = newMessage("bad-character", "unexpected character {0}")
	sayNotText        = newMessage("not-text", "a zero byte: this is not text, or is UTF-16 without its mark; save it as UTF-8")
	sayLongLine       = newMessage("long-line", "the line is longer than the limit of {0} characters")
	sayOnlyWords      = newMessage("only-words", "there is no data, only {0} {0|line|lines} of words; a case is written in digits")
	sayNoData         = newMessage("no-data", "there is no data")
	sayTileCount      = newMessage("tile-count", "this board has {0} {0|tile|tiles}, not {1}")
	sayTileRange      = newMessage("tile-range", "{0} is not a tile: tiles are 1 to {1}")
	sayRepeatedTile   = newMessage("repeated-tile", "tile {0} appears twice and {1} is missing")
	sayBadDigit       = newMessage("bad-digit", "{0} is not allowed: digits are 1 to {1}")
	sayBadMove        = newMessage("bad-move", "{0} is not a move: moves are {1}")
	sayUnequalLengths = newMessage("unequal-lengths", "the strings differ in length: {0} {0|digit|digits} against {1}")
	sayLimitAlone     = newMessage("limit-alone", "a limit, {0}, with no goal")
	sayStartAlone     = newMessage("start-alone", "a start with no goal")
	sayStringAlone    = newMessage("string-alone", "a first string with no second")
	sayBadLimit       = newMessage("bad-limit", "expected a limit on the moves, or -1 to end, but found {0}")
	sayBadCount       = newMessage("bad-count", "expected the number of boards, but found {0}")
	sayMissingBoards  = newMessage("missing-boards", "the count is {0}, but the input ends after {1} {1|board|boards}")
	sayMissingPairs   = newMessage("missing-pairs", "the count is {0}, but the input ends after {1} {1|pair|pairs} of boards")
	sayExtraData      = newMessage("extra-data", "{0} comes after the end of the input, which has {1} {1|case|cases}")
	sayNoShape        = newMessage("no-shape", "the input fits none of {0}")
	sayNearestShape   = newMessage("nearest-shape", "the input fits none of {0}; read as {1}: {2}")
	sayTwoShapes      = newMessage("two-shapes", "the input fits {0}, which read it differently; name the format")
	sayUnknownFormat  = newMessage("unknown-format", "no format is called {0}; there are {1}")
	sayCaseCount      = newMessage("case-count", "a file in the {0} format cannot hold {1} cases; the most is {2}")
	sayNoBoard        = newMessage("no-board", "{0} is about strings of digits, so it cannot be put on a board")
	sayWideBoard      = newMessage("wide-board", "the board {0} has {1} tiles, and a contest format takes at most {2}")
	sayNotClockwise   = newMessage("not-clockwise", "{0} lists tiles clockwise, which has no meaning on {1} rows; {2} list them row by row")
	sayInvalidInput   = newMessage("invalid-input", "invalid input")
)

func (e *Error) Error() string { return e.Message(Message.String).String() }

// Message gives the place and the cause. Messages within it, such as a list or
// a quotation, become its values by way of word.
func (e *Error) Message(word func(Message) string) Message {
	cause := e.cause(word)
	if e.Line == 0 {
		return cause
	}
	return sayAtPlace.withText(strconv.Itoa(e.Line), strconv.Itoa(e.Column), word(cause))
}

func (e *Error) cause(word wording) Message {
	text, got, want := word.quote(e.Text), strconv.Itoa(e.Got), strconv.Itoa(e.Want)
	switch e.Kind {
	case BadCharacter:
		return sayBadCharacter.withText(text)
	case NotText:
		return sayNotText
	case LongLine:
		return sayLongLine.with(e.Want)
	case Empty:
		if e.Got > 0 {
			return sayOnlyWords.with(e.Got)
		}
		return sayNoData
	case TileCount:
		return sayTileCount.with(e.Got, e.Want)
	case TileRange:
		return sayTileRange.withText(text, want)
	case RepeatedTile:
		return sayRepeatedTile.with(e.Got, e.Want)
	case BadDigit:
		return sayBadDigit.withText(text, want)
	case BadMove:
		return sayBadMove.withText(text, listed(word, strings.Split(e.Allowed, "")))
	case UnequalLengths:
		return sayUnequalLengths.with(e.Want, e.Got)
	case NoGoal:
		if e.Text != "" {
			return sayLimitAlone.withText(text)
		}
		return sayStartAlone
	case NoSecondString:
		return sayStringAlone
	case BadLimit:
		return sayBadLimit.withText(text)
	case BadCount:
		return sayBadCount.withText(text)
	case MissingCases:
		return sayMissingBoards.withText(cmp.Or(e.Text, want), got)
	case MissingPairs:
		return sayMissingPairs.withText(cmp.Or(e.Text, want), got)
	case ExtraData:
		return sayExtraData.withText(text, got)
	case NoShape:
		if len(e.Formats) == 0 || e.Nearest == nil {
			return sayNoShape.withText(listed(word, Formats()))
		}
		return sayNearestShape.withText(listed(word, Formats()), string(e.Formats[0]), word(e.Nearest.Message(word)))
	case TwoShapes:
		return sayTwoShapes.withText(listed(word, e.Formats))
	case UnknownFormat:
		return sayUnknownFormat.withText(text, listed(word, e.Formats))
	case CaseCount:
		return sayCaseCount.withText(e.Text, got, want)
	case NoBoard:
		return sayNoBoard.withText(e.Text)
	case WideBoard:
		return sayWideBoard.withText(e.Text, got, want)
	case NotClockwise:
		return sayNotClockwise.withText(e.Text, got, listed(word, e.Formats))
	}
	return sayInvalidInput
}

// A wording puts a message into some language.
type wording func(Message) string

// quote escapes a user's text as %q does, which keeps control characters harmless.
func (word wording) quote(text string) string {
	escaped := strconv.Quote(text)
	return word(sayQuoted.withText(escaped[1 : len(escaped)-1]))
}

func listed[Name ~string](word wording, names []Name) (text string) {
	for i, name := range names {
		switch i {
		case 0:
			text = string(name)
		case len(names) - 1:
			text = word(sayListAnd.withText(text, string(name)))
		default:
			text = word(sayListComma.withText(text, string(name)))
		}
	}
	return text
}
