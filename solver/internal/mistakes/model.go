package mistakes

import (
	"bytes"
	"math"
	"slices"

	"magicboard/solver/board"
	"magicboard/solver/internal/formats"
	"magicboard/solver/relabel"
)

// A question is as much of a case as decides its answer.
type question struct {
	start, goal board.Board
	limit       int
	pairs       *relabel.Pairs // nil for a board
}

func questionOf(c *formats.Case) question {
	if c.From != nil {
		pairs := c.Pairs()
		return question{pairs: &pairs}
	}
	return question{start: c.Start, goal: c.Goal, limit: c.Limit}
}

func (q question) equals(other question) bool {
	return q == other || q.pairs != nil && *q.pairs == *other.pairs
}

// isTrivial reports whether the start is the goal.
func (q question) isTrivial() bool {
	if q.pairs != nil {
		return q.pairs.Edits(relabel.Identity()) == 0
	}
	return q.start == q.goal
}

// An Observation is what a program printed for a case.
type Observation struct {
	Right      bool
	Absent     bool // there is no line, where the par is 0
	Unreadable bool

	question question
	answer   formats.Answer
	bits     float64 // of evidence; set by a Diagnosis
}

// Observe returns the observation of an answer to a case.
func Observe(c *formats.Case, a formats.Answer) *Observation {
	return &Observation{question: questionOf(c), answer: a}
}

// A mistake is one form of a cause. One with no cause is never named: it is there
// to cast doubt on a cause that looks like it.
type mistake struct {
	cause  Cause
	change func(*model)
	cost   float64 // bits of evidence that it takes to be worth a mention
	double bool    // it counts as two mistakes

	onLimit         bool          // it changes where the search gives up
	moves           *board.Puzzle // that the program has, if they are not the judge's
	readsOtherOrder bool          // of the tiles
	programs        []Program     // that make it, for a package to carry
}

// The steps by which a program comes to the question that it solves. A mistake in
// one of them is made before a mistake in a later one.
const (
	whenReading = iota
	whenPosing
	whenInverting
	whenRenaming
	steps
)

// misreading returns the mistake of solving another question than the one asked.
func misreading(step int, misread func(question) question) *mistake {
	return &mistake{change: func(m *model) { m.misreads[step] = append(m.misreads[step], misread) }}
}

// maxTriedPar bounds the work on a board whose farthest is very far.
const maxTriedPar = 30

// lookAlikes returns the mistakes that have no cause: a limit that is off by two or
// ignored, and a search that gives up at some depth.
func lookAlikes(r *formats.Rules) []*mistake {
	if !r.HasLimits() {
		return nil
	}
	all := []*mistake{limitOffBy(-2), limitOffBy(2), limitOffBy(math.MaxInt32)}
	for depth := -1; depth < min(r.Board.MaxPar(), maxTriedPar); depth++ {
		all = append(all, &mistake{change: func(m *model) { m.depth = depth }, onLimit: true})
	}
	return all
}

// A model says how a program departs from the format's rules.
type model struct {
	rules *formats.Rules
	moves *board.Puzzle
	pars  *board.Puzzle // has the same moves by any names, which can save a table

	misreads    [steps][]func(question) question
	slack       int  // added to the limit
	depth       int  // beyond which it answers -1
	skipsStart  bool // it tests only the boards that it moves to
	capped      bool // it tries six relabels at most
	reversed    bool // it prints the last move first
	anyShortest bool // it breaks ties in any way
}

func newModel(r *formats.Rules, mistakes ...*mistake) *model {
	m := &model{rules: r, moves: r.Board, pars: r.Board, depth: math.MaxInt}
	for _, mistake := range mistakes {
		mistake.change(m)
	}
	return m
}

// understand returns the question that the model answers when it is asked q.
func (m *model) understand(q question) question {
	for _, step := range &m.misreads {
		for _, misread := range step {
			q = misread(q)
		}
	}
	q.limit += m.slack
	return q
}

// fits reports whether the model could have printed what was observed.
func (m *model) fits(o *Observation) bool {
	q, a := m.understand(o.question), m.turned(o.answer)
	switch {
	case o.Unreadable:
		return false
	case m.skipsStart && q.isTrivial():
		return o.Absent || m.overlooksStart(q, a)
	case o.Absent:
		return false
	case a.Count == formats.NoWay:
		return len(a.Word) == 0 && m.count(q) == formats.NoWay
	case !m.rules.WantsWord():
		return a.Count == m.count(q)
	case a.Count != len(a.Word):
		return false
	case a.Count == 0 && q.start != q.goal:
		// A wrong move can put goals out of reach, and their words are never filled in.
		return m.moves != m.rules.Board && m.pars.Table().Par(q.start, q.goal) == formats.NoWay
	case !m.reaches(q, a.Word):
		return false // tested first, as it needs no table
	case m.rules.AnyWord && a.Count <= min(q.limit, m.depth):
		return true
	case m.rules.AnyWord:
		// A program that is too strict with the limit may still test the start first.
		return a.Count == 0 && m.slack < 0
	}
	return a.Count == m.count(q) && (m.anyShortest || bytes.Equal(a.Word, m.firstWord(q)))
}

// predict returns an answer that the model could give, and that shows its
// mistakes if any does.
func (m *model) predict(q question) *Observation {
	understood := m.understand(q)
	a := formats.Answer{Count: m.count(understood)}
	switch {
	case m.skipsStart && understood.isTrivial():
		a.Count = formats.NoWay
	case !m.rules.WantsWord() || a.Count == formats.NoWay:
	case m.anyShortest:
		a.Word = m.lastWord(understood)
	default:
		a.Word = m.firstWord(understood)
	}
	return &Observation{question: q, answer: m.turned(a)}
}

// count returns the fewest moves for a question as it was understood, or NoWay.
func (m *model) count(q question) int {
	if q.pairs != nil {
		best, par := q.pairs.Best()
		if m.capped && best.Cost() > 6 {
			return ParWithinSix(*q.pairs)
		}
		return par
	}
	par := m.pars.Table().Par(q.start, q.goal)
	if par > m.depth || m.rules.HasLimits() && par > q.limit {
		return formats.NoWay
	}
	return par
}

// firstWord returns the alphabetically first shortest word.
func (m *model) firstWord(q question) []byte {
	word, _ := m.moves.Table().AppendWord(nil, q.start, q.goal)
	return word
}

// lastWord returns the alphabetically last shortest word.
func (m *model) lastWord(q question) []byte {
	var word []byte
	moves, at := m.moves.Moves(), q.start
	for par := m.count(q); par > 0; par-- {
		for _, move := range slices.Backward(moves) {
			next := formats.Follow(m.moves, at, []byte(move.Name))
			if m.pars.Table().Par(next, q.goal) == par-1 {
				word = append(word, move.Name...)
				at = next
				break
			}
		}
	}
	return word
}

// turned converts an answer between the order of its moves and the order in print.
func (m *model) turned(a formats.Answer) formats.Answer {
	if m.reversed {
		a.Word = slices.Clone(a.Word)
		slices.Reverse(a.Word)
	}
	return a
}

func (m *model) reaches(q question, word []byte) bool {
	return formats.Follow(m.moves, q.start, word) == q.goal
}

// overlooksStart reports whether a is what a search says when it tests only the
// boards that it moves to: that there is no way, or the shortest way round.
func (m *model) overlooksStart(q question, a formats.Answer) bool {
	switch {
	case a.Count == formats.NoWay:
		return len(a.Word) == 0
	case q.pairs != nil:
		return false
	case m.rules.WantsWord() && (a.Count != len(a.Word) || !m.reaches(q, a.Word)):
		return false
	}
	round := math.MaxInt
	for _, move := range m.moves.Moves() {
		round = min(round, 1+m.pars.Table().Par(move.After, m.moves.Solved()))
	}
	return a.Count == round || m.rules.AnyWord && a.Count > round && a.Count <= q.limit
}

// inverse returns the board that is as far from the solved one as the solved one is from b.
func inverse(p *board.Puzzle, b board.Board) board.Board {
	return formats.Renamed(p.Solved(), b, p.Solved())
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

// ParWithinSix returns the par for a program that tries six relabels at most.
func ParWithinSix(pairs relabel.Pairs) int {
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

// Suspects are the programs for a format that have one known mistake.
type Suspects struct {
	right    *model
	mistakes []*mistake
	models   []*model // one for each mistake
}

// NewSuspects returns the suspects for a format.
func NewSuspects(r *formats.Rules) *Suspects {
	s := &Suspects{right: newModel(r), mistakes: known(r)}
	for _, m := range s.mistakes {
		s.models = append(s.models, newModel(r, m))
	}
	return s
}

// Reproducing returns the causes that reproduce one answer, of those that one
// answer can show.
func (s *Suspects) Reproducing(o *Observation) []Cause {
	var causes []Cause
	for i, m := range s.mistakes {
		worthTrying := m.cause.definition().oneAnswerShows && (m.cost == 0 || len(o.answer.Word) > 0)
		if worthTrying && !slices.Contains(causes, m.cause) && s.models[i].fits(o) {
			causes = append(causes, m.cause)
		}
	}
	return causes
}

// Agreement returns the most answers, each to its case, that one program gives
// which has one mistake or none.
func (s *Suspects) Agreement(cases []*formats.Case, answers []formats.Answer) int {
	observed := make([]*Observation, min(len(cases), len(answers)))
	for i := range observed {
		observed[i] = Observe(cases[i], answers[i])
	}
	most := s.right.countFitting(observed)
	for _, m := range s.models {
		if most == len(observed) {
			break
		}
		most = max(most, m.countFitting(observed))
	}
	return most
}

func (m *model) countFitting(observed []*Observation) int {
	count := 0
	for _, o := range observed {
		if m.fits(o) {
			count++
		}
	}
	return count
}
