package explore

import (
	"strings"

	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// A custom board can have more solutions than any list or graph could hold.
const (
	MostSolutionsDrawn  = 1000
	MostSolutionsListed = 1000000
)

// Solutions shows every shortest solution of the puzzle.
type Solutions struct {
	*Board
	All    *diagram.Solutions
	Listed int
	Chosen int            // counted from 0
	Braid  *diagram.Braid // nil if there is no solution, or none may be shown
}

func readSolutions(k *keys) Solutions {
	b := readBoard(k, hardest)
	s := Solutions{Board: b, All: diagram.Solve(b.Tree.Puzzle, b.Start, b.Goal)}
	s.Listed = int(min(s.All.Count(), MostSolutionsListed))
	if s.Listed == 0 {
		return s
	}
	return s.Choose(k.number("solution", 1, s.Listed, 1) - 1)
}

func (Solutions) Kind() Kind { return SolutionsKind }

func (s Solutions) write(a link.Address) link.Address {
	return withNumber(a, "solution", s.Chosen+1, 1)
}

// Partial reports whether the graph holds only the solutions on the open page.
func (s Solutions) Partial() bool { return s.Listed > MostSolutionsDrawn }

// Page returns the page of the list that has the chosen solution.
func (s Solutions) Page() int { return s.Chosen / PageSize }

// Choose picks a solution, and makes sure that it is in the graph.
func (s Solutions) Choose(solution int) Solutions {
	page := s.Page()
	s.Chosen = solution
	if s.Hidden() || s.Braid != nil && (!s.Partial() || page == s.Page()) {
		return s
	}
	var words []string
	i, end := 0, s.Listed
	if s.Partial() {
		i, end = OnPage(s.Page(), s.Listed)
	}
	for ; i < end; i++ {
		words = append(words, s.All.Word(i))
	}
	s.Braid = diagram.NewBraid(s.Tree.Puzzle, s.Start, words)
	return s
}

// Word returns the chosen solution.
func (s Solutions) Word() string { return s.All.Word(s.Chosen) }

// Played returns the chosen solution as a game, at its start.
func (s Solutions) Played() game.Game {
	played, _ := game.New(s.Game.Puzzle).Play(strings.Split(s.Word(), "")...)
	return played.Seek(0)
}
