package judge

import "magicboard/solver/internal/enum"

// A NoteKind says what a [Note] is about, and names the fields that it fills.
type NoteKind int

const (
	Detected        NoteKind = iota + 1 // the input's shape picked Format; Others share that shape
	Heading                             // Line, which reads Text, was skipped as a heading
	OutputHeading                       // Line, which reads Text, heads an output, so it and the rest were skipped
	SpacedDigits                        // Line is the first whose separate digits were read as one string
	NoCases                             // the input is blank, which this format allows
	LowerCase                           // Line is the first with moves in lower case, which were read as capitals
	CountOnTop                          // Line holds Number, which was read as the number of cases although Format has none
	Markup                              // Line is the first with fences, tags, rules or quote marks, which were skipped
	LimitCapped                         // a greatest limit of Text was asked for, and Number was taken
	LimitUnused                         // a greatest limit was asked for, and Format has no limits
	AcceptedSpacing                     // Line is the first whose white space is not ours, but is known to pass on Format's judge
)

// String returns an id, such as "detected".
func (k NoteKind) String() string {
	return enum.Name(int(k), 1, "detected heading output-heading spaced-digits no-cases lower-case "+
		"count-on-top markup limit-capped limit-unused accepted-spacing")
}

// A Note reports something that was skipped or chosen on the user's behalf.
type Note struct {
	Kind     NoteKind
	Line     int
	InOutput bool   // Line is in the output given to a [Checker], not in the input
	Text     string // the user's own characters; empty if they are not Unicode
	Format   Format
	Others   []Format
	Number   int
}
