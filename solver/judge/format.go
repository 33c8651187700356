package judge

import "strings"

// A Format is one way in which judges pose a puzzle and want it answered.
// Where a function reads input, the empty Format asks it to detect one.
type Format string

// The formats.
const (
	Sicily     Format = "sicily"
	Sicily1515 Format = "sicily1515"
	USACO      Format = "usaco"
	AcWing     Format = "acwing"
	IOI96      Format = "ioi96"
	HDU1430    Format = "hdu1430"
	Toy        Format = "toy"
	Rainy      Format = "rainy"
)

// A Direction says from where to where a format's cases are solved.
type Direction int

const (
	FromSolved    Direction = iota + 1 // from the solved board to the board given
	ToSolved                           // from the board given to the solved board
	FirstToSecond                      // from the first board given to the second
	SecondToFirst                      // from the second string given to the first
)

// A Spec describes a [Format].
type Spec struct {
	Judges    string // the problems that use it, such as "Sicily 1150, Sicily 1151"
	Puzzle    string // a name for [board.Lookup], or "" for the relabel puzzle
	Clockwise bool   // boards are spelled clockwise from the top left, not row by row
	Direction Direction
	AnyWord   bool   // any word within the limit is right, not only the alphabetically first shortest
	OneCase   bool   // a file holds exactly one case
	Example   string // a small input
}

// A shape is the layout of an input. Formats can share one.
type shape int

const (
	limitsAndGoals shape = iota
	oneGoal
	boardPairs
	countedBoards
	stringPairs
)

type rules struct {
	format Format
	shape  shape
	Spec
}

// Of the formats that share a shape, detection picks the first.
var formats = [...]rules{
	{Sicily, limitsAndGoals, Spec{
		Judges: "Sicily 1150, Sicily 1151", Puzzle: "classic", Direction: FromSolved, AnyWord: true,
		Example: "5\n4 8 1 3\n5 7 2 6\n1\n4 8 1 3\n5 7 2 6\n0\n1 2 3 4\n8 7 6 5\n-1\n",
	}},
	{Sicily1515, limitsAndGoals, Spec{
		Judges: "Sicily 1515", Puzzle: "sicily1515", Direction: FromSolved, AnyWord: true,
		Example: "6\n4 1 2 3\n8 5 6 7\n1\n4 1 2 3\n8 5 6 7\n22\n4 6 2 8\n1 5 3 7\n-1\n",
	}},
	{USACO, oneGoal, Spec{
		Judges: "USACO msquare, Luogu P2730, ybt 1449", Puzzle: "classic", Clockwise: true, Direction: FromSolved, OneCase: true,
		Example: "3 1 4 8 5 2 6 7\n",
	}},
	{AcWing, oneGoal, Spec{
		Judges: "AcWing 1107", Puzzle: "classic", Clockwise: true, Direction: FromSolved, OneCase: true,
		Example: "5 1 8 6 3 7 2 4\n",
	}},
	{IOI96, oneGoal, Spec{
		Judges: "IOI 1996 Magic Squares", Puzzle: "classic", Clockwise: true, Direction: FromSolved, AnyWord: true, OneCase: true,
		Example: "4 8 1 3 6 2 7 5\n",
	}},
	{HDU1430, boardPairs, Spec{
		Judges: "HDU 1430", Puzzle: "classic", Clockwise: true, Direction: FirstToSecond,
		Example: "12345678\n48136275\n63728145\n63728145\n27184536\n81726354\n",
	}},
	{Toy, countedBoards, Spec{
		Judges: "Tsinghua DSA Toy", Puzzle: "classic", Clockwise: true, Direction: ToSolved,
		Example: "3\n4 1 2 3 6 7 8 5\n1 2 3 4 5 6 7 8\n3 1 4 8 5 2 6 7\n",
	}},
	{Rainy, stringPairs, Spec{
		Judges: "UVALive 7263", Direction: SecondToFirst,
		Example: "22223\n11122\n222111\n111222\n654\n654\n",
	}},
}

// Formats returns every format.
func Formats() []Format {
	all := make([]Format, len(formats))
	for i := range formats {
		all[i] = formats[i].format
	}
	return all
}

// ParseFormat returns the format with the given name, in either letter case.
// The error is an [*Error].
func ParseFormat(name string) (Format, error) {
	for i := range formats {
		if strings.EqualFold(name, string(formats[i].format)) {
			return formats[i].format, nil
		}
	}
	return "", Format(name).unknown()
}

// Spec describes the format. It is zero unless f is one of [Formats].
func (f Format) Spec() Spec {
	if r, err := f.rules(); err == nil {
		return r.Spec
	}
	return Spec{}
}

func (f Format) rules() (*rules, error) {
	for i := range formats {
		if formats[i].format == f {
			return &formats[i], nil
		}
	}
	return nil, f.unknown()
}

func (f Format) unknown() error {
	return &Error{Kind: UnknownFormat, Text: string(f), Formats: Formats()}
}
