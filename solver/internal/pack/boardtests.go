package pack

import (
	"slices"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

type boardKit struct {
	*Problem
	table *board.Table
}

// seconds leaves time for one search that keeps its boards in a std::map.
func (k boardKit) seconds() int { return 1 + k.Report.Reached*len(k.Puzzle.Moves())/500_000 }

func (k boardKit) sample() []judge.Case {
	near := k.at(3)
	// A word that reads the same backwards would hide the order of the moves.
	for range 20 {
		if word, _ := k.answer(k.question(near)); word == reversed(word) {
			near = k.at(3)
		}
	}
	cases := []judge.Case{within(near, min(near.Par+2, k.MaxLimit)), k.at(0), k.at(5)}
	if k.Layout == judge.LimitsAndGoals {
		cases[2] = k.oneShort(cases[2])
	}
	return cases
}

func (k boardKit) groups() []group {
	farthest := k.Report.Farthest
	var single, distances, tight, short, far []judge.Case
	for _, move := range k.Puzzle.Moves() {
		single = append(single, k.pose(move.After))
	}
	for par := farthest; par >= 0; par-- {
		distances = append(distances, k.at(par))
		if k.Layout == judge.LimitsAndGoals && par <= k.MaxLimit {
			tight, short = append(tight, within(k.at(par), par)), append(short, k.oneShort(k.at(par+1)))
		}
	}
	for i := range min(k.table.Counts()[farthest], 20) {
		far = append(far, k.pose(k.table.At(farthest, i)))
	}
	groups := []group{
		{"solved", "The start is already the goal.", 1, []judge.Case{k.at(0), k.at(1), k.at(0)}},
		{"one-move", "One move reaches the goal.", board.MaxCustomMoves, single},
		{"ties", "Shortest words begin with different moves.", 2, k.ties()},
		{"limit-met", "The limit is exactly the fewest moves.", 2, tight},
		{"limit-missed", "The limit is one move too few.", 2, short},
		{"unreachable", "No number of moves reaches the goal.", 1, k.unreachable()},
		{"random", "Boards drawn at random.", 5, repeat(min(50, 5*k.MaxCases), k.anyLimit)},
		{"distances", "Boards at each distance, from the greatest down.", 3, distances},
		{"farthest", "The boards that need the most moves.", 3, far},
	}
	if k.OneCase {
		return groups
	}
	return append(groups,
		group{"largest", "The most cases allowed, drawn at random.", 1, repeat(k.MaxCases, k.anyLimit)},
		group{"largest-far", "The most cases allowed, all far away: the most work and output.", 1,
			repeat(k.MaxCases, func() judge.Case { return k.at(max(0, farthest-k.random.IntN(4))) })},
	)
}

func (k boardKit) candidates() ([]judge.Case, error) {
	var cases []judge.Case
	for par, count := range k.table.Counts() {
		for i, first := 0, k.random.IntN(count); i < min(count, 100); i++ {
			c := k.pose(k.table.At(par, (first+i)%count))
			cases = append(cases, within(c, min(par, k.MaxLimit)))
		}
	}
	return cases, nil
}

func (k boardKit) ties() (cases []judge.Case) {
	for range 200 {
		c := k.at(k.random.IntN(k.Report.Farthest + 1))
		if q := k.question(c); len(cases) < 20 && len(k.bestMoves(q.start, q.goal)) > 1 {
			cases = append(cases, c)
		}
	}
	return cases
}

// unreachable returns cases only for a format in which -1 is an answer.
func (k boardKit) unreachable() (cases []judge.Case) {
	// If any board is out of reach, at least half are.
	for k.Layout == judge.LimitsAndGoals && !k.AllReached() && len(cases) < 10 {
		if c := k.pose(k.shuffled()); c.Par < 0 {
			cases = append(cases, c)
		}
	}
	return cases
}

// anyLimit draws evenly from the boards in reach, and from the limits.
func (k boardKit) anyLimit() judge.Case {
	i := k.random.IntN(k.Report.Reached)
	par, counts := 0, k.table.Counts()
	for ; i >= counts[par]; par++ {
		i -= counts[par]
	}
	return within(k.pose(k.table.At(par, i)), k.random.IntN(k.MaxLimit+1))
}

// at draws a case of the given par, or of the greatest if that is less.
func (k boardKit) at(par int) judge.Case {
	par = min(par, k.Report.Farthest)
	return k.pose(k.table.At(par, k.random.IntN(k.table.Counts()[par])))
}

func within(c judge.Case, limit int) judge.Case {
	c.Limit = limit
	return c
}

func (k boardKit) oneShort(c judge.Case) judge.Case {
	return within(c, min(max(c.Par-1, 0), k.MaxLimit))
}

// pose returns a case in the format's direction that has the same words as the
// way from the solved board to goal.
func (k boardKit) pose(goal board.Board) judge.Case {
	solved := k.Puzzle.Solved()
	start := solved
	switch k.Direction {
	case judge.FromSolved:
	case judge.ToSolved:
		start, goal = renamed(solved, goal, solved), solved
	default:
		start = k.shuffled()
		goal = renamed(goal, solved, start)
	}
	return judge.Case{Start: start.String(), Goal: goal.String(), Limit: k.MaxLimit, Par: k.table.Par(start, goal)}
}

func (k boardKit) shuffled() board.Board {
	tiles := k.Puzzle.Solved().Tiles()
	k.random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	return must(board.New(tiles...))
}

// renamed returns b under the renaming of tiles that turns from into to.
func renamed(b, from, to board.Board) board.Board {
	tiles, old, names := b.Tiles(), from.Tiles(), to.Tiles()
	for place, tile := range tiles {
		tiles[place] = names[slices.Index(old, tile)]
	}
	return must(board.New(tiles...))
}
