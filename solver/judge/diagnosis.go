package judge

import (
	"math"
	"slices"
)

// Evidence is weighed in bits: n bits is a match that chance gives once in 2^n.
const (
	numberBits  = 2 // what a matched par, or -1, is worth
	proofBits   = 8 // what a cause needs, over its cost, to be more than a guess
	variantCost = 3 // of a mistake that is one of several alike
	pairCost    = 6 // of supposing two mistakes at once
)

// maxKept is how many answers a Diagnosis keeps. Later ones still count for
// and against the explanations that those allow.
const maxKept = 4096

// maxKeptWord bounds the memory for each. No search prints a longer word.
const maxKeptWord = 4096

// An observation is what a program printed for a question.
type observation struct {
	question
	answer
	right      bool
	absent     bool // there is no line, where the par is 0
	unreadable bool
	bits       float64 // set by a Diagnosis
}

// A Finding is a cause that a program's whole output bears out.
type Finding struct {
	Cause  Cause
	Format Format
	Guess  bool        // another explanation fits too, or the match could be chance
	Cases  int         // the answers that are not explained without it
	Moves  []OtherMove // for OtherMoves
}

// A Diagnosis says why a program is wrong. It tries every known mistake and
// every pair of them, and keeps those that would have printed all of the
// program's answers, the right ones too. It takes bounded memory.
// The zero Diagnosis is ready to use; it is not safe for concurrent use.
type Diagnosis struct {
	rules    *rules
	mistakes []*mistake

	kept     []*observation
	counted  map[string]bool // the wrong answers that have given their bits
	bits     float64
	wrong    int
	answered bool // some line was printed

	fitting []*explanation
	current bool // fitting takes in every answer
	batches int  // of Questions
}

// An explanation is a set of mistakes, with what speaks for each.
type explanation struct {
	model
	parts []part
}

type part struct {
	*mistake
	without model // the explanation's other mistakes
	cases   int
	bits    float64
}

// Add takes a [Checker]'s result as evidence. Give it every result, right or
// not, of any number of runs of one program. Results in another format than the
// first are ignored.
func (d *Diagnosis) Add(r Result) {
	if r.evidence == nil {
		return
	}
	if d.rules == nil {
		var err error
		if d.rules, err = newRules(r.Format); err != nil {
			return
		}
		d.mistakes, d.counted = d.rules.mistakes(), map[string]bool{}
	}
	if r.Format != d.rules.format {
		return
	}
	o := *r.evidence
	if len(o.word) > maxKeptWord {
		o.word, o.unreadable = nil, true
	}
	d.answered = d.answered || !o.absent
	if !o.right {
		d.wrong++
		d.weigh(&o, r.Input)
	}
	if len(d.kept) < maxKept {
		d.kept, d.current = append(d.kept, &o), false
		return
	}
	d.fitting = slices.DeleteFunc(d.explanations(), func(e *explanation) bool { return !e.take(&o) })
}

// weigh sets the bits of a wrong answer. A word, or the number for a case, counts once.
func (d *Diagnosis) weigh(o *observation, input string) {
	key := string(o.word)
	if key == "" {
		key = input
	}
	if key = key[:min(len(key), 256)]; len(d.counted) < maxKept && !d.counted[key] {
		d.counted[key] = true
		o.bits = d.rules.bitsOf(o)
		d.bits += o.bits
	}
}

func (r *rules) bitsOf(o *observation) float64 {
	if len(o.word) == 0 {
		return numberBits
	}
	boards := 0
	for _, count := range r.puzzle.Table().Counts() {
		boards += count
	}
	return min(float64(len(o.word))*math.Log2(float64(len(r.puzzle.Moves()))), math.Log2(float64(boards)))
}

// take reports whether e fits the answer, and credits the parts that it needs.
func (e *explanation) take(o *observation) bool {
	if !e.fits(o) {
		return false
	}
	for i := range e.parts {
		if p := &e.parts[i]; !o.right && !p.without.fits(o) {
			p.cases, p.bits = p.cases+1, p.bits+o.bits
			if p.cause == StartIsGoal && o.isTrivial() {
				p.bits += proofBits // the case is the mistake, and not a sign of it
			}
		}
	}
	return true
}

// explanations returns those that fit every answer.
func (d *Diagnosis) explanations() []*explanation {
	if d.current {
		return d.fitting
	}
	// Wrong answers and long words refute most, and words do so without a table.
	slices.SortStableFunc(d.kept, func(a, b *observation) int { return refutes(b) - refutes(a) })
	d.fitting, d.current = nil, true
	for i, first := range d.mistakes {
		d.try(first)
		for _, second := range d.mistakes[:i] {
			if canPair(first, second) {
				d.try(second, first)
			}
		}
	}
	if d.rules.wantsWord() && d.wrong > 0 {
		d.tryUnusualMoves()
	}
	return d.fitting
}

func refutes(o *observation) int {
	if o.right {
		return len(o.word)
	}
	return 4 * len(o.word)
}

func canPair(a, b *mistake) bool {
	bothOnLimit := a.cause+b.cause == LimitOffByOne && a.cause*b.cause == 0
	return a.cause != b.cause && !a.double && !b.double && !bothOnLimit
}

func (d *Diagnosis) try(mistakes ...*mistake) {
	e := &explanation{model: d.rules.model(mistakes...)}
	for i, m := range mistakes {
		e.parts = append(e.parts, part{mistake: m, without: d.rules.model(slices.Delete(slices.Clone(mistakes), i, i+1)...)})
	}
	for _, o := range d.kept {
		if !e.take(o) {
			return
		}
	}
	d.fitting = append(d.fitting, e)
}

// tryUnusualMoves works out one move from the words, with or without one other
// mistake; then two moves, if no one mistake explains them; and last, all.
func (d *Diagnosis) tryUnusualMoves() {
	letters, words := d.rules.letters(), shortestWords(d.kept)
	alone, paired, two, all := maxSearchWork, maxSearchWork, maxSearchWork, maxSearchWork
	for i := range letters {
		plain := d.unusualMoves(words, letters[i:i+1], &alone)
		d.tryEach(plain)
		for _, other := range d.mistakes {
			switch other.cause {
			case StartIsGoal, LimitOffByOne, MoveOrder: // these leave words true to their cases
				d.tryEach(plain, other)
			case Backwards, WrongSide, NotInverted, TileOrder, WordReversed:
				d.tryEach(d.unusualMoves(words, letters[i:i+1], &paired, other), other)
			}
		}
	}
	if leaders := d.leaders(); len(leaders) > 0 && leaders[0].size() == 1 {
		return
	}
	for i := range letters {
		for j := range i {
			d.tryEach(d.unusualMoves(words, letters[j:j+1]+letters[i:i+1], &two))
		}
	}
	if len(d.leaders()) == 0 && len(letters) > 2 {
		d.tryEach(d.unusualMoves(words, letters, &all))
	}
}

func (d *Diagnosis) unusualMoves(words []*observation, letters string, work *int, others ...*mistake) []*mistake {
	if d.bits < d.rules.costOfMoves(len(letters)) {
		return nil
	}
	return slices.DeleteFunc(inferMoves(d.rules.model(others...), letters, words, work), func(m *mistake) bool {
		return slices.ContainsFunc(d.mistakes, func(usual *mistake) bool { return usual.moves != nil && usual.moves.Name() == m.moves.Name() })
	})
}

func (d *Diagnosis) tryEach(mistakes []*mistake, with ...*mistake) {
	for _, m := range mistakes {
		d.try(append(with, m)...)
	}
}

func (e *explanation) size() int {
	if e.parts[0].double {
		return 2
	}
	return len(e.parts)
}

func (e *explanation) cost() float64 {
	cost := float64((e.size() - 1) * pairCost)
	for _, p := range e.parts {
		cost += p.cost
	}
	return cost
}

// shortfall returns the bits that a part still needs to rule out chance.
func (d *Diagnosis) shortfall(e *explanation, p part) float64 {
	short := p.cost + proofBits - p.bits
	if e.size() > 1 {
		short = max(short, e.cost()+proofBits-d.bits)
	}
	return short
}

// leaders returns the smallest of the fitting explanations whose every part has
// earned a mention.
func (d *Diagnosis) leaders() (leaders []*explanation) {
	for size := 1; size <= 2 && leaders == nil; size++ {
		for _, e := range d.fitting {
			idle := slices.ContainsFunc(e.parts, func(p part) bool { return p.cases == 0 || p.bits < p.cost })
			if e.size() == size && !idle && d.bits >= e.cost() {
				leaders = append(leaders, e)
			}
		}
	}
	return leaders
}

// has reports whether e holds the same mistake, as far as a finding tells.
func (e *explanation) has(m *mistake) bool {
	return slices.ContainsFunc(e.parts, func(p part) bool {
		return p.cause == m.cause && (m.moves == nil || p.moves.Name() == m.moves.Name())
	})
}

// Findings returns the causes of the simplest explanations that fit, those that
// are not guesses first, and each cause once. A cause is a guess unless every
// explanation that fits has it, and chance is ruled out. There are none if every
// answer is right, or if no known mistakes account for all that are wrong.
func (d *Diagnosis) Findings() []Finding {
	if d.wrong == 0 {
		return nil
	}
	d.explanations()
	var sure, guesses []Finding
	leaders := d.leaders()
	for _, cause := range Causes() {
		var found []Finding
		for _, e := range leaders {
			for _, p := range e.parts {
				if p.cause == cause {
					found = append(found, d.finding(e, p))
				}
			}
		}
		if at := slices.IndexFunc(found, func(f Finding) bool { return !f.Guess }); at >= 0 {
			sure = append(sure, found[at])
		} else if found != nil {
			guesses = append(guesses, found[0])
		}
	}
	return append(sure, guesses...)
}

func (d *Diagnosis) finding(e *explanation, p part) Finding {
	f := Finding{Cause: p.cause, Format: d.rules.format, Cases: p.cases}
	f.Guess = !d.answered || d.shortfall(e, p) > 0 ||
		slices.ContainsFunc(d.fitting, func(rival *explanation) bool { return !rival.has(p.mistake) })
	if p.moves != nil {
		f.Moves = d.rules.otherMoves(p.moves)
		// Changing every move can mimic several other mistakes made together.
		f.Guess = f.Guess || len(f.Moves) > 2
	}
	return f
}
