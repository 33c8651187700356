package judge

import (
	"strconv"

	"magicboard/solver/relabel"
)

// A Case is one question of an input, with our answer.
type Case struct {
	Number int // counted from 1
	Line   int // of the input, where the case begins

	// Start and Goal are boards spelled row by row, or relabel strings, whatever
	// the format's own order and direction.
	Start, Goal string
	Limit       int // the most moves allowed, where [Spec.AnyWord] is set
	Par         int // -1 if no word reaches the goal

	Input  string // the case's lines, in the judge's own layout
	Answer string // the lines that the judge expects
	Link   string // the fragment, from "#", that opens the case in the page; empty if it is too long to play
}

func (r *rules) describe(p *problem, number int) Case {
	c := Case{
		Number: number,
		Line:   p.line,
		Start:  string(p.from),
		Goal:   string(p.to),
		Limit:  p.limit,
		Par:    r.par(p),
		Input:  string(r.appendCase(nil, p)),
		Answer: string(r.appendAnswer(nil, r.solve(p))),
		Link:   r.link(p, nil),
	}
	if r.puzzle != nil {
		c.Start, c.Goal = p.start.String(), p.goal.String()
	}
	return c
}

// Input returns a whole input file that holds the given cases. It uses only
// their Start, Goal and Limit, and of those only what the format states. The
// error is an [*Error].
func (f Format) Input(cases ...Case) (string, error) {
	r, err := newRules(f)
	if err != nil {
		return "", err
	}
	if err := r.checkCaseCount(len(cases)); err != nil {
		return "", err
	}
	text := r.appendOpening(nil, len(cases))
	for _, c := range cases {
		p, err := r.problemOf(c)
		if err != nil {
			return "", err
		}
		text = r.appendCase(text, &p)
	}
	return string(r.appendClosing(text)), nil
}

func (r *rules) checkCaseCount(cases int) error {
	most := maxNumber
	if r.OneCase {
		most = 1
	}
	if cases < 0 || cases > most || r.OneCase && cases == 0 {
		return &Error{Kind: CaseCount, Text: string(r.format.Base()), Got: cases, Want: most}
	}
	return nil
}

func (r *rules) problemOf(c Case) (p problem, err error) {
	if r.puzzle == nil {
		start, err := ReadDigits(c.Start)
		if err != nil {
			return p, err
		}
		goal, err := ReadDigits(c.Goal)
		if err != nil {
			return p, err
		}
		if _, err := relabel.Count(start, goal); err != nil {
			return p, &Error{Kind: UnequalLengths, Got: len(start), Want: len(goal)}
		}
		return problem{from: []byte(start), to: []byte(goal)}, nil
	}
	if p.limit = c.Limit; r.Layout == LimitsAndGoals && c.Limit < 0 {
		return p, &Error{Kind: BadLimit, Text: strconv.Itoa(c.Limit)}
	}
	if r.Direction != FromSolved {
		p.start, err = ReadBoard(c.Start, r.tiles)
	}
	if r.Direction != ToSolved && err == nil {
		p.goal, err = ReadBoard(c.Goal, r.tiles)
	}
	return p, err
}
