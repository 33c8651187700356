package judge

import (
	"slices"

	"magicboard/solver/board"
)

// maxFarthest bounds the farthest boards among the first cases, as a variant can
// have thousands.
const maxFarthest = 16

// sicily1150Limit is the greatest limit in Sicily 1150.
const sicily1150Limit = 10

// awkwardBoards lists one case of each kind before a second of any, so that
// even a short file has them all.
func (g *generator) awkwardBoards() []problem {
	table, moves := g.puzzle.Table(), g.puzzle.Moves()
	farthest := len(g.counts) - 1
	goals := []board.Board{
		g.puzzle.Solved(),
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

	var problems []problem
	for _, goal := range goals {
		p := g.pose(goal)
		par := g.par(&p)
		p.limit = min(par, g.limit)
		problems = append(problems, p)
		if g.Layout == LimitsAndGoals && par <= g.limit {
			// Par is one over the limit; or, for par 0, there is room to go round.
			if p.limit = par - 1; par == 0 {
				p.limit = min(2, g.limit)
			}
			problems = append(problems, p)
		}
	}
	if g.Layout == LimitsAndGoals && !g.reachesAll() {
		problems = slices.Insert(problems, 2, g.outOfReach(g.limit))
	}
	return problems
}

func (g *generator) randomBoards() problem {
	if g.Layout == LimitsAndGoals {
		// Most boards are beyond a small limit, so draw those near it.
		limit := g.below(g.limit + 1)
		if !g.reachesAll() && g.below(8) == 0 {
			return g.outOfReach(limit)
		}
		p := g.pose(g.atDistance(g.below(min(limit+3, g.puzzle.MaxPar()) + 1)))
		p.limit = limit
		return p
	}
	if g.reachesAll() {
		return g.pose(g.anyBoard())
	}
	distance, index := 0, g.below(g.reachable)
	for ; index >= g.counts[distance]; distance++ {
		index -= g.counts[distance]
	}
	return g.pose(g.puzzle.Table().At(distance, index))
}

func (g *generator) countBoards() {
	g.counts, g.boards = g.puzzle.Table().Counts(), 1
	for _, count := range g.counts {
		g.reachable += count
	}
	for n := range g.tiles {
		g.boards *= n + 1
	}
}

func (g *generator) reachesAll() bool { return g.reachable == g.boards }

func (g *generator) anyBoard() board.Board { return mustBoard(g.shuffled(g.tiles)) }

// outOfReach returns a case with no answer. If any board is one, half or more are.
func (g *generator) outOfReach(limit int) problem {
	for {
		if p := g.pose(g.anyBoard()); g.par(&p) == noWay {
			p.limit = limit
			return p
		}
	}
}

// atDistance returns a board at the given distance, or as far as there is one.
func (g *generator) atDistance(distance int) board.Board {
	distance = min(distance, len(g.counts)-1)
	return g.puzzle.Table().At(distance, g.below(g.counts[distance]))
}

// tie returns a board, at least as far as distance, whose shortest words do not
// all begin with the same move. Failing that, it returns any board.
func (g *generator) tie(distance int) board.Board {
	table, moves := g.puzzle.Table(), g.puzzle.Moves()
	for ; distance < len(g.counts); distance++ {
		count := g.counts[distance]
		for i, first := 0, g.below(count); i < count; i++ {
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
func (g *generator) pose(goal board.Board) problem {
	solved := g.puzzle.Solved()
	switch g.Direction {
	case ToSolved:
		return problem{start: rename(solved, goal, solved), goal: solved}
	case FirstToSecond:
		start := g.anyBoard()
		return problem{start: start, goal: rename(goal, solved, start)}
	}
	return problem{start: solved, goal: goal}
}

// rename returns b under the renaming of tiles that turns from into to.
func rename(b, from, to board.Board) board.Board {
	var names [board.MaxCustomTiles + 1]int
	newNames := to.Tiles()
	for place, tile := range from.Tiles() {
		names[tile] = newNames[place]
	}
	tiles := b.Tiles()
	for place, tile := range tiles {
		tiles[place] = names[tile]
	}
	return mustBoard(tiles)
}
