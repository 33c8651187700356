package formats

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"magicboard/solver/board"
	"magicboard/solver/internal/reading"
)

// Rules are a format's Spec with its puzzle at hand. They hold a buffer, so they
// are not safe for concurrent use.
type Rules struct {
	Spec
	Board *board.Puzzle // nil for the relabel puzzle
	Tiles int

	letters string
	word    []byte // reused by Solve
}

// Split parts a name such as "hdu1430@2x3" into its format and its board.
func Split(name string) (base, puzzle string) {
	base, puzzle, _ = strings.Cut(name, "@")
	return base, puzzle
}

// New returns the rules of the named format, which may be on another board than
// its own. The error is a *reading.Error or a *board.Error.
func New(name string) (*Rules, error) {
	base, puzzle := Split(name)
	at := slices.IndexFunc(table[:], func(s Spec) bool { return s.Name == base })
	if at < 0 {
		return nil, &reading.Error{Kind: reading.UnknownFormat, Text: name, Formats: Names()}
	}
	r := &Rules{Spec: table[at]}
	if r.Puzzle == "" && puzzle != "" {
		return nil, &reading.Error{Kind: reading.NoBoard, Text: base}
	}
	if r.Puzzle == "" {
		return r, nil
	}
	p, err := Puzzle(cmp.Or(puzzle, r.Puzzle))
	if err != nil {
		return nil, err
	}
	if r.Clockwise && p.Rows() > 2 {
		return nil, &reading.Error{Kind: reading.NotClockwise, Text: base, Got: p.Rows(), Formats: rowByRowFormats()}
	}
	r.Board, r.Tiles = p, p.Solved().Len()
	for _, move := range p.Moves() {
		r.letters += move.Name
	}
	if p.Name() != r.Puzzle {
		r.Name = base + "@" + p.Name()
		r.Puzzle = p.Name()
		r.Example = r.makeExample()
	}
	return r, nil
}

func rowByRowFormats() []string {
	var names []string
	for _, s := range table {
		if s.Puzzle != "" && !s.Clockwise {
			names = append(names, s.Name)
		}
	}
	return names
}

// On returns the formats that can be set on the named board, or all of them, each
// on its own, if the name is empty.
func On(puzzle string) ([]*Rules, error) {
	var all []*Rules
	var firstRefusal error
	for _, name := range Names() {
		r, err := New(name + "@" + puzzle)
		if err == nil {
			all = append(all, r)
		}
		firstRefusal = cmp.Or(firstRefusal, err)
	}
	if len(all) == 0 {
		return nil, firstRefusal
	}
	return all, nil
}

// recent keeps the last few puzzles, the latest first, because a custom one is
// otherwise built anew, table and all, for every file.
var recent struct {
	sync.Mutex
	puzzles []*board.Puzzle
}

const maxRecent = 4

// Puzzle finds a puzzle that is small enough to have a table.
func Puzzle(name string) (*board.Puzzle, error) {
	recent.Lock()
	defer recent.Unlock()
	p := recentPuzzle(name)
	if p == nil {
		made, err := board.Lookup(name)
		if err != nil {
			return nil, err
		}
		if tiles := made.Solved().Len(); tiles > board.MaxCustomTiles {
			return nil, &reading.Error{Kind: reading.WideBoard, Text: made.Name(), Got: tiles, Want: board.MaxCustomTiles}
		}
		// Moves can be named in any order, so the puzzle may be known after all.
		p = cmp.Or(recentPuzzle(made.Name()), made)
	}
	others := slices.DeleteFunc(recent.puzzles, func(other *board.Puzzle) bool { return other == p })
	recent.puzzles = slices.Insert(others[:min(len(others), maxRecent-1)], 0, p)
	return p, nil
}

func recentPuzzle(name string) *board.Puzzle {
	for _, p := range recent.puzzles {
		if strings.EqualFold(p.Name(), name) {
			return p
		}
	}
	return nil
}

// Base returns the format's name without any board.
func (r *Rules) Base() string {
	base, _ := Split(r.Name)
	return base
}

// Letters returns the names of the moves that an answer may hold.
func (r *Rules) Letters() string {
	if !r.WantsWord() {
		return ""
	}
	return r.letters
}

// MaxLimit returns the greatest limit that is worth setting, or 0 if cases have none.
func (r *Rules) MaxLimit() int {
	const usual = 30 // well past the farthest board of any judge's
	if !r.HasLimits() {
		return 0
	}
	return max(usual, r.Board.MaxPar())
}

// respell converts a board between row by row and the format's own order.
func (r *Rules) respell(b board.Board) board.Board {
	if r.Clockwise {
		return r.Board.Clockwise(b)
	}
	return b
}

// makeExample returns a small input for a board that the table did not foresee.
func (r *Rules) makeExample() string {
	moves, solved := r.Board.Moves(), r.Board.Solved()
	cases := make([]Case, 3)
	if r.OneCase() {
		cases = cases[:1]
	}
	word := ""
	for i := range cases {
		word += moves[(i+1)%len(moves)].Name + moves[(i+2)%len(moves)].Name
		cases[i] = Case{Start: solved, Goal: solved, Limit: len(word)}
		*r.given(&cases[i]) = Follow(r.Board, solved, []byte(word))
	}
	return r.Input(cases)
}
