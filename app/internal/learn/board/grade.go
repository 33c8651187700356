package board

// Par says little of how hard a board is for a person, who plans in turns and
// steers by partners. So each turn is given an effort, and a board's grade is the
// least total over its shortest lines. The last grip is free: anyone can see it.

import (
	"math"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/solver/board"
)

// Tutor implements [practice.Tutor] for the classic board, and [coach.Teller] for every built-in one.
type Tutor struct{}

// grips are the eight ways to hold a board.
var grips = []string{"", "B", "BB", "BBB", "A", "AB", "ABB", "ABBB"}

// effortOf returns what one turn asks of a person, given how many more columns it leaves paired.
func effortOf(grip, cs string, pairsGained int) int {
	effort := 2 // to find it, and to hold it in mind while looking for the next
	if strings.HasPrefix(grip, "A") || cs == "CCC" {
		effort++ // the plain way round is not the right one
	}
	if pairsGained <= 0 {
		effort++ // the partners give no clue
	}
	if pairsGained < 0 {
		effort++ // they mislead
	}
	return effort
}

// A route is a shortest word to the solved board, with its effort.
type route struct {
	word   string
	effort int
}

// routes remembers the easiest route from each board that it has met.
type routes map[board.Board]route

func (known routes) from(b board.Board) route {
	if r, ok := known[b]; ok {
		return r
	}
	par := parOf(b)
	// leadsOn returns the board after a word, and whether a shortest line begins with that word.
	leadsOn := func(word string) (board.Board, bool) {
		next, _ := board.Classic().Apply(b, word)
		return next, parOf(next) == par-len(word)
	}
	easiest := route{effort: math.MaxInt}
	for _, grip := range grips {
		if _, shortest := leadsOn(grip); shortest && len(grip) == par {
			easiest = route{word: grip}
		}
		for _, cs := range []string{"C", "CC", "CCC"} {
			next, shortest := leadsOn(grip + cs)
			if !shortest {
				break
			}
			rest := known.from(next)
			gained := pairedColumns(next.String()) - pairedColumns(b.String())
			effort := effortOf(grip, cs, gained) + rest.effort
			if effort < easiest.effort {
				easiest = route{grip + cs + rest.word, effort}
			}
		}
	}
	known[b] = easiest
	return easiest
}

func parOf(b board.Board) int { return board.Classic().Table().Par(b, board.Classic().Solved()) }

// easiestRoute needs a puzzle that [Tutor.Standard] could have returned.
func easiestRoute(p game.Puzzle) route {
	start, _ := board.Classic().Parse(p.Start)
	return routes{}.from(start)
}

// Grade is 1 for one turn that pairs a column, and 0 if only the grip is wrong.
func (Tutor) Grade(p game.Puzzle) int { return max(0, easiestRoute(p).effort-1) }

// Line returns the shortest line that is easiest to see.
func (Tutor) Line(p game.Puzzle) []string { return strings.Split(easiestRoute(p).word, "") }

// Pars keeps the positions short: at each level, these hold boards of that grade in plenty.
func (Tutor) Pars(level int) game.Span {
	least := 1 + level*2/3
	return game.Span{Least: least, Most: least + min(3+level, 5)}
}

// Standard renames the tiles so that the goal is the solved board. Moves act on
// places and not on numbers, so the same lines solve it.
func (Tutor) Standard(p game.Puzzle) (game.Puzzle, bool) {
	if p.Rules.Name() != boardgame.Classic().Name() {
		return p, false
	}
	rename := func(tile rune) rune { return rune(solved[strings.IndexRune(p.Goal, tile)]) }
	return toSolved(strings.Map(rename, p.Start)), true
}
