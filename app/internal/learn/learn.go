package learn

import (
	"magicboard/app/internal/game"
	boards "magicboard/app/internal/learn/board"
	telling "magicboard/app/internal/learn/coach"
	relabels "magicboard/app/internal/learn/relabel"
	"magicboard/app/internal/link"
)

var tellers = map[link.Page]telling.Teller{link.Board: boards.Teller{}, link.Relabel: relabels.Teller{}}

// Tell cuts a line from p.Start into parts, each with its words. It returns nil for a custom board.
func Tell(p game.Puzzle, line []string) []telling.Part {
	return tellers[link.PageOf(p.Rules)].Tell(p, line)
}

// WhyWasted says why a move at p.Start wasted some, given a shortest line from there, or returns "".
func WhyWasted(p game.Puzzle, move string, best []string) string {
	return tellers[link.PageOf(p.Rules)].WhyWasted(p, move, best)
}
