package mistakes

import (
	"slices"

	"magicboard/solver/internal/formats"
)

const (
	maxBatches   = 4
	maxQuestions = 12 // in a batch
	fewAnswers   = 12 // too few to work a program's moves out from
)

// Questions returns a few more cases, whose answers would tell the explanations
// that fit apart or rule out chance. It returns none when there is nothing more to
// learn, and after four batches. It takes the first that serve of the samples for
// a batch, which is counted from 1.
func (d *Diagnosis) Questions(samples func(batch int) []formats.Case) []formats.Case {
	if d.wrong == 0 || d.batches == maxBatches {
		return nil
	}
	d.batches++
	d.explain()
	doubts, general := d.doubts(), d.generalQuestions()
	if len(doubts) == 0 && general == 0 {
		return nil
	}
	var cases []formats.Case
	var asked []question
	for _, o := range d.kept {
		asked = append(asked, o.question)
	}
	for _, c := range samples(d.batches) {
		q := questionOf(&c)
		if slices.ContainsFunc(asked, q.equals) {
			continue
		}
		useful := false
		for _, doubt := range doubts {
			useful = doubt.lessen(q) || useful
		}
		// General questions grow longer as the batch fills.
		if general > 0 && d.hasWordOfAtLeast(&c, 2+len(cases)/2) {
			useful = true
			general--
		}
		if useful {
			asked = append(asked, q)
			cases = append(cases, c)
		}
		if len(cases) == maxQuestions {
			break
		}
	}
	return cases
}

// generalQuestions returns how many cases to ask for no particular doubt, which is
// worth doing when no explanation has earned a mention yet, and one still might.
func (d *Diagnosis) generalQuestions() int {
	mightLearnMoves := d.rules.WantsWord() && len(d.kept) < 2*fewAnswers
	if d.rules.Board != nil && len(d.leaders()) == 0 && (len(d.fitting) > 0 || mightLearnMoves) {
		return fewAnswers
	}
	return 0
}

// hasWordOfAtLeast reports whether c is answered with so many moves, or with as
// many as the board allows.
func (d *Diagnosis) hasWordOfAtLeast(c *formats.Case, moves int) bool {
	return d.rules.Solve(c).Count >= min(moves, d.rules.Board.MaxPar())
}

// A doubt is a model that has to be told from another, by so many bits.
type doubt struct {
	leader, rival *model
	bits          float64
}

// doubts returns what stands between each guess and a finding.
func (d *Diagnosis) doubts() []*doubt {
	var doubts []*doubt
	for _, e := range d.leaders() {
		for _, p := range e.parts {
			if p.cause == 0 {
				continue
			}
			if short := d.shortfall(e, p); short > 0 {
				doubts = append(doubts, &doubt{e.model, p.without, short})
			}
			for _, rival := range d.fitting {
				if !rival.has(p.mistake) {
					doubts = append(doubts, &doubt{e.model, rival.model, 1})
				}
			}
		}
	}
	if !d.answered {
		silent := newModel(d.rules)
		silent.depth = -1
		doubts = append(doubts, &doubt{newModel(d.rules), silent, 1})
	}
	return doubts
}

// lessen reports whether the doubt remains and its models differ on q, and takes
// off what that shows.
func (d *doubt) lessen(q question) bool {
	if d.bits <= 0 {
		return false
	}
	o := d.leader.predict(q)
	if d.rival.fits(o) && d.leader.fits(d.rival.predict(q)) {
		return false
	}
	d.bits -= max(bitsOf(d.leader.rules, o.answer), 1)
	return true
}
