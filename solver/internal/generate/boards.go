package generate

import (
	"slices"

	"magicboard/solver/board"
	"magicboard/solver/internal/formats"
)

// maxFarthest bounds the farthest boards among the first cases, as a variant can
// have thousands.
const maxFarthest = 16

// sicily1150Limit is the greatest limit in Sicily 1150.
const sicily1150Limit = 10

// awkwardBoards lists one case of each kind before a second of any, so that
// even a short file has them all.
func (g *generator) awkwardBoards() []formats.Case {
	table, moves := g.rules.Board.Table(), g.rules.Board.Moves()
	farthest := len(g.counts) - 1
	goals := []board.Board{
		g.rules.Board.Solved(),
		moves[1%len(moves)].After, // one move there, three back
		g.tie(2),
		table.At(farthest, 0),
		moves[0].After,
		moves[2%len(moves)].After,
		g.tie(6),
		g.atDistance(sicily1150Limit),
		g.atDistance(sicily1150Limit + 1),
		g.tie(15),
	}
	for _, move := range moves[min(3, len(moves)):] {
		goals = append(goals, move.After)
	}
	for i := 1; i < min(g.counts[farthest], maxFarthest); i++ {
		goals = append(goals, table.At(farthest, i))
	}

	var cases []formats.Case
	for _, goal := range goals {
		c := g.pose(goal)
		par := g.rules.Par(&c)
		c.Limit = min(par, g.limit)
		cases = append(cases, c)
		if g.rules.HasLimits() && par <= g.limit {
			// Par is one over the limit; or, for par 0, there is room to go round.
			c.Limit = par - 1
			if par == 0 {
				c.Limit = min(2, g.limit)
			}
			cases = append(cases, c)
		}
	}
	if g.rules.HasLimits() && !g.reachesAll() {
		cases = slices.Insert(cases, 2, g.outOfReach(g.limit))
	}
	return cases
}

func (g *generator) randomBoards() formats.Case {
	if g.rules.HasLimits() {
		// Most boards are beyond a small limit, so draw those near it.
		limit := g.below(g.limit + 1)
		if !g.reachesAll() && g.below(8) == 0 {
			return g.outOfReach(limit)
		}
		c := g.pose(g.atDistance(g.below(min(limit+3, g.rules.Board.MaxPar()) + 1)))
		c.Limit = limit
		return c
	}
	if g.reachesAll() {
		return g.pose(g.anyBoard())
	}
	distance, index := 0, g.below(g.reachable)
	for ; index >= g.counts[distance]; distance++ {
		index -= g.counts[distance]
	}
	return g.pose(g.rules.Board.Table().At(distance, index))
}

func (g *generator) countBoards() {
	g.counts = g.rules.Board.Table().Counts()
	for _, count := range g.counts {
		g.reachable += count
	}
	g.boards = 1
	for n := range g.rules.Tiles {
		g.boards *= n + 1
	}
}

func (g *generator) reachesAll() bool { return g.reachable == g.boards }

func (g *generator) anyBoard() board.Board { return formats.MustBoard(g.shuffled(g.rules.Tiles)) }

// outOfReach returns a case with no answer. If any board is one, half or more are.
func (g *generator) outOfReach(limit int) formats.Case {
	for {
		c := g.pose(g.anyBoard())
		if g.rules.Par(&c) == formats.NoWay {
			c.Limit = limit
			return c
		}
	}
}

// atDistance returns a board at the given distance, or as far as there is one.
func (g *generator) atDistance(distance int) board.Board {
	distance = min(distance, len(g.counts)-1)
	return g.rules.Board.Table().At(distance, g.below(g.counts[distance]))
}

// tie returns a board, at least as far as distance, whose shortest words do not
// all begin with the same move. Failing that, it returns any board.
func (g *generator) tie(distance int) board.Board {
	table, moves := g.rules.Board.Table(), g.rules.Board.Moves()
	for ; distance < len(g.counts); distance++ {
		count := g.counts[distance]
		first := g.below(count)
		for i := range count {
			goal, best := table.At(distance, (first+i)%count), 0
			for _, move := range moves {
				if table.Par(move.After, goal) < distance {
					best++
				}
			}
			if best > 1 {
				return goal
			}
		}
	}
	return g.atDistance(g.below(len(g.counts)))
}

// pose returns a case of this format that has the same words as the way from
// the solved board to goal.
func (g *generator) pose(goal board.Board) formats.Case {
	solved := g.rules.Board.Solved()
	switch g.rules.Direction {
	case formats.ToSolved:
		return formats.Case{Start: formats.Renamed(solved, goal, solved), Goal: solved}
	case formats.FirstToSecond:
		start := g.anyBoard()
		return formats.Case{Start: start, Goal: formats.Renamed(goal, solved, start)}
	}
	return formats.Case{Start: solved, Goal: goal}
}
