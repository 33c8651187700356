package judge

import "magicboard/solver/board"

// usualMaxLimit is well past the farthest board.
const usualMaxLimit = 30

// sicily1150Limit is the greatest limit in Sicily 1150.
const sicily1150Limit = 10

// awkwardBoards lists one case of each kind before a second of any, so that
// even a short file has them all.
func (g *generator) awkwardBoards() []problem {
	table, moves := g.puzzle.Table(), g.puzzle.Moves()
	counts := table.Counts()
	farthest := len(counts) - 1
	goals := []board.Board{
		g.puzzle.Solved(),
		moves[1].After, // one move there, three back
		g.tie(2),
		table.At(farthest, 0),
		moves[0].After,
		moves[2].After,
		g.tie(6),
		g.atDistance(sicily1150Limit),
		g.atDistance(sicily1150Limit + 1),
		g.tie(15),
	}
	for i := 1; i < counts[farthest]; i++ {
		goals = append(goals, table.At(farthest, i))
	}

	var problems []problem
	for _, goal := range goals {
		p := g.pose(goal)
		par := g.par(&p)
		p.limit = min(par, g.maxLimit)
		problems = append(problems, p)
		if g.shape == limitsAndGoals && par <= g.maxLimit {
			// Par is one over the limit; or, for par 0, there is room to go round.
			if p.limit = par - 1; par == 0 {
				p.limit = min(2, g.maxLimit)
			}
			problems = append(problems, p)
		}
	}
	return problems
}

func (g *generator) randomBoards() problem {
	if g.shape == limitsAndGoals {
		// Most boards are beyond a small limit, so draw those near it.
		limit := g.below(g.maxLimit + 1)
		p := g.pose(g.atDistance(g.below(min(limit+3, g.puzzle.MaxPar()) + 1)))
		p.limit = limit
		return p
	}
	return g.pose(mustBoard(g.shuffled(boardTiles)))
}

func (g *generator) atDistance(distance int) board.Board {
	table := g.puzzle.Table()
	return table.At(distance, g.below(table.Counts()[distance]))
}

// tie returns a board, at least as far as distance, whose shortest words do not
// all begin with the same move.
func (g *generator) tie(distance int) board.Board {
	table, moves := g.puzzle.Table(), g.puzzle.Moves()
	for ; ; distance++ {
		count := table.Counts()[distance]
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
}

// pose returns a case of this format that has the same words as the way from
// the solved board to goal.
func (g *generator) pose(goal board.Board) problem {
	solved := g.puzzle.Solved()
	switch g.Direction {
	case ToSolved:
		return problem{start: rename(solved, goal, solved), goal: solved}
	case FirstToSecond:
		start := mustBoard(g.shuffled(boardTiles))
		return problem{start: start, goal: rename(goal, solved, start)}
	}
	return problem{start: solved, goal: goal}
}

// rename returns b under the renaming of tiles that turns from into to.
func rename(b, from, to board.Board) board.Board {
	var names [boardTiles + 1]int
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
