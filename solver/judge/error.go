package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"magicboard/solver/internal/reading"
)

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
	StrayNumber                         // the number Text stands above the data, and Formats[0] has no such line
	SourceCode                          // the text is a program, with no sample in a comment
)

// errorKinds has the id of each constant above, in the same order.
var errorKinds = []reading.ErrorKind{
	reading.BadCharacter, reading.NotText, reading.LongLine, reading.Empty, reading.TileCount, reading.TileRange,
	reading.RepeatedTile, reading.BadDigit, reading.BadMove, reading.UnequalLengths, reading.NoGoal,
	reading.NoSecondString, reading.BadLimit, reading.BadCount, reading.MissingCases, reading.ExtraData,
	reading.NoShape, reading.TwoShapes, reading.UnknownFormat, reading.CaseCount, reading.NoBoard,
	reading.WideBoard, reading.NotClockwise, reading.MissingPairs, reading.StrayNumber, reading.SourceCode,
}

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
	return cmp.Or(idOf(int(k), errorKinds...), strconv.Itoa(int(k)))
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

// publicError returns a fault in a text as an *Error, and any other error as it is.
func publicError(err error) error {
	if fault, ok := err.(*reading.Error); ok {
		return publicFault(fault)
	}
	return err
}

func publicFault(e *reading.Error) *Error {
	if e == nil {
		return nil
	}
	return &Error{
		Kind: ErrorKind(1 + slices.Index(errorKinds, e.Kind)),
		Line: e.Line, Column: e.Column, Got: e.Got, Want: e.Want, Text: e.Text, Allowed: e.Allowed,
		Formats: formatsNamed(e.Formats), Nearest: publicFault(e.Nearest),
	}
}

var (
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
	sayStrayNumber    = newMessage("stray-number", "the number {0} stands above the data, where an input in the {1} format has none")
	saySourceCode     = newMessage("source-code", "this is a program, and none of its comments holds a sample input")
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
	case StrayNumber:
		return sayStrayNumber.withText(text, listed(word, e.Formats))
	case SourceCode:
		return saySourceCode
	}
	return sayInvalidInput
}
