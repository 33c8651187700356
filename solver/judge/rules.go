package judge

import (
	"slices"
	"strings"
	"sync"

	"magicboard/solver/board"
)

// rules are a format's definition with its puzzle at hand. Each reader and
// generator has its own, as they hold a buffer.
type rules struct {
	definition
	layout *layout
	puzzle *board.Puzzle // nil for the relabel puzzle
	tiles  int
	word   []byte // reused by solve

}

func newRules(f Format) (*rules, error) {
	base, puzzle := f.split()
	at := slices.IndexFunc(definitions[:], func(d *definition) bool { return d.format == base })
	if at < 0 {
		return nil, f.unknown()
	}
	own := definitions[at]
	r := &rules{definition: *own, layout: &layouts[own.Layout]}
	switch {
	case own.Puzzle == "" && puzzle == "":
		return r, nil
	case own.Puzzle == "":
		return nil, &Error{Kind: NoBoard, Text: string(base)}
	case puzzle == "":
		puzzle = own.Puzzle
	}
	p, err := contestPuzzle(puzzle)
	if err != nil {
		return nil, err
	}
	if r.Clockwise && p.Rows() > 2 {
		return nil, &Error{Kind: NotClockwise, Text: string(base), Got: p.Rows(), Formats: rowByRowFormats()}
	}
	r.puzzle, r.tiles = p, p.Solved().Len()
	if p.Name() != own.Puzzle {
		r.format, r.Puzzle, r.Example = base+Format("@"+p.Name()), p.Name(), ""
	}
	return r, nil
}

func rowByRowFormats() (formats []Format) {
	for _, d := range definitions {
		if d.Puzzle != "" && !d.Clockwise {
			formats = append(formats, d.format)
		}
	}
	return formats
}

// recent keeps the last few puzzles, because a custom one is otherwise built
// anew, table and all, for every file.
var recent struct {
	sync.Mutex
	puzzles [4]*board.Puzzle
}

// contestPuzzle finds a puzzle that is small enough to have a table.
func contestPuzzle(name string) (*board.Puzzle, error) {
	recent.Lock()
	defer recent.Unlock()
	known := func(name string) int {
		return slices.IndexFunc(recent.puzzles[:], func(p *board.Puzzle) bool { return p != nil && strings.EqualFold(p.Name(), name) })
	}
	at := known(name)
	if at < 0 {
		p, err := board.Lookup(name)
		if err != nil {
			return nil, err
		}
		if tiles := p.Solved().Len(); tiles > board.MaxCustomTiles {
			return nil, &Error{Kind: WideBoard, Text: p.Name(), Got: tiles, Want: board.MaxCustomTiles}
		}
		// Moves can be named in any order, so the puzzle may be known after all.
		if at = known(p.Name()); at < 0 {
			at = len(recent.puzzles) - 1
			recent.puzzles[at] = p
		}
	}
	p := recent.puzzles[at]
	copy(recent.puzzles[1:], recent.puzzles[:at])
	recent.puzzles[0] = p
	return p, nil
}

// respell converts a board between row by row and the format's own order.
func (r *rules) respell(b board.Board) board.Board {
	if r.Clockwise {
		return r.puzzle.Clockwise(b)
	}
	return b
}

// given returns the board of p that is written, in a layout with one to a case.
func (r *rules) given(p *problem) *board.Board {
	if r.Direction == ToSolved {
		return &p.start
	}
	return &p.goal
}

// example returns a small input for a board that the definition did not foresee.
func (r *rules) example() string {
	moves, solved := r.puzzle.Moves(), r.puzzle.Solved()
	word, cases := "", 3
	if r.OneCase {
		cases = 1
	}
	text := r.appendOpening(nil, cases)
	for i := range cases {
		word += moves[(i+1)%len(moves)].Name + moves[(i+2)%len(moves)].Name
		p := problem{start: solved, goal: solved, limit: len(word)}
		*r.given(&p), _ = r.puzzle.Apply(solved, word)
		text = r.appendCase(text, &p)
	}
	return string(r.appendClosing(text))
}
