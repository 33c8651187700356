// Package variant says whether a custom board would make a good problem.
package variant

import (
	"slices"
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// A puzzle is trivial if it reaches fewer boards, or its farthest is nearer.
const (
	fewestBoards = 100
	leastPar     = 4
)

// A Report is what a problem setter should know about a puzzle.
type Report struct {
	Reached, Boards int // the moves reach Reached of the grid's Boards
	Farthest        int // the greatest par

	Trivial bool     // it reaches under 100 boards, or all within 3 moves
	Idle    string   // the moves that change nothing
	Same    []string // each group of other moves that do the same, such as "AD"

	// Known is the first format whose board has the same moves, whatever their
	// letters and the tiles' numbers, or "".
	Known    judge.Format
	Disguise Disguise
}

// A Disguise is what stands between a puzzle and a known one.
type Disguise int

const (
	Undisguised Disguise = iota // at most the tiles' numbers
	Relettered                  // the moves' letters
	Rearranged                  // the places, as in a mirror image, and perhaps the letters
)

var disguiseWords = map[Disguise]string{Relettered: " with the letters changed", Rearranged: " with the places mirrored or rearranged"}

// Warnings words in English whatever would make the puzzle a poor problem.
func (r Report) Warnings() []string {
	var warnings []string
	if r.Trivial {
		warnings = append(warnings, "This is trivial: the boards are too few, or too near, to need a real search.")
	}
	for _, letter := range r.Idle {
		warnings = append(warnings, "Move "+string(letter)+" changes nothing.")
	}
	for _, letters := range r.Same {
		warnings = append(warnings, "Moves "+strings.Join(strings.Split(letters, ""), ", ")+" are the same.")
	}
	if r.Known != "" {
		how := disguiseWords[r.Disguise]
		warnings = append(warnings, "These are the moves of a known problem ("+r.Known.Spec().Judges+")"+how+". Its solutions are published.")
	}
	return warnings
}

// Assess reports on a puzzle. It is false for one of more than 9 tiles, which
// has no table to count.
func Assess(p *board.Puzzle) (Report, bool) {
	table := p.Table()
	if table == nil {
		return Report{}, false
	}
	r := Report{Boards: 1, Farthest: p.MaxPar()}
	for n := range p.Solved().Len() {
		r.Boards *= n + 1
	}
	for _, count := range table.Counts() {
		r.Reached += count
	}
	r.Trivial = r.Reached < fewestBoards || r.Farthest < leastPar

	var moves []move
	moves, r.Idle = distinctMoves(p)
	for _, m := range moves {
		if len(m.letters) > 1 {
			r.Same = append(r.Same, m.letters)
		}
	}
	r.findKnown(p, moves)
	return r, true
}

// A move is a rearrangement of places, with every letter that makes it.
type move struct {
	letters string
	from    []int // place i receives the tile from place from[i]
}

func distinctMoves(p *board.Puzzle) (moves []move, idle string) {
	solved := p.Solved().Tiles()
	for _, m := range p.Moves() {
		if m.After == p.Solved() {
			idle += m.Name
			continue
		}
		from := m.After.Tiles()
		for place, tile := range from {
			from[place] = slices.Index(solved, tile)
		}
		i := slices.IndexFunc(moves, func(earlier move) bool { return slices.Equal(earlier.from, from) })
		if i >= 0 {
			moves[i].letters += m.Name
		} else {
			moves = append(moves, move{m.Name, from})
		}
	}
	return moves, idle
}
