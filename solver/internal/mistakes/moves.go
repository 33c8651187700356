package mistakes

// Working out the moves that a program really has.

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/internal/formats"
	"magicboard/solver/internal/message"
)

// An OtherMove has the fields of judge.OtherMove, where they are documented.
type OtherMove struct {
	Name          string
	Cols          int
	Solved        string
	Yours, Judges string
}

// otherMoves returns the moves in which theirs differs from the judge's puzzle.
func otherMoves(judges, theirs *board.Puzzle) []OtherMove {
	var others []OtherMove
	ours := judges.Moves()
	for i, move := range theirs.Moves() {
		if move != ours[i] {
			others = append(others, OtherMove{
				Name: move.Name, Cols: judges.Cols(), Solved: judges.Solved().String(),
				Yours: move.After.String(), Judges: ours[i].After.String(),
			})
		}
	}
	return others
}

// inverted reports whether the program's move undoes the judge's.
func (m OtherMove) inverted() bool {
	if len(m.Yours) != len(m.Solved) || len(m.Judges) != len(m.Solved) {
		return false
	}
	for place := range len(m.Solved) {
		from := strings.IndexByte(m.Solved, m.Yours[place])
		if from < 0 || m.Judges[from] != m.Solved[place] {
			return false
		}
	}
	return true
}

var (
	moveDiffers      = message.New("move-differs", "move {0} is not the judge's")
	severalDiffer    = message.New("moves-differ", "moves {0} are not the judge's")
	moveInverted     = message.New("move-inverted", "move {0} goes the opposite way to the judge's")
	lettersExchanged = message.New("letters-exchanged", "the letters {0} and {1} are exchanged")
)

func describeMoves(moves []OtherMove) message.Message {
	switch {
	case len(moves) == 1 && moves[0].inverted():
		return moveInverted.With(moves[0].Name)
	case len(moves) == 1:
		return moveDiffers.With(moves[0].Name)
	case len(moves) == 2 && moves[0].Yours == moves[1].Judges && moves[1].Yours == moves[0].Judges:
		return lettersExchanged.With(moves[0].Name, moves[1].Name)
	}
	var names []string
	for _, move := range moves {
		names = append(names, move.Name)
	}
	return severalDiffer.With(strings.Join(names, ", "))
}

// withMoves returns the mistake of having these moves in place of p's.
func withMoves(p *board.Puzzle, moves []board.Move, cost float64) *mistake {
	theirs, err := board.Custom(p.Rows(), p.Cols(), p.Solved(), moves...)
	if err != nil {
		panic(err) // the moves differ from a valid puzzle's only in their results
	}
	return &mistake{moves: theirs, cost: cost, change: func(m *model) { m.moves, m.pars = theirs, theirs }}
}

// usualOtherMoves returns the slips that are common enough to try on little
// evidence: a move that goes the opposite way, all of them so, and two letters
// exchanged. A bare par shows only the first: the second is solving backwards.
func usualOtherMoves(r *formats.Rules) []*mistake {
	var all []*mistake
	var lastTurned string
	ours, opposite := r.Board.Moves(), r.Board.Moves()
	for i, move := range ours {
		opposite[i].After = inverse(r.Board, move.After)
		if opposite[i] != move {
			moves := slices.Clone(ours)
			moves[i] = opposite[i]
			all = append(all, withMoves(r.Board, moves, variantCost))
			lastTurned = move.Name
		}
	}
	if len(all) > 0 {
		all[len(all)-1].carry(true, "other-moves", "makes move "+lastTurned+" the other way round")
	}
	if !r.WantsWord() {
		return all
	}
	if len(all) > 1 {
		every := withMoves(r.Board, opposite, variantCost)
		every.double = true
		all = append(all, every)
	}
	return append(all, exchangedLetters(r.Board)...)
}

func exchangedLetters(p *board.Puzzle) []*mistake {
	var all []*mistake
	for i := range p.Moves() {
		for j := range i {
			moves := p.Moves()
			if moves[i].After == moves[j].After {
				continue
			}
			moves[i].After, moves[j].After = moves[j].After, moves[i].After
			exchanged := withMoves(p, moves, variantCost)
			exchanged.change = func(m *model) { m.moves = exchanged.moves } // the pars are the judge's
			all = append(all, exchanged)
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

func placingOf(before, after board.Board) placing {
	var p placing
	tiles := after.Tiles()
	for place, tile := range before.Tiles() {
		p[place] = int8(slices.Index(tiles, tile) + 1)
	}
	return p
}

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
	puzzle    *board.Puzzle
	tiles     int
	equations []equation
	moves     ['Z' - 'A' + 1]placing
	work      *int // left
	found     [][]board.Move
}

// shortestWords returns the answers that are quickest to work moves out from,
// each word once.
func shortestWords(observed []*Observation) []*Observation {
	words := slices.DeleteFunc(slices.Clone(observed), func(o *Observation) bool {
		return len(o.answer.Word) == 0 || len(o.answer.Word) > maxTracedWord
	})
	slices.SortStableFunc(words, func(a, b *Observation) int {
		return cmp.Or(len(a.answer.Word)-len(b.answer.Word), bytes.Compare(a.answer.Word, b.answer.Word))
	})
	words = slices.CompactFunc(words, func(a, b *Observation) bool { return bytes.Equal(a.answer.Word, b.answer.Word) })
	return words[:min(len(words), maxEquations)]
}

// inferMoves returns each way in which the moves named by letters, all unlike
// the judge's, would let m print the observed words. It returns nothing if there
// are too many ways to call the moves known.
func inferMoves(m *model, letters string, observed []*Observation, work *int) []*mistake {
	r := m.rules
	s := moveSearch{puzzle: r.Board, tiles: r.Tiles, equations: equationsOf(m, letters, observed), work: work}
	if s.equations == nil {
		return nil
	}
	for _, move := range r.Board.Moves() {
		if !strings.Contains(letters, move.Name) {
			s.moves[move.Name[0]-'A'] = placingOf(r.Board.Solved(), move.After)
		}
	}
	s.trace(0, 0, 0, 0)
	if s.gaveUp() {
		return nil
	}
	var all []*mistake
	for _, moves := range s.found {
		other := withMoves(r.Board, moves, costOfMoves(r, len(letters)))
		other.cause = causeOf("other-moves")
		other.double = len(letters) > 1
		if len(otherMoves(r.Board, other.moves)) == len(letters) {
			all = append(all, other)
		}
	}
	return all
}

// equationsOf returns what the words say of the moves named by letters, the
// simplest first. It returns nil if one of those moves is never made, or if a word
// without them misses its goal.
func equationsOf(m *model, letters string, observed []*Observation) []equation {
	var equations []equation
	unseen := letters
	for _, o := range observed {
		q := m.understand(o.question)
		e := equation{word: m.turned(o.answer).Word, want: placingOf(q.start, q.goal)}
		for _, letter := range e.word {
			if strings.IndexByte(letters, letter) >= 0 {
				e.unknowns++
				unseen = strings.ReplaceAll(unseen, string(rune(letter)), "")
			}
		}
		if e.unknowns > 0 {
			equations = append(equations, e)
		} else if !m.reaches(q, e.word) {
			return nil
		}
	}
	if unseen != "" {
		return nil
	}
	slices.SortStableFunc(equations, func(a, b equation) int { return a.unknowns - b.unknowns })
	return equations
}

// costOfMoves returns the evidence that it takes to make up so many moves, as
// any one word can be explained by making up a move.
func costOfMoves(r *formats.Rules, count int) float64 {
	bits := 0.0
	for tiles := 2; tiles <= r.Tiles; tiles++ {
		bits += math.Log2(float64(tiles))
	}
	return float64(count)*bits + variantCost
}

func (s *moveSearch) gaveUp() bool { return len(s.found) > maxSolutions || *s.work <= 0 }

// trace goes on from where the tile that began at origin has come to place,
// after done moves of the equation with the given index.
func (s *moveSearch) trace(index, origin, done, place int) {
	for index < len(s.equations) {
		e := &s.equations[index]
		for ; done < len(e.word); done++ {
			*s.work--
			if s.gaveUp() {
				return
			}
			move := &s.moves[e.word[done]-'A']
			if move[place] == 0 {
				s.tryEachPlace(move, place, func() { s.trace(index, origin, done, place) })
				return
			}
			place = int(move[place]) - 1
		}
		if place+1 != int(e.want[origin]) {
			return
		}
		origin++
		if origin == s.tiles {
			index, origin = index+1, 0
		}
		done, place = 0, origin
	}
	s.record()
}

// tryEachPlace lets a move take one place to each that is still free, in turn.
func (s *moveSearch) tryEachPlace(move *placing, from int, goOn func()) {
	before := *move
	for to := int8(1); int(to) <= s.tiles; to++ {
		if !slices.Contains(before[:], to) {
			move[from] = to
			goOn()
		}
	}
	move[from] = 0
}

// record adds the moves, which are now all known, to those found.
func (s *moveSearch) record() {
	moves := s.puzzle.Moves()
	for i, move := range moves {
		after := make([]int, s.tiles)
		for place, tile := range s.puzzle.Solved().Tiles() {
			after[s.moves[move.Name[0]-'A'][place]-1] = tile
		}
		moves[i].After = formats.MustBoard(after)
	}
	s.found = append(s.found, moves)
}
