package judge

import (
	"slices"

	"magicboard/solver/board"
)

const (
	maxBatches   = 4
	maxQuestions = 12 // in a batch
	fewAnswers   = 12 // too few to work a program's moves out from
)

// Questions returns a few more cases, whose answers would tell the explanations
// that fit apart or rule out chance. Run the program on them (see
// [Format.Input]), add the results and ask again. It returns none when there is
// nothing more to learn, and after four batches. Of the options it heeds Seed
// and MaxLimit. The cheapest cases that serve are chosen.
func (d *Diagnosis) Questions(options Options) (cases []Case) {
	if d.wrong == 0 || d.batches == maxBatches {
		return nil
	}
	d.batches++
	doubts := d.doubts()
	general := 0
	if len(d.leaders()) == 0 && d.rules.puzzle != nil && (len(d.fitting) > 0 || d.rules.wantsWord() && len(d.kept) < 2*fewAnswers) {
		general = fewAnswers
	}
	if len(doubts) == 0 && general == 0 {
		return nil
	}
	var asked []question
	for _, p := range d.rules.samples(options, d.batches) {
		q := d.rules.questionOf(&p)
		if slices.ContainsFunc(asked, q.equals) || slices.ContainsFunc(d.kept, func(o *observation) bool { return q.equals(o.question) }) {
			continue
		}
		useful := false
		doubts = slices.DeleteFunc(doubts, func(doubt *doubt) bool {
			useful = doubt.lessen(q) || useful
			return doubt.bits <= 0
		})
		if par := d.rules.par(&p); general > 0 && par >= min(2+len(cases)/2, d.rules.puzzle.MaxPar()) && d.rules.solve(&p).count == par {
			useful, general = true, general-1
		}
		if useful {
			asked, cases = append(asked, q), append(cases, d.rules.describe(&p, len(cases)+1))
		}
		if len(cases) == maxQuestions {
			break
		}
	}
	return cases
}

func (q question) equals(other question) bool {
	return q == other || q.pairs != nil && *q.pairs == *other.pairs
}

// A doubt is a model that has to be told from another, by so many bits.
type doubt struct {
	leader, rival *model
	bits          float64
}

// doubts returns what stands between each guess and a finding.
func (d *Diagnosis) doubts() (doubts []*doubt) {
	fitting := d.explanations()
	for _, e := range d.leaders() {
		for i, p := range e.parts {
			if p.cause == 0 {
				continue
			}
			if short := d.shortfall(e, p); short > 0 {
				doubts = append(doubts, &doubt{&e.model, &e.parts[i].without, short})
			}
			for _, rival := range fitting {
				if !rival.has(p.mistake) {
					doubts = append(doubts, &doubt{&e.model, &rival.model, 1})
				}
			}
		}
	}
	if !d.answered {
		right := d.rules.model()
		silent := right
		silent.depth = -1
		doubts = append(doubts, &doubt{&right, &silent, 1})
	}
	return doubts
}

// lessen reports whether the two models differ on q, and takes off what that shows.
func (d *doubt) lessen(q question) bool {
	o := d.leader.predict(q)
	if d.rival.fits(o) && d.leader.fits(d.rival.predict(q)) {
		return false
	}
	d.bits -= max(d.leader.bitsOf(o), 1)
	return true
}

// samples returns cases of every kind, the least par first. Each batch has others.
func (r *rules) samples(options Options, batch int) (samples []problem) {
	if r.puzzle == nil {
		return r.generated(options.Seed + uint64(batch)<<8)
	}
	const perPar = 24
	maxLimit := r.maxLimit()
	if options.MaxLimit > 0 {
		maxLimit = min(maxLimit, options.MaxLimit)
	}
	random, table, solved := random{options.Seed + uint64(batch)}, r.puzzle.Table(), r.puzzle.Solved()
	counts := table.Counts()
	pick := func(par int) board.Board { return table.At(par, random.below(counts[par])) }
	for par := range min(len(counts), maxTriedPar+1) {
		for i := range perPar {
			p := problem{start: solved, goal: pick(par), limit: r.MaxMoves}
			switch {
			case r.Direction == ToSolved:
				p.start = rearranged(solved, p.goal, solved)
				p.goal = solved
			case r.Direction == FirstToSecond:
				p.start = pick(random.below(len(counts)))
				p.goal = rearranged(p.start, solved, p.goal)
			case r.Layout == LimitsAndGoals:
				limits := [...]int{par, par - 1, par + 1, par - 2, par + 2, maxLimit}
				if p.limit = limits[i%len(limits)]; p.limit < 0 || p.limit > maxLimit {
					continue
				}
			}
			samples = append(samples, p)
		}
	}
	return samples
}

// generated returns the cases of a few small generated files.
func (r *rules) generated(seed uint64) (samples []problem) {
	for file := range uint64(4) {
		input, err := Generate(r.format, Options{Seed: seed + file, Cases: 16})
		if err != nil {
			break
		}
		for reader := NewReader(input, r.format); reader.Next(); {
			samples = append(samples, reader.problem.clone())
		}
	}
	return samples
}
