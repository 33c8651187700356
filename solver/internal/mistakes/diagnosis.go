package mistakes

// An explanation is one mistake or two. It fits if a program with just those
// mistakes could have printed every answer, right and wrong. A cause is sure if
// every explanation that fits has it, and chance is ruled out.
//
// Evidence is weighed in bits: n bits is a match that chance gives once in 2^n. A
// matched word of n moves out of m is worth n log2 m, and a repeat is worth nothing.
// Each mistake has a cost, below which it is not listed even as a guess.

import (
	"math"
	"slices"

	"magicboard/solver/internal/formats"
)

const (
	numberBits  = 2 // what a matched par, or -1, is worth
	proofBits   = 8 // what a cause needs, over its cost, to be more than a guess
	variantCost = 3 // of a mistake that is one of several alike
	pairCost    = 6 // of supposing two mistakes at once
)

const (
	// maxKept is how many answers a Diagnosis keeps. Later ones still count for
	// and against the explanations that those allow.
	maxKept = 4096
	// maxKeptWord bounds the memory for each. No search prints a longer word.
	maxKeptWord = 4096
	// maxKey is how much of an answer or a case tells it from a repeat.
	maxKey = 256
)

// A Finding has the fields of judge.Finding, where they are documented.
type Finding struct {
	Cause Cause
	Guess bool
	Cases int
	Moves []OtherMove
}

// A Diagnosis says why a program is wrong. It takes bounded memory.
type Diagnosis struct {
	rules    *formats.Rules
	mistakes []*mistake

	kept     []*Observation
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
	model *model
	parts []part
}

type part struct {
	*mistake
	without *model // the explanation's other mistakes
	cases   int
	bits    float64
}

// NewDiagnosis returns a Diagnosis of a program for the format.
func NewDiagnosis(r *formats.Rules) *Diagnosis {
	return &Diagnosis{rules: r, mistakes: append(known(r), lookAlikes(r)...), counted: map[string]bool{}}
}

// Add takes an answer, right or not, as evidence. The case's text tells a repeat.
func (d *Diagnosis) Add(o Observation, input string) {
	if len(o.answer.Word) > maxKeptWord {
		o.answer.Word = nil
		o.Unreadable = true
	}
	d.answered = d.answered || !o.Absent
	if !o.Right {
		d.wrong++
		d.weigh(&o, input)
	}
	if len(d.kept) < maxKept {
		d.kept = append(d.kept, &o)
		d.current = false
		return
	}
	d.explain()
	d.fitting = slices.DeleteFunc(d.fitting, func(e *explanation) bool { return !e.take(&o) })
}

// weigh sets the bits of a wrong answer. A word, or the number for a case, counts once.
func (d *Diagnosis) weigh(o *Observation, input string) {
	key := string(o.answer.Word)
	if key == "" {
		key = input
	}
	key = key[:min(len(key), maxKey)]
	if len(d.counted) < maxKept && !d.counted[key] {
		d.counted[key] = true
		o.bits = bitsOf(d.rules, o.answer)
		d.bits += o.bits
	}
}

func bitsOf(r *formats.Rules, a formats.Answer) float64 {
	if len(a.Word) == 0 {
		return numberBits
	}
	boards := 0
	for _, count := range r.Board.Table().Counts() {
		boards += count
	}
	perMove := math.Log2(float64(len(r.Letters())))
	return min(float64(len(a.Word))*perMove, math.Log2(float64(boards)))
}

// take reports whether e fits the answer, and credits the parts that it needs.
func (e *explanation) take(o *Observation) bool {
	if !e.model.fits(o) {
		return false
	}
	for i := range e.parts {
		p := &e.parts[i]
		if o.Right || p.without.fits(o) {
			continue
		}
		p.cases++
		p.bits += o.bits
		if e.model.skipsStart && !p.without.skipsStart && o.question.isTrivial() {
			p.bits += proofBits // the case is the mistake, and not a sign of it
		}
	}
	return true
}

// explain brings the explanations that fit every answer up to date.
func (d *Diagnosis) explain() {
	if d.current {
		return
	}
	d.fitting, d.current = nil, true
	slices.SortStableFunc(d.kept, func(a, b *Observation) int { return refutes(b) - refutes(a) })
	for i, first := range d.mistakes {
		d.try(first)
		for _, second := range d.mistakes[:i] {
			if canPair(first, second) {
				d.try(second, first)
			}
		}
	}
	if d.rules.WantsWord() && d.wrong > 0 {
		d.tryUnusualMoves()
	}
}

// refutes ranks the answers to try first. Wrong ones and long words refute most,
// and words do so without a table.
func refutes(o *Observation) int {
	if o.Right {
		return len(o.answer.Word)
	}
	return 4 * len(o.answer.Word)
}

func canPair(a, b *mistake) bool {
	return a.cause != b.cause && !a.double && !b.double && !(a.onLimit && b.onLimit)
}

// try adds the explanation that is made of the mistakes, if it fits.
func (d *Diagnosis) try(mistakes ...*mistake) {
	e := &explanation{model: newModel(d.rules, mistakes...)}
	for i, m := range mistakes {
		others := slices.Concat(mistakes[:i], mistakes[i+1:])
		e.parts = append(e.parts, part{mistake: m, without: newModel(d.rules, others...)})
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
// Each kind of search has a budget of its own.
func (d *Diagnosis) tryUnusualMoves() {
	letters, words := d.rules.Letters(), shortestWords(d.kept)
	aloneWork, pairedWork := maxSearchWork, maxSearchWork
	for i := range letters {
		letter := letters[i : i+1]
		alone := d.unusualMoves(words, letter, &aloneWork)
		d.tryEach(alone)
		for _, other := range d.mistakes {
			switch {
			case other.cause == 0 || other.moves != nil:
			case other.cause.definition().keepsWords:
				d.tryEach(alone, other)
			default:
				d.tryEach(d.unusualMoves(words, letter, &pairedWork, other), other)
			}
		}
	}
	if leaders := d.leaders(); len(leaders) > 0 && leaders[0].size() == 1 {
		return
	}
	twoWork, allWork := maxSearchWork, maxSearchWork
	for i := range letters {
		for j := range i {
			d.tryEach(d.unusualMoves(words, letters[j:j+1]+letters[i:i+1], &twoWork))
		}
	}
	if len(d.leaders()) == 0 && len(letters) > 2 {
		d.tryEach(d.unusualMoves(words, letters, &allWork))
	}
}

// unusualMoves is inferMoves, less the moves that are tried anyway.
func (d *Diagnosis) unusualMoves(words []*Observation, letters string, work *int, others ...*mistake) []*mistake {
	if d.bits < costOfMoves(d.rules, len(letters)) {
		return nil
	}
	inferred := inferMoves(newModel(d.rules, others...), letters, words, work)
	return slices.DeleteFunc(inferred, func(m *mistake) bool { return slices.ContainsFunc(d.mistakes, m.isLike) })
}

func (d *Diagnosis) tryEach(mistakes []*mistake, with ...*mistake) {
	for _, m := range mistakes {
		d.try(append(with, m)...)
	}
}

// isLike reports whether two mistakes are the same, as far as a finding tells.
func (m *mistake) isLike(other *mistake) bool {
	return m.cause == other.cause && m.moves.Name() == other.moves.Name()
}

func (e *explanation) has(m *mistake) bool {
	return slices.ContainsFunc(e.parts, func(p part) bool { return p.isLike(m) })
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
func (d *Diagnosis) leaders() []*explanation {
	var leaders []*explanation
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

// Findings returns the causes of the simplest explanations that fit, those that
// are not guesses first, and each cause once.
func (d *Diagnosis) Findings() []Finding {
	if d.wrong == 0 {
		return nil
	}
	d.explain()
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
	f := Finding{Cause: p.cause, Cases: p.cases}
	if p.moves != nil {
		f.Moves = otherMoves(d.rules.Board, p.moves)
	}
	hasRival := slices.ContainsFunc(d.fitting, func(rival *explanation) bool { return !rival.has(p.mistake) })
	// Changing every move can mimic several other mistakes made together.
	f.Guess = !d.answered || hasRival || d.shortfall(e, p) > 0 || len(f.Moves) > 2
	return f
}
