package explore

import (
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/link"
)

// Search runs breadth-first search by hand.
type Search struct {
	*Board
	Taken diagram.Node // from the queue
	Depth int          // of the goal whose effort is shown
}

// near is a goal that a class can step to: in the middle of the third ring, or
// as much earlier as many moves make it.
func near(t *diagram.Tree) diagram.Node {
	const mostTurns = 10
	first, end := t.Layer(min(3, t.Farthest()))
	n := (first + end) / 2
	for t.Parent(n) >= mostTurns {
		n--
	}
	return n
}

func readSearch(k *keys) Search {
	s := Search{Board: readBoard(k, near)}
	s.Taken = diagram.Node(k.number("turn", 1, s.Tree.Len(), 1) - 1)
	s.Depth = k.number("depth", 0, s.Tree.Farthest(), s.goalDepth())
	return s
}

// goalDepth is the par, or the whole search if that never finds the goal.
func (s Search) goalDepth() int {
	if s.Par < 0 {
		return s.Tree.Farthest()
	}
	return s.Par
}

func (Search) Kind() Kind { return SearchKind }

func (s Search) write(a link.Address) link.Address {
	return withNumber(withNumber(a, "turn", int(s.Taken)+1, 1), "depth", s.Depth, s.goalDepth())
}

// Last returns the last board to leave the queue.
func (s Search) Last() diagram.Node { return diagram.Node(s.Tree.Len() - 1) }

// Take goes to the turn that expands a board, or to the nearer end of the search.
func (s Search) Take(n diagram.Node) Search {
	s.Taken = min(max(n, 0), s.Last())
	return s
}

// Compare counts the work for a goal at another distance.
func (s Search) Compare(depth int) Search {
	s.Depth = min(max(depth, 0), s.Tree.Farthest())
	return s
}

// Withheld reports whether this turn could give a hidden answer away. The whole
// of the layer that finds the goal is withheld, or its last turn shown would point to the answer.
func (s Search) Withheld() bool {
	return s.Hidden() && s.Par > 0 && s.Tree.Distance(s.Taken) >= s.Par-1
}
