package judge

import (
	"strings"

	"magicboard/solver/board"
)

// A Format is one way in which judges pose a puzzle and want it answered: one
// of [Formats], or one of those on another board, as [Format.On] makes it.
// Where a function reads input, the empty Format asks it to detect one.
type Format string

// A definition is all that there is to a format. Each has a file of its own.
type definition struct {
	format Format
	Spec
}

// Of the formats that share a layout, detection picks the first.
var definitions = [...]*definition{
	&sicily,
	&sicily1515,
	&usaco,
	&acwing,
	&ioi96,
	&hdu1430,
	&toy,
	&rainy,
	&bzoj1331,
	&baekjoon1682,
}

// Formats returns every format, each on its own board.
func Formats() []Format {
	all := make([]Format, len(definitions))
	for i, d := range definitions {
		all[i] = d.format
	}
	return all
}

// ParseFormat returns the format with the given name, in either letter case.
// The name may be one that [Format.On] made. The error is as for that.
func ParseFormat(name string) (Format, error) {
	base, puzzle := Format(name).split()
	for _, d := range definitions {
		if strings.EqualFold(string(base), string(d.format)) {
			return d.format.On(puzzle)
		}
	}
	return "", Format(name).unknown()
}

// On returns the format's layout on the board that [board.Lookup] finds by the
// given name, such as "hdu1430@2x3". The empty name means the format's own
// board. The empty Format stays one to detect, among those that suit the board.
//
// The error is a [*board.Error] if there is no such board, and an [*Error] if
// the format cannot be set on it.
func (f Format) On(puzzle string) (Format, error) {
	if f = f.Base(); puzzle != "" {
		f += Format("@" + puzzle)
	}
	switch {
	case f == "":
		return "", nil
	case f.Base() == "":
		p, err := contestPuzzle(puzzle)
		if err != nil {
			return "", err
		}
		return Format("@" + p.Name()), nil
	}
	r, err := newRules(f)
	if err != nil {
		return "", err
	}
	return r.format, nil
}

// Base returns the format without the board that [Format.On] put it on.
func (f Format) Base() Format {
	base, _ := f.split()
	return base
}

func (f Format) split() (base Format, puzzle string) {
	name, puzzle, _ := strings.Cut(string(f), "@")
	return Format(name), puzzle
}

// Spec describes the format. It is zero if there is no such format.
func (f Format) Spec() Spec {
	r, err := newRules(f)
	if err != nil {
		return Spec{}
	}
	if r.Example == "" {
		r.Example = r.example()
	}
	return r.Spec
}

// Puzzle returns the format's board, or nil if it has none.
func (f Format) Puzzle() *board.Puzzle {
	if r, err := newRules(f); err == nil {
		return r.puzzle
	}
	return nil
}

func (f Format) unknown() error {
	return &Error{Kind: UnknownFormat, Text: string(f), Formats: Formats()}
}
