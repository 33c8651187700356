package problem

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// A boardKit draws the cases of a board.
type boardKit struct {
	*Problem
	table  *board.Table
	random *rand.Rand
}

// seconds leaves time for one search that keeps its boards in a std::map.
func (k boardKit) seconds() int { return 1 + k.Report.Reached*len(k.Puzzle.Moves())/500_000 }

func (k boardKit) sample() []judge.Case {
	near := k.at(3)
	// A word that reads the same backwards would hide the order of the moves.
	for range 20 {
		word, _ := k.Word(near)
		if len(word) > 0 && word[0] != word[len(word)-1] {
			break
		}
		near = k.at(3)
	}
	near = within(near, min(near.Par+2, k.MaxLimit))
	far := k.at(5)
	if k.Layout == judge.LimitsAndGoals {
		far = k.oneShort(far)
	}
	if k.MaxCases == 1 { // the solved board is then left for a secret test
		return slices.Compact([]judge.Case{near, far})
	}
	return []judge.Case{near, k.at(0), far}
}

func (k boardKit) edges() []group {
	farthest := k.Report.Farthest
	var single, distances, tight, short, far []judge.Case
	for _, move := range k.Puzzle.Moves() {
		single = append(single, k.pose(move.After))
	}
	for par := farthest; par >= 0; par-- {
		distances = append(distances, k.at(par))
		if k.Layout == judge.LimitsAndGoals && par <= k.MaxLimit {
			tight = append(tight, within(k.at(par), par))
			short = append(short, k.oneShort(k.at(par+1)))
		}
	}
	for i := range min(k.table.Counts()[farthest], 20) {
		far = append(far, k.pose(k.table.At(farthest, i)))
	}
	return []group{
		{"solved", "The start is already the goal.", 1, []judge.Case{k.at(0), k.at(1), k.at(0)}},
		{"unreachable", "No number of moves reaches the goal.", 1, k.unreachable()},
		{"limit-met", "The limit is exactly the fewest moves.", 1, tight},
		{"limit-missed", "The limit is one move too few.", 1, short},
		{"farthest", "The boards that need the most moves.", 2, far},
		{"one-move", "One move reaches the goal.", board.MaxCustomMoves, single},
		{"ties", "Shortest words begin with different moves.", 2, k.ties()},
		{"distances", "Boards at each distance, from the greatest down.", 3, distances},
	}
}

func (k boardKit) largest() []group {
	farAway := func() judge.Case { return k.at(max(0, k.Report.Farthest-k.random.IntN(4))) }
	anyLimit := func() judge.Case { return within(k.upTo(k.Report.Farthest), k.random.IntN(k.MaxLimit+1)) }
	return []group{
		{"largest", "The most cases allowed, drawn at random.", 1, repeat(k.MaxCases, anyLimit)},
		{"largest-far", "The most cases allowed, all far away: the most work and output.", 1, repeat(k.MaxCases, farAway)},
	}
}

// anyCase keeps the goal within its limit, since an answer of -1 would hide a wrong word.
func (k boardKit) anyCase() judge.Case {
	if k.Layout != judge.LimitsAndGoals {
		return k.upTo(k.Report.Farthest)
	}
	c := k.upTo(min(k.Report.Farthest, k.MaxLimit))
	return within(c, c.Par+k.random.IntN(k.MaxLimit-c.Par+1))
}

func (k boardKit) candidates() ([]judge.Case, error) {
	var cases []judge.Case
	for par, count := range k.table.Counts() {
		first := k.random.IntN(count)
		for i := range min(count, 100) {
			c := k.pose(k.table.At(par, (first+i)%count))
			cases = append(cases, within(c, min(par, k.MaxLimit)))
		}
	}
	return cases, nil
}

func (k boardKit) ties() []judge.Case {
	drawn := repeat(200, func() judge.Case { return k.at(k.random.IntN(k.Report.Farthest + 1)) })
	return firstOf(drawn, 20, func(c judge.Case) bool {
		best := must(k.Puzzle.BestMoves(context.Background(), k.board(c.Start), k.board(c.Goal)))
		return len(best) > 1
	})
}

// unreachable returns cases only for a format in which -1 is an answer.
func (k boardKit) unreachable() []judge.Case {
	if k.Layout != judge.LimitsAndGoals || k.AllReached() {
		return nil
	}
	var cases []judge.Case
	for len(cases) < 10 { // if any board is out of reach, at least half are
		c := k.pose(k.shuffled())
		if c.Par < 0 {
			cases = append(cases, c)
		}
	}
	return cases
}

// upTo draws evenly from the boards of the given par or less.
func (k boardKit) upTo(greatest int) judge.Case {
	counts := k.table.Counts()
	i := k.random.IntN(k.nearerThan(greatest + 1))
	par := 0
	for ; i >= counts[par]; par++ {
		i -= counts[par]
	}
	return k.pose(k.table.At(par, i))
}

// nearerThan returns the number of boards of a lesser par.
func (k boardKit) nearerThan(par int) int {
	boards := 0
	for _, count := range k.table.Counts()[:par] {
		boards += count
	}
	return boards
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

// The steps that no machine takes in a second: a move tried, and a move tried
// and its board numbered.
const (
	tooManyMoves   = 3e9
	tooManyLookups = 3e8
)

func (k boardKit) slow() []Mistake {
	moves := float64(len(k.Puzzle.Moves()))
	everyWord := func(c judge.Case) float64 {
		longest := k.Limit(c)
		if c.Par >= 0 {
			longest = min(longest, c.Par-1)
		}
		return math.Pow(moves, float64(longest))
	}
	oneSearch := func(c judge.Case) float64 { return float64(k.nearerThan(max(c.Par, 0))) * moves }
	return []Mistake{
		{"no-visited-set", "tries every word and never notes which boards it has seen", k.overruns(tooManyMoves, everyWord)},
		{"search-each-case", "searches afresh for each case", k.overruns(tooManyLookups, oneSearch)},
	}
}

// overruns returns a Mistake's Fails, given the steps that each case takes.
func (p *Problem) overruns(perSecond float64, steps func(judge.Case) float64) func([]judge.Case) bool {
	return func(cases []judge.Case) bool {
		total := 0.0
		for _, c := range cases {
			total += steps(c)
		}
		return total > perSecond*float64(p.Seconds)
	}
}
