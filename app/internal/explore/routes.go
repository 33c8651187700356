package explore

import (
	"slices"

	"magicboard/app/internal/explore/diagram"
)

// MostMovesDrawn keeps a very long game from burying the map.
const MostMovesDrawn = 200

// Routes are the paths on the map. Either may be empty.
type Routes struct {
	Shortest, Played []diagram.Node
	Leaps            bool // the player's path leaves the tree
	Away             bool // it ends where the player is, at neither the start nor the goal
}

func routesOf(b *Board) *Routes {
	r, g := &Routes{}, b.Game
	if goal, shown := b.GoalNode(); shown {
		r.Shortest = b.Tree.Lineage(goal)
	}
	if g.Step() == 0 {
		return r
	}
	for step := range min(g.Step(), MostMovesDrawn) + 1 {
		n, _ := b.Tree.Find(b.Start, b.parse(g.PositionAt(step)))
		r.Leaps = r.Leaps || step > 0 && b.Tree.Parent(n) != r.Played[step-1]
		r.Played = append(r.Played, n)
	}
	r.Away = !g.AtGoal() && g.Position() != g.Start && g.Step() <= MostMovesDrawn
	if slices.ContainsFunc(r.Played, b.Withholds) {
		// Moves that reach the goal are an answer too.
		return &Routes{}
	}
	return r
}
