package diagram

// A move begins a shortest word exactly when it brings the goal one nearer, so
// the shortest words from a board number the sum of those from its nearer children.

import "magicboard/solver/board"

// Solutions are all the shortest words from a start to a goal.
type Solutions struct {
	Par int // -1 if there is no word

	puzzle      *board.Puzzle
	letters     string
	start, goal board.Board
	ways        map[board.Board]float64 // to the goal, from each board on the way
}

// Solve counts the shortest words. The puzzle must have a table.
func Solve(p *board.Puzzle, start, goal board.Board) *Solutions {
	s := &Solutions{p.Table().Par(start, goal), p, lettersOf(p), start, goal, map[board.Board]float64{goal: 1}}
	s.count(start, s.Par)
	return s
}

func (s *Solutions) count(from board.Board, par int) float64 {
	ways, known := s.ways[from]
	if known {
		return ways
	}
	for i := range len(s.letters) {
		if to, nearer := s.try(from, i, par); nearer {
			ways += s.count(to, par-1)
		}
	}
	s.ways[from] = ways
	return ways
}

// try makes a move on a board that is par from the goal.
func (s *Solutions) try(from board.Board, move, par int) (to board.Board, nearer bool) {
	to = apply(s.puzzle, from, s.letters[move:move+1])
	return to, s.puzzle.Table().Par(to, s.goal) == par-1
}

// Count returns the number of words, which is exact below 2^53. A custom board's
// can pass any integer type.
func (s *Solutions) Count() float64 { return s.ways[s.start] }

// Word returns word i, from 0, in alphabetical order. i must be less than the count.
func (s *Solutions) Word(i int) string {
	word, at, skip := "", s.start, float64(i)
	for par := s.Par; par > 0; par-- {
		for move := range len(s.letters) {
			to, nearer := s.try(at, move, par)
			if !nearer {
				continue
			}
			if skip < s.ways[to] {
				word, at = word+s.letters[move:move+1], to
				break
			}
			skip -= s.ways[to]
		}
	}
	return word
}
