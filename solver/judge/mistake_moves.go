package judge

// Working out the moves that a program really has.

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strings"

	"magicboard/solver/board"
)

// An OtherMove is a move as a program has it, beside the judge's. The boards
// are spelled row by row, Cols tiles to a row.
type OtherMove struct {
	Name          string
	Cols          int
	Solved        string
	Yours, Judges string // Solved after the move
}

// inverted reports whether the program's move undoes the judge's.
func (m OtherMove) inverted() bool {
	if len(m.Yours) != len(m.Solved) || len(m.Judges) != len(m.Solved) {
		return false
	}
	for place := range len(m.Solved) {
		if from := strings.IndexByte(m.Solved, m.Yours[place]); from < 0 || m.Judges[from] != m.Solved[place] {
			return false
		}
	}
	return true
}

// otherMoves returns the moves in which theirs differs from the format's puzzle.
func (r *rules) otherMoves(theirs *board.Puzzle) (others []OtherMove) {
	ours := r.puzzle.Moves()
	for i, move := range theirs.Moves() {
		if move != ours[i] {
			others = append(others, OtherMove{move.Name, r.puzzle.Cols(), r.puzzle.Solved().String(), move.After.String(), ours[i].After.String()})
		}
	}
	return others
}

func (r *rules) withMoves(moves []board.Move, cost float64) *mistake {
	theirs, err := board.Custom(r.puzzle.Rows(), r.puzzle.Cols(), r.puzzle.Solved(), moves...)
	if err != nil {
		panic(err) // the moves differ from a valid puzzle's only in their results
	}
	return &mistake{cause: OtherMoves, moves: theirs, cost: cost, apply: func(m *model) { m.moves, m.pars = theirs, theirs }}
}

// usualOtherMoves returns the slips that are common enough to try on little
// evidence: a move that goes the opposite way, all of them so, and two letters
// exchanged. A bare par shows only the first: the second is [Backwards].
func (r *rules) usualOtherMoves() (all []*mistake) {
	ours, solved := r.puzzle.Moves(), r.puzzle.Solved()
	opposite := r.puzzle.Moves()
	for i, move := range ours {
		if opposite[i].After = rearranged(solved, move.After, solved); opposite[i] != move {
			moves := slices.Clone(ours)
			moves[i] = opposite[i]
			all = append(all, r.withMoves(moves, variantCost))
		}
	}
	if !r.wantsWord() {
		return all
	}
	if len(all) > 1 {
		every := r.withMoves(opposite, variantCost)
		every.double = true
		all = append(all, every)
	}
	for i := range ours {
		for j := range i {
			if moves := slices.Clone(ours); moves[i].After != moves[j].After {
				moves[i].After, moves[j].After = moves[j].After, moves[i].After
				exchanged := r.withMoves(moves, variantCost)
				exchanged.apply = func(m *model) { m.moves = exchanged.moves }
				all = append(all, exchanged)
			}
		}
	}
	return all
}

// Bounds on a moveSearch.
const (
	maxEquations  = 128
	maxSolutions  = 16
	maxSearchWork = 2_000_000 // tiles moved, in all the searches that share a budget
	maxTracedWord = 64
)

// A placing says where a move takes each place, counted from 1; 0 is unknown.
type placing [board.MaxCustomTiles]int8

// An equation says that a word takes each place of a start to its place in a goal.
type equation struct {
	word     []byte
	want     placing
	unknowns int // letters of the word
}

// A moveSearch finds what some moves must be for a program's words to reach
// their goals. It follows each tile through each word, and tries every free
// place when a move's effect on the tile is not yet known.
type moveSearch struct {
	*rules
	equations []equation
	moves     ['Z' - 'A' + 1]placing
	work      *int // left
	found     [][]board.Move
}

// shortestWords returns the answers that are quickest to work moves out from,
// each word once.
func shortestWords(observed []*observation) []*observation {
	words := slices.DeleteFunc(slices.Clone(observed), func(o *observation) bool { return len(o.word) == 0 || len(o.word) > maxTracedWord })
	slices.SortStableFunc(words, func(a, b *observation) int { return cmp.Or(len(a.word)-len(b.word), bytes.Compare(a.word, b.word)) })
	words = slices.CompactFunc(words, func(a, b *observation) bool { return bytes.Equal(a.word, b.word) })
	return words[:min(len(words), maxEquations)]
}

// inferMoves returns each way in which the moves named by letters, all unlike
// the judge's, would let m print the observed words. It returns nothing if there
// are too many ways to call the moves known.
func inferMoves(m model, letters string, observed []*observation, work *int) (all []*mistake) {
	s := moveSearch{rules: m.rules, work: work}
	used := ""
	for _, o := range observed {
		q := m.understand(o.question)
		e := equation{word: m.turned(o.answer).word, want: placingOf(q.start, q.goal)}
		for _, letter := range e.word {
			if strings.IndexByte(letters, letter) >= 0 {
				e.unknowns++
				if strings.IndexByte(used, letter) < 0 {
					used += string(rune(letter))
				}
			}
		}
		if e.unknowns > 0 {
			s.equations = append(s.equations, e)
		} else if m.follow(q.start, e.word) != q.goal {
			return nil
		}
	}
	if len(used) < len(letters) {
		return nil
	}
	slices.SortStableFunc(s.equations, func(a, b equation) int { return a.unknowns - b.unknowns })
	for _, move := range m.puzzle.Moves() {
		if !strings.Contains(letters, move.Name) {
			s.moves[move.Name[0]-'A'] = placingOf(m.puzzle.Solved(), move.After)
		}
	}
	if s.trace(0, 0, 0, 0); len(s.found) > maxSolutions || *work <= 0 {
		return nil
	}
	for _, moves := range s.found {
		other := m.withMoves(moves, m.costOfMoves(len(letters)))
		if other.double = len(letters) > 1; len(m.otherMoves(other.moves)) == len(letters) {
			all = append(all, other)
		}
	}
	return all
}

// costOfMoves returns the evidence that it takes to make up so many moves, as
// any one word can be explained by making up a move.
func (r *rules) costOfMoves(count int) float64 {
	bits := 0.0
	for tiles := 2; tiles <= r.tiles; tiles++ {
		bits += math.Log2(float64(tiles))
	}
	return float64(count)*bits + variantCost
}

func placingOf(before, after board.Board) (p placing) {
	tiles := after.Tiles()
	for place, tile := range before.Tiles() {
		p[place] = int8(slices.Index(tiles, tile) + 1)
	}
	return p
}

// trace goes on from where the tile that began at origin has come to place,
// after done moves of the given equation.
func (s *moveSearch) trace(index, origin, done, place int) {
	for ; index < len(s.equations); index, origin, place = index+1, 0, 0 {
		e := &s.equations[index]
		for ; origin < s.tiles; origin, done, place = origin+1, 0, origin+1 {
			for ; done < len(e.word); done++ {
				move := &s.moves[e.word[done]-'A']
				if *s.work--; *s.work <= 0 || len(s.found) > maxSolutions {
					return
				}
				if move[place] == 0 {
					taken := 0
					for _, to := range move {
						taken |= 1 << to
					}
					for to := 1; to <= s.tiles; to++ {
						if taken>>to&1 == 0 {
							move[place] = int8(to)
							s.trace(index, origin, done, place)
						}
					}
					move[place] = 0
					return
				}
				place = int(move[place]) - 1
			}
			if place+1 != int(e.want[origin]) {
				return
			}
		}
	}
	moves := s.puzzle.Moves()
	for i, move := range moves {
		after := make([]int, s.tiles)
		for place, tile := range s.puzzle.Solved().Tiles() {
			after[s.moves[move.Name[0]-'A'][place]-1] = tile
		}
		moves[i].After = mustBoard(after)
	}
	s.found = append(s.found, moves)
}
