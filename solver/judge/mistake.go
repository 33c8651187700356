package judge

// A mistake is named by making it: a model is a program with some mistakes put
// in, and it fits an answer if it could have printed it.

import (
	"bytes"
	"math"
	"slices"

	"magicboard/solver/board"
	"magicboard/solver/relabel"
)

// A question is as much of a case as decides its answer.
type question struct {
	start, goal board.Board
	limit       int
	pairs       *relabel.Pairs // nil for a board
}

func (r *rules) questionOf(p *problem) question {
	if r.puzzle == nil {
		pairs := p.pairs()
		return question{pairs: &pairs}
	}
	return question{start: p.start, goal: p.goal, limit: p.limit}
}

// A model says how a program departs from the format's rules.
type model struct {
	*rules
	moves *board.Puzzle
	pars  *board.Puzzle // has the same moves by any names, which can save a table

	misreadsInput, misreadsSolved bool // in the other tile order
	notInverted                   bool
	backwards, wrongSide          bool
	skipsStart, capped            bool
	reversed, anyShortest         bool
	slack                         int // added to the limit
	depth                         int // beyond which it answers -1
}

// A mistake changes a model. One with no cause is never named: it is there to
// cast doubt on a cause that looks like it.
type mistake struct {
	cause  Cause
	apply  func(*model)
	moves  *board.Puzzle // for OtherMoves
	double bool          // it counts as two mistakes
	cost   float64       // bits of evidence that it takes to be worth a mention
}

func (r *rules) model(mistakes ...*mistake) model {
	m := model{rules: r, moves: r.puzzle, pars: r.puzzle, depth: math.MaxInt}
	for _, mistake := range mistakes {
		mistake.apply(&m)
	}
	return m
}

// maxTriedPar bounds the work on a board whose farthest is very far.
const maxTriedPar = 30

// mistakes returns those that a program for this format can have.
func (r *rules) mistakes() (all []*mistake) {
	add := func(possible bool, cause Cause, cost float64, apply func(*model)) {
		if possible {
			all = append(all, &mistake{cause: cause, cost: cost, apply: apply})
		}
	}
	boards, limits := r.puzzle != nil, r.Layout == LimitsAndGoals
	rows := boards && r.puzzle.Rows() > 1 && r.puzzle.Cols() > 1
	add(true, StartIsGoal, 0, func(m *model) { m.skipsStart = true })
	add(limits, LimitOffByOne, 0, func(m *model) { m.slack = 1 })
	add(limits, LimitOffByOne, 0, func(m *model) { m.slack = -1 })
	add(!boards, CappedAtSix, 0, func(m *model) { m.capped = true })
	add(true, Backwards, 0, func(m *model) { m.backwards = true })
	add(r.Direction == FirstToSecond, WrongSide, 0, func(m *model) { m.wrongSide = true })
	add(r.Direction == FirstToSecond, NotInverted, 0, func(m *model) { m.notInverted = true })
	add(rows, TileOrder, 0, func(m *model) { m.misreadsInput = true })
	add(rows && r.Direction != FirstToSecond, TileOrder, variantCost, func(m *model) { m.misreadsInput, m.misreadsSolved = true, true })
	add(r.wantsWord(), WordReversed, 0, func(m *model) { m.reversed = true })
	add(r.wantsWord() && !r.AnyWord, MoveOrder, 0, func(m *model) { m.anyShortest = true })
	if boards {
		all = append(all, r.usualOtherMoves()...)
	}
	if limits {
		for _, slack := range [...]int{-2, 2, math.MaxInt32} {
			add(true, 0, 0, func(m *model) { m.slack = slack })
		}
		for depth := -1; depth < min(r.puzzle.MaxPar(), maxTriedPar); depth++ {
			add(true, 0, 0, func(m *model) { m.depth = depth })
		}
	}
	return all
}

// understand returns the question that the model answers when it is asked q.
func (m *model) understand(q question) question {
	if m.misreadsInput && (m.Direction != FromSolved || m.misreadsSolved) {
		q.start = m.puzzle.Clockwise(q.start)
	}
	if m.misreadsInput && (m.Direction != ToSolved || m.misreadsSolved) {
		q.goal = m.puzzle.Clockwise(q.goal)
	}
	if m.backwards {
		q.start, q.goal, q.pairs = q.goal, q.start, transposed(q.pairs)
	}
	if m.notInverted {
		solved := m.puzzle.Solved()
		q.start = rearranged(solved, q.start, solved)
	}
	if m.wrongSide {
		// The goal's places are rearranged by the start, where its tiles should be renamed.
		solved := m.puzzle.Solved()
		q.start, q.goal = solved, rearranged(q.goal, q.start, solved)
	}
	q.limit += m.slack
	return q
}

// fits reports whether the model could have printed what was observed.
func (m *model) fits(o *observation) bool {
	q, a := m.understand(o.question), m.turned(o.answer)
	switch {
	case o.unreadable:
		return false
	case m.skipsStart && q.isTrivial():
		return o.absent || m.overlooksStart(q, a)
	case o.absent:
		return false
	case a.count == noWay:
		return len(a.word) == 0 && m.count(q) == noWay
	case !m.wantsWord():
		return a.count == m.count(q)
	case a.count != len(a.word):
		return false
	case a.count == 0 && q.start != q.goal:
		// A wrong move can put goals out of reach, and their words are never filled in.
		return m.moves != m.puzzle && m.pars.Table().Par(q.start, q.goal) == noWay
	case m.follow(q.start, a.word) != q.goal:
		return false // tested first, as it needs no table
	case m.AnyWord && a.count <= min(q.limit, m.depth):
		return true
	case m.AnyWord:
		// A program that is too strict with the limit may still test the start first.
		return a.count == 0 && m.slack < 0
	}
	return a.count == m.count(q) && (m.anyShortest || bytes.Equal(a.word, m.word(q)))
}

// predict returns an answer that the model could give, and that shows its
// mistakes if any does.
func (m *model) predict(q question) *observation {
	understood := m.understand(q)
	a := answer{count: m.count(understood)}
	switch {
	case m.skipsStart && understood.isTrivial():
		a.count = noWay
	case !m.wantsWord() || a.count == noWay:
	case m.anyShortest:
		a.word = m.lastWord(understood)
	default:
		a.word = m.word(understood)
	}
	return &observation{question: q, answer: m.turned(a)}
}

// count returns the fewest moves for a question as it was understood, or noWay.
func (m *model) count(q question) int {
	if q.pairs != nil {
		best, par := q.pairs.Best()
		if m.capped && best.Cost() > 6 {
			return parWithinSix(*q.pairs)
		}
		return par
	}
	par := m.pars.Table().Par(q.start, q.goal)
	if par > m.depth || m.Layout == LimitsAndGoals && par > q.limit {
		return noWay
	}
	return par
}

func (m *model) word(q question) []byte {
	word, _ := m.moves.Table().AppendWord(nil, q.start, q.goal)
	return word
}

// lastWord returns the alphabetically last shortest word.
func (m *model) lastWord(q question) (word []byte) {
	moves := m.moves.Moves()
	for par := m.count(q); par > 0; par-- {
		for _, move := range slices.Backward(moves) {
			if next := m.follow(q.start, []byte(move.Name)); m.pars.Table().Par(next, q.goal) == par-1 {
				word, q.start = append(word, move.Name...), next
				break
			}
		}
	}
	return word
}

func (m *model) turned(a answer) answer {
	if m.reversed {
		a.word = slices.Clone(a.word)
		slices.Reverse(a.word)
	}
	return a
}

func (m *model) follow(start board.Board, word []byte) board.Board {
	end, err := m.moves.Apply(start, string(word))
	if err != nil {
		panic(err) // a reply's word holds only moves
	}
	return end
}

// overlooksStart reports whether a is what a search says when it tests only the
// boards that it moves to: that there is no way, or the shortest way round.
func (m *model) overlooksStart(q question, a answer) bool {
	switch {
	case a.count == noWay:
		return len(a.word) == 0
	case q.pairs != nil:
		return false
	case m.wantsWord() && (a.count != len(a.word) || m.follow(q.start, a.word) != q.goal):
		return false
	}
	round := math.MaxInt
	for _, move := range m.moves.Moves() {
		round = min(round, 1+m.pars.Table().Par(move.After, m.moves.Solved()))
	}
	return a.count == round || m.AnyWord && a.count > round && a.count <= q.limit
}

// isTrivial reports whether the start is the goal.
func (q question) isTrivial() bool {
	if q.pairs != nil {
		return q.pairs.Edits(relabel.Identity()) == 0
	}
	return q.start == q.goal
}

// rearranged returns b with its places moved in the way that takes from to to.
func rearranged(b, from, to board.Board) board.Board {
	tiles, before, after := b.Tiles(), from.Tiles(), to.Tiles()
	for place, tile := range after {
		after[place] = tiles[slices.Index(before, tile)]
	}
	return mustBoard(after)
}

func mustBoard(tiles []int) board.Board {
	b, err := board.New(tiles...)
	if err != nil {
		panic(err)
	}
	return b
}

func transposed(pairs *relabel.Pairs) *relabel.Pairs {
	if pairs == nil {
		return nil
	}
	var turned relabel.Pairs
	for from := range pairs {
		for to, count := range pairs[from] {
			turned[to][from] = count
		}
	}
	return &turned
}

// parWithinSix returns the par for a program that tries six relabels at most.
func parWithinSix(pairs relabel.Pairs) int {
	par := pairs.Edits(relabel.Identity())
	length := par
	for digit := range pairs {
		length += pairs[digit][digit]
	}
	for m := range relabel.Maps() {
		edits := length
		for from, to := range m {
			edits -= pairs[from][to-1]
		}
		if edits >= par {
			continue
		}
		if cost := m.Cost(); 0 <= cost && cost <= 6 {
			par = min(par, cost+edits)
		}
	}
	return par
}
