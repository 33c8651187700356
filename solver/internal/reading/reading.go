// Package reading finds the data in a text as people bring it, and reads its
// numbers, boards and strings. It knows nothing of the contest formats.
//
// A text passes through these stages, and a fault in any of them keeps the line
// and column that the user sees:
//
//	lines.go, character.go    any encoding and line end becomes lines of ASCII
//	data.go                   an input loses what is not data: see comment.go,
//	                          markup.go and heading.go
//	output.go                 an output loses what came with copying it: see console.go
//	scanner.go, field.go      tokens become values
package reading

// An ErrorKind is the id of a judge.ErrorKind, where each is documented.
type ErrorKind string

const (
	BadCharacter   ErrorKind = "bad-character"
	NotText        ErrorKind = "not-text"
	LongLine       ErrorKind = "long-line"
	Empty          ErrorKind = "empty"
	TileCount      ErrorKind = "tile-count"
	TileRange      ErrorKind = "tile-range"
	RepeatedTile   ErrorKind = "repeated-tile"
	BadDigit       ErrorKind = "bad-digit"
	BadMove        ErrorKind = "bad-move"
	UnequalLengths ErrorKind = "unequal-lengths"
	NoGoal         ErrorKind = "no-goal"
	NoSecondString ErrorKind = "no-second-string"
	BadLimit       ErrorKind = "bad-limit"
	BadCount       ErrorKind = "bad-count"
	MissingCases   ErrorKind = "missing-cases"
	ExtraData      ErrorKind = "extra-data"
	NoShape        ErrorKind = "no-shape"
	TwoShapes      ErrorKind = "two-shapes"
	UnknownFormat  ErrorKind = "unknown-format"
	CaseCount      ErrorKind = "case-count"
	NoBoard        ErrorKind = "no-board"
	WideBoard      ErrorKind = "wide-board"
	NotClockwise   ErrorKind = "not-clockwise"
	MissingPairs   ErrorKind = "missing-pairs"
	StrayNumber    ErrorKind = "stray-number"
	SourceCode     ErrorKind = "source-code"
)

// An Error is a fault in a user's text. Package judge gives it to callers as a
// judge.Error, and words it.
type Error struct {
	Kind         ErrorKind
	Line, Column int
	Got, Want    int
	Text         string
	Allowed      string
	Formats      []string
	Nearest      *Error
}

func (e *Error) Error() string { return string(e.Kind) }

// A NoteKind is the id of a judge.NoteKind, where each is documented.
type NoteKind string

const (
	Detected        NoteKind = "detected"
	Heading         NoteKind = "heading"
	OutputHeading   NoteKind = "output-heading"
	SpacedDigits    NoteKind = "spaced-digits"
	NoCases         NoteKind = "no-cases"
	LowerCase       NoteKind = "lower-case"
	CountOnTop      NoteKind = "count-on-top"
	Markup          NoteKind = "markup"
	LimitCapped     NoteKind = "limit-capped"
	LimitUnused     NoteKind = "limit-unused"
	AcceptedSpacing NoteKind = "accepted-spacing"
	NumberInHeading NoteKind = "number-in-heading"
	InProgram       NoteKind = "in-program"
	Console         NoteKind = "console"
)

// A Note reports something that was skipped or chosen on the user's behalf.
// Package judge gives it to callers as a judge.Note.
type Note struct {
	Kind   NoteKind
	Line   int
	Text   string
	Format string
	Others []string
	Number int
}

// Notes collects the notes on one text.
type Notes struct{ pending []Note }

// Note adds a note.
func (n *Notes) Note(note Note) { n.pending = append(n.pending, note) }

// TakeNotes returns the notes that were added since it was last called.
func (n *Notes) TakeNotes() []Note {
	taken := n.pending
	n.pending = nil
	return taken
}
