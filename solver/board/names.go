package board

import (
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

type preset struct {
	name   string
	boards [4]string // solved, then after A, B and C
	maxPar int       // of a wide board: see [Puzzle.MaxPar]
}

var presets = [...]preset{
	{"classic", [4]string{"12348765", "87651234", "41235876", "17248635"}, 0},
	{"sicily1515", [4]string{"12345678", "34127856", "23416785", "13745268"}, 0},
	{"2x3", [4]string{"123654", "654123", "312465", "613524"}, 0},
	{"2x5", [4]string{"12345a9876", "a987612345", "512346a987", "19245a8376"}, 27},
	{"2x6", [4]string{"123456cba987", "cba987123456", "6123457cba98", "12a356cb9487"}, 34},
	{"2x7", [4]string{"1234567edcba98", "edcba981234567", "71234568edcba9", "12c3567edb4a98"}, 41},
}

// shared holds the presets that have a table. A wide board's search can grow
// large, so each caller gets its own and frees it by dropping it.
var shared = sync.OnceValue(func() (puzzles [len(presets)]*Puzzle) {
	for i, s := range presets {
		if s.maxPar == 0 {
			puzzles[i] = s.build()
		}
	}
	return puzzles
})

func (s preset) build() *Puzzle {
	n := len(s.boards[0])
	var boards [4]Board
	for i, text := range s.boards {
		var err error
		boards[i], err = parse(text, n)
		if err != nil {
			panic(err)
		}
	}
	p := newPuzzle(s.name, 2, n/2, boards[0], []Move{{"A", boards[1]}, {"B", boards[2]}, {"C", boards[3]}})
	p.maxPar = s.maxPar
	return p
}

// Classic returns the 2x4 magic board. A swaps the rows, B shifts both rows
// right, and C turns the middle four clockwise. Solved, it reads 12348765.
func Classic() *Puzzle { return shared()[0] }

// Names returns the names of the built-in puzzles.
func Names() []string {
	names := make([]string, len(presets))
	for i, s := range presets {
		names[i] = s.name
	}
	return names
}

// Lookup returns the puzzle with the given name, in either letter case. That is
// one of [Names], or the name of a [Custom] puzzle, which holds its whole
// definition: the grid, the solved board, then each move's letter and result,
// as in "2x2-1234-R2143-T3142". The error is an [*Error].
//
// Each call for 2x5, 2x6 or 2x7 returns a new Puzzle. Keep it between questions.
func Lookup(name string) (*Puzzle, error) {
	for i, s := range presets {
		if !strings.EqualFold(name, s.name) {
			continue
		}
		if p := shared()[i]; p != nil {
			return p, nil
		}
		return s.build(), nil
	}
	return parseDefinition(name)
}

func definition(rows, cols int, solved Board, moves []Move) string {
	text := strconv.Itoa(rows) + "x" + strconv.Itoa(cols) + "-" + solved.String()
	for _, move := range moves {
		text += "-" + move.Name + move.After.String()
	}
	return text
}

func parseDefinition(name string) (*Puzzle, error) {
	parts := strings.Split(strings.ToUpper(name), "-")
	height, width, _ := strings.Cut(parts[0], "X")
	rows, rowsErr := strconv.Atoi(height)
	cols, colsErr := strconv.Atoi(width)
	if rowsErr != nil || colsErr != nil || len(parts) < 2 {
		return nil, &Error{Kind: UnknownPuzzle, Text: name}
	}
	if err := checkShape(rows, cols); err != nil {
		return nil, err
	}
	solved, err := parse(parts[1], rows*cols)
	if err != nil {
		return nil, err
	}
	var moves []Move
	for _, part := range parts[2:] {
		_, size := utf8.DecodeRuneInString(part)
		after, err := parse(part[size:], rows*cols)
		if err != nil {
			return nil, err
		}
		moves = append(moves, Move{part[:size], after})
	}
	return Custom(rows, cols, solved, moves...)
}
