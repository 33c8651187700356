package stress

import (
	"slices"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// A place is one digit of a relabel case's start, with the goal's digit there.
type place struct{ start, goal byte }

func placesOf(c judge.Case) []place {
	places := make([]place, len(c.Start))
	for i := range places {
		places[i] = place{c.Start[i], c.Goal[i]}
	}
	return places
}

func caseOf(places []place) judge.Case {
	var start, goal []byte
	for _, p := range places {
		start = append(start, p.start)
		goal = append(goal, p.goal)
	}
	return judge.Case{Start: string(start), Goal: string(goal)}
}

// The first maxNear boards of each par up to nearPar are all tried.
const (
	nearPar = 3
	maxNear = 16
)

// simplerBoards returns cases simpler than c, the simplest first: those of
// small par, and those solved by one end of c's own word.
func simplerBoards(format judge.Format, c judge.Case) []judge.Case {
	puzzle := format.Puzzle()
	direction := format.Spec().Direction
	limited := format.MaxLimit() > 0
	solved, table := puzzle.Solved(), puzzle.Table()
	start, goal := must(puzzle.Parse(c.Start)), must(puzzle.Parse(c.Goal))
	whole, reachable := table.AppendWord(nil, start, goal)

	var simpler []judge.Case
	if !reachable {
		for limit := range c.Limit {
			simpler = append(simpler, judge.Case{Start: c.Start, Goal: c.Goal, Limit: limit})
		}
		return simpler
	}
	for par := range len(whole) + 1 {
		words := []string{string(whole[:par]), string(whole[len(whole)-par:])}
		for i := 0; par <= nearPar && par < len(whole) && i < min(table.Counts()[par], maxNear); i++ {
			word, _ := table.AppendWord(nil, solved, table.At(par, i))
			words = append(words, string(word))
		}
		// No limit is above the present one, which the judge is known to allow.
		limits := []int{c.Limit}
		if limited {
			limits = slices.Compact([]int{min(max(par-1, 0), c.Limit), min(par, c.Limit), c.Limit})
		}
		for _, word := range words {
			for _, from := range slices.Compact([]board.Board{solved, start}) {
				candidate := solvedBy(puzzle, direction, from, word)
				plainerStart := direction == judge.FirstToSecond && from != start
				for _, limit := range limits {
					candidate.Limit = limit
					if par < len(whole) || candidate.Limit < c.Limit || plainerStart {
						simpler = append(simpler, candidate)
					}
				}
			}
		}
	}
	return simpler
}

// solvedBy returns the case that word solves: from start, unless the direction
// fixes the goal.
func solvedBy(puzzle *board.Puzzle, direction judge.Direction, start board.Board, word string) judge.Case {
	if direction == judge.ToSolved {
		// Each tile starts in the place from which the word carries it home.
		solved := puzzle.Solved().Tiles()
		tiles := make([]int, len(solved))
		for place, carried := range must(puzzle.Apply(puzzle.Solved(), word)).Tiles() {
			tiles[slices.Index(solved, carried)] = solved[place]
		}
		start = must(board.New(tiles...))
	}
	return judge.Case{Start: start.String(), Goal: must(puzzle.Apply(start, word)).String()}
}

// must unwraps a board that cannot be wrong, as it was made from judge's own.
func must(b board.Board, err error) board.Board {
	if err != nil {
		panic(err)
	}
	return b
}
