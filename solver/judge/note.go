package judge

import (
	"cmp"
	"slices"
	"strconv"

	"magicboard/solver/internal/reading"
)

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
	Markup                              // Line is the first with fences, tags, rules, or marks of quotation or comment, which were skipped
	LimitCapped                         // a greatest limit of Text was asked for, and Number was taken
	LimitUnused                         // a greatest limit was asked for, and Format has no limits
	AcceptedSpacing                     // Line is the first whose white space is not ours, but is known to pass on Format's judge
	NumberInHeading                     // Number, at the end of the heading on Line, was read as the first of the data
	InProgram                           // the text is a program, and only the sample in one of its comments was read
	Console                             // Line is the first that was typed into a console window, or added by it; all such were skipped
)

// noteKinds has the id of each constant above, in the same order.
var noteKinds = []reading.NoteKind{
	reading.Detected, reading.Heading, reading.OutputHeading, reading.SpacedDigits, reading.NoCases,
	reading.LowerCase, reading.CountOnTop, reading.Markup, reading.LimitCapped, reading.LimitUnused,
	reading.AcceptedSpacing, reading.NumberInHeading, reading.InProgram, reading.Console,
}

// String returns an id, such as "detected".
func (k NoteKind) String() string {
	return cmp.Or(idOf(int(k), noteKinds...), strconv.Itoa(int(k)))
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

func publicNotes(notes []reading.Note, inOutput bool) []Note {
	var all []Note
	for _, n := range notes {
		all = append(all, Note{
			Kind: NoteKind(1 + slices.Index(noteKinds, n.Kind)),
			Line: n.Line, InOutput: inOutput, Text: n.Text,
			Format: Format(n.Format), Others: formatsNamed(n.Others), Number: n.Number,
		})
	}
	return all
}

var (
	sayReadAs          = newMessage("read-as", "read as {0} ({1})")
	sayAlsoFits        = newMessage("also-fits", "read as {0} ({1}); the same shape also fits {2}")
	sayHeading         = newMessage("heading", "line {0}: skipped the heading{1}")
	sayOutputHeading   = newMessage("output-heading", "line {0}: skipped everything from the output heading{1} on")
	sayHeadingText     = newMessage("heading-text", " {0}")
	saySeparateDigits  = newMessage("separate-digits", "line {0}: read a line of separate digits as one string, here and below")
	sayCountOnTop      = newMessage("count-on-top", "line {0}: read {1} as the number of cases; the judge's own input has no such line")
	sayMarkup          = newMessage("markup", "line {0}: skipped markup around the data, here and below")
	sayLimitCapped     = newMessage("limit-capped", "no limit is over {0}, so a greatest limit of {1} is taken as that")
	sayLimitUnused     = newMessage("limit-unused", "{0} has no limits in its input, so the greatest limit changes nothing")
	sayNoCases         = newMessage("no-cases", "the input has no cases")
	sayLowerCase       = newMessage("lower-case", "line {0}: read moves in lower case as capitals, here and below; a judge may not")
	saySpacing         = newMessage("spacing-accepted", "line {0}: the white space differs from ours in a way that the {1} judge is known to accept")
	sayNumberInHeading = newMessage("number-in-heading", "line {0}: read the {1} at the end of the heading as data")
	sayInProgram       = newMessage("in-program", "read the sample in the program's comment, and skipped the program")
	sayConsole         = newMessage("console", "line {0}: skipped what was typed and what the console window added, here and below")
)

// String words the note in English.
func (n Note) String() string { return n.Message(Message.String).String() }

// Message gives the note's words, as [Error.Message] does.
func (n Note) Message(word func(Message) string) Message {
	line, heading := strconv.Itoa(n.Line), ""
	if n.Text != "" {
		heading = word(sayHeadingText.withText(wording(word).quote(n.Text)))
	}
	switch n.Kind {
	case Detected:
		reading := word(n.Format.Spec().reading(word))
		if len(n.Others) > 0 {
			return sayAlsoFits.withText(string(n.Format), reading, listed(word, n.Others))
		}
		return sayReadAs.withText(string(n.Format), reading)
	case Heading:
		return sayHeading.withText(line, heading)
	case OutputHeading:
		return sayOutputHeading.withText(line, heading)
	case SpacedDigits:
		return saySeparateDigits.with(n.Line)
	case NoCases:
		return sayNoCases
	case LowerCase:
		return sayLowerCase.with(n.Line)
	case CountOnTop:
		return sayCountOnTop.with(n.Line, n.Number)
	case Markup:
		return sayMarkup.with(n.Line)
	case LimitCapped:
		return sayLimitCapped.withText(strconv.Itoa(n.Number), n.Text)
	case LimitUnused:
		return sayLimitUnused.withText(string(n.Format.Base()))
	case AcceptedSpacing:
		return saySpacing.withText(line, string(n.Format.Base()))
	case NumberInHeading:
		return sayNumberInHeading.with(n.Line, n.Number)
	case InProgram:
		return sayInProgram
	case Console:
		return sayConsole.with(n.Line)
	}
	return Message{}
}
