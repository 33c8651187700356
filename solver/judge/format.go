package judge

import (
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/internal/formats"
)

// A Format is one way in which judges pose a puzzle and want it answered: one
// of [Formats], or one of those on another board, as [Format.On] makes it.
// Where a function reads input, the empty Format asks it to detect one.
type Format string

// The formats. [Format.Spec] describes each in full.
const (
	Sicily       Format = "sicily"       // any word within a limit, case after case
	Sicily1515   Format = "sicily1515"   // Sicily with other moves
	USACO        Format = "usaco"        // the alphabetically first shortest word to one goal
	AcWing       Format = "acwing"       // USACO with no line for an empty word
	IOI96        Format = "ioi96"        // any word to one goal; up to 300 moves earned full marks
	HDU1430      Format = "hdu1430"      // the alphabetically first shortest word between two boards
	Toy          Format = "toy"          // the par from each board back to the solved one
	Rainy        Format = "rainy"        // the par of the relabel puzzle
	BZOJ1331     Format = "bzoj1331"     // the par to one goal
	Baekjoon1682 Format = "baekjoon1682" // BZOJ1331 where C turns the other way, and D swaps two corners
)

// Formats returns every format, each on its own board.
func Formats() []Format { return formatsNamed(formats.Names()) }

func formatsNamed(names []string) []Format {
	var all []Format
	for _, name := range names {
		all = append(all, Format(name))
	}
	return all
}

// ParseFormat returns the format with the given name, in either letter case.
// The name may be one that [Format.On] made. The error is as for that.
func ParseFormat(name string) (Format, error) {
	base, puzzle := formats.Split(name)
	for _, f := range Formats() {
		if strings.EqualFold(base, string(f)) {
			return f.On(puzzle)
		}
	}
	return "", &Error{Kind: UnknownFormat, Text: name, Formats: Formats()}
}

// On returns the format's layout on the board that [board.Lookup] finds by the
// given name, such as "hdu1430@2x3". The empty name means the format's own
// board. The empty Format stays one to detect, among those that suit the board.
//
// The error is a [*board.Error] if there is no such board, and an [*Error] if
// the format cannot be set on it.
func (f Format) On(puzzle string) (Format, error) {
	f = f.Base()
	if puzzle != "" {
		f += Format("@" + puzzle)
	}
	switch {
	case f == "":
		return "", nil
	case f.Base() == "":
		p, err := formats.Puzzle(puzzle)
		if err != nil {
			return "", publicError(err)
		}
		return Format("@" + p.Name()), nil
	}
	r, err := f.rules()
	if err != nil {
		return "", err
	}
	return Format(r.Name), nil
}

// Base returns the format without the board that [Format.On] put it on.
func (f Format) Base() Format {
	base, _ := formats.Split(string(f))
	return Format(base)
}

// Spec describes the format. It is zero if there is no such format.
func (f Format) Spec() Spec {
	r, err := f.rules()
	if err != nil {
		return Spec{}
	}
	return Spec{
		Judges: r.Judges, Puzzle: r.Puzzle, Clockwise: r.Clockwise, Direction: Direction(r.Direction),
		AnyWord: r.AnyWord, OneCase: r.OneCase(), Example: r.Example,
		Layout: Layout(r.Layout), Answer: Form(r.Answer), Spacing: Spacing(r.Spacing), MaxMoves: r.MaxMoves,
		InputFile: r.InputFile, OutputFile: r.OutputFile,
	}
}

// Puzzle returns the format's board, or nil if it has none.
func (f Format) Puzzle() *board.Puzzle {
	r, err := f.rules()
	if err != nil {
		return nil
	}
	return r.Board
}

func (f Format) rules() (*formats.Rules, error) {
	r, err := formats.New(string(f))
	return r, publicError(err)
}
