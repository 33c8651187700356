package main

import (
	"slices"
	"strings"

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
		start, goal = append(start, p.start), append(goal, p.goal)
	}
	return judge.Case{Start: string(start), Goal: string(goal)}
}

// nearPar is how far from the start every board is tried.
const nearPar = 3

// simplerBoards returns cases simpler than c, the simplest first: those of
// small par, and those solved by one end of c's own word.
func simplerBoards(format judge.Format, c judge.Case) []judge.Case {
	spec := format.Spec()
	puzzle := must(board.Lookup(spec.Puzzle))
	solved, table := puzzle.Solved(), puzzle.Table()
	start, goal := must(puzzle.Parse(c.Start)), must(puzzle.Parse(c.Goal))
	whole, _ := table.AppendWord(nil, start, goal)

	var simpler []judge.Case
	for par := range len(whole) + 1 {
		words := []string{string(whole[:par]), string(whole[len(whole)-par:])}
		for i := 0; par <= nearPar && par < len(whole) && i < table.Counts()[par]; i++ {
			word, _ := table.AppendWord(nil, solved, table.At(par, i))
			words = append(words, string(word))
		}
		for _, word := range words {
			for _, from := range slices.Compact([]board.Board{solved, start}) {
				if spec.Direction == judge.ToSolved {
					from = must(puzzle.Apply(solved, undoing(word)))
				}
				candidate := judge.Case{Start: from.String(), Goal: must(puzzle.Apply(from, word)).String()}
				for _, candidate.Limit = range limitsFor(format, par, c.Limit) {
					plainerStart := spec.Direction == judge.FirstToSecond && from != start
					if par < len(whole) || candidate.Limit < c.Limit && hasLimit(format) || plainerStart {
						simpler = append(simpler, candidate)
					}
				}
			}
		}
	}
	return simpler
}

// limitsFor returns the limits worth trying with a par. None is above the
// present one, which the judge is known to allow.
func limitsFor(format judge.Format, par, present int) []int {
	if !hasLimit(format) {
		return []int{present}
	}
	return slices.Compact([]int{min(max(par-1, 0), present), min(par, present), present})
}

// undoing returns a word that takes word back. On the classic board, any move
// made four times changes nothing.
func undoing(word string) string {
	back := ""
	for _, move := range word {
		back = strings.Repeat(string(move), 3) + back
	}
	return back
}

// must unwraps a result that cannot fail, as its arguments came from judge.
func must[T *board.Puzzle | board.Board](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
