package pack

// Whether a mistake matters depends on the board: if every move undoes itself,
// solving backwards gives the right par. So each is made here as its C++ makes
// it, and is packed only if some case shows it.

import (
	"context"
	"math"
	"slices"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// The steps that no machine takes in a second: a move tried, and a move tried
// and its board numbered.
const (
	tooManyMoves   = 3e9
	tooManyLookups = 3e8
)

type question struct {
	start, goal board.Board
	limit       int
}

func (k boardKit) question(c judge.Case) question {
	q := question{must(k.Puzzle.Parse(c.Start)), must(k.Puzzle.Parse(c.Goal)), math.MaxInt32}
	if k.Layout == judge.LimitsAndGoals {
		q.limit = c.Limit
	} else if k.MaxMoves > 0 {
		q.limit = k.MaxMoves
	}
	return q
}

// answer returns the reference solution's word, or false for its -1.
func (k boardKit) answer(q question) (string, bool) {
	word, ok := k.table.AppendWord(nil, q.start, q.goal)
	return string(word), ok && len(word) <= q.limit
}

func (k boardKit) accepts(q question, word string, ok bool) bool {
	best, possible := k.answer(q)
	switch {
	case !ok || !possible:
		return ok == possible
	case k.Answer == judge.ParAlone:
		return len(word) == len(best)
	case k.AnyWord:
		return must(k.Puzzle.Apply(q.start, word)) == q.goal
	}
	return word == best
}

func (k boardKit) wrong() []Mistake {
	var mistakes []Mistake
	add := func(applies bool, name, about string, answer func(question) (string, bool)) {
		if applies {
			mistakes = append(mistakes, Mistake{name, about, anyCase(func(c judge.Case) bool {
				q := k.question(c)
				word, ok := answer(q)
				return !k.accepts(q, word, ok)
			})})
		}
	}
	solved := k.Puzzle.Solved()
	paired := k.Direction != judge.FromSolved && k.Direction != judge.ToSolved
	unlessSolved := func(q question) (string, bool) {
		word, ok := k.answer(q)
		return word, ok && word != ""
	}

	add(true, "start-is-goal", "finds no way when the start is already the goal", unlessSolved)
	add(k.Answer == judge.WordAlone, "no-empty-line", "prints no line when no move is needed", unlessSolved)
	add(k.Layout == judge.LimitsAndGoals, "limit-off-by-one", "allows one move fewer than the limit", func(q question) (string, bool) {
		return k.answer(question{q.start, q.goal, q.limit - 1})
	})
	add(true, "backwards", "solves from the goal to the start", func(q question) (string, bool) {
		return k.answer(question{q.goal, q.start, q.limit})
	})
	add(paired, "wrong-side", "rearranges the goal's places where it should rename its tiles", func(q question) (string, bool) {
		tiles, goal := solved.Tiles(), q.goal.Tiles()
		for place, tile := range q.start.Tiles() {
			tiles[slices.Index(solved.Tiles(), tile)] = goal[place]
		}
		return k.answer(question{solved, must(board.New(tiles...)), q.limit})
	})
	add(k.Puzzle.Rows() == 2, "tile-order", "reads the bottom row the wrong way round", func(q question) (string, bool) {
		if k.Direction != judge.FromSolved {
			q.start = k.Puzzle.Clockwise(q.start)
		}
		if k.Direction != judge.ToSolved {
			q.goal = k.Puzzle.Clockwise(q.goal)
		}
		return k.answer(q)
	})
	add(k.Answer != judge.ParAlone, "word-reversed", "prints its moves last first", func(q question) (string, bool) {
		word, ok := k.answer(q)
		return reversed(word), ok
	})
	add(k.Answer != judge.ParAlone && !k.AnyWord, "move-order", "breaks ties by trying the last move first", func(q question) (word string, ok bool) {
		for _, ok = k.answer(q); ok && q.start != q.goal; {
			best := k.bestMoves(q.start, q.goal)
			last := best[len(best)-1:]
			word, q.start = word+last, must(k.Puzzle.Apply(q.start, last))
		}
		return word, ok
	})
	if other, name := withMoveTurned(k.Puzzle); other != nil {
		add(true, "other-moves", "makes move "+name+" the other way round", boardKit{table: other.Table()}.answer)
	}
	return mistakes
}

func (k boardKit) slow() []Mistake {
	moves, counts := float64(len(k.Puzzle.Moves())), k.table.Counts()
	overruns := func(perSecond float64, steps func(c judge.Case) float64) func([]judge.Case) bool {
		return func(cases []judge.Case) bool {
			total := 0.0
			for _, c := range cases {
				total += steps(c)
			}
			return total > perSecond*float64(k.Seconds)
		}
	}
	return []Mistake{
		{"no-visited-set", "tries every word and never notes which boards it has seen", overruns(tooManyMoves, func(c judge.Case) float64 {
			longestTried := k.question(c).limit
			if c.Par >= 0 {
				longestTried = min(longestTried, c.Par-1)
			}
			return math.Pow(moves, float64(longestTried))
		})},
		{"search-each-case", "searches afresh for each case", overruns(tooManyLookups, func(c judge.Case) float64 {
			nearer := 0
			for _, count := range counts[:max(c.Par, 0)] {
				nearer += count
			}
			return float64(nearer) * moves
		})},
	}
}

func (k boardKit) bestMoves(start, goal board.Board) string {
	return must(k.Puzzle.BestMoves(context.Background(), start, goal))
}

// withMoveTurned returns p with one move replaced by its inverse, and that
// move's name; or nil if every move is its own inverse.
func withMoveTurned(p *board.Puzzle) (*board.Puzzle, string) {
	moves := p.Moves()
	for i, move := range slices.Backward(moves) {
		if inverse := renamed(p.Solved(), move.After, p.Solved()); inverse != move.After {
			moves[i].After = inverse
			return must(board.Custom(p.Rows(), p.Cols(), p.Solved(), moves...)), move.Name
		}
	}
	return nil, ""
}

func reversed(word string) string {
	letters := []byte(word)
	slices.Reverse(letters)
	return string(letters)
}
