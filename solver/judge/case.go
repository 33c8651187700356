package judge

import (
	"strconv"

	"magicboard/solver/board"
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
	Par         int

	Input  string // the case's lines, in the judge's own layout
	Answer string // the lines that the judge expects
	Link   string // the fragment, from "#", that opens the case in the page; empty if it is too long to play
}

func (d *desk) describe(p *problem, number int) Case {
	c := Case{
		Number: number,
		Line:   p.line,
		Start:  string(p.from),
		Goal:   string(p.to),
		Limit:  p.limit,
		Par:    d.par(p),
		Input:  string(d.appendCase(nil, p)),
		Answer: string(d.appendAnswer(nil, d.solve(p))),
		Link:   d.link(p, nil),
	}
	if d.puzzle != nil {
		c.Start, c.Goal = p.start.String(), p.goal.String()
	}
	return c
}

// Input returns a whole input file that holds the given cases. It uses only
// their Start, Goal and Limit, and of those only what the format states. The
// error is an [*Error].
func (f Format) Input(cases ...Case) (string, error) {
	r, err := f.rules()
	if err != nil {
		return "", err
	}
	if err := r.checkCaseCount(len(cases)); err != nil {
		return "", err
	}
	d := newDesk(r)
	text := r.appendOpening(nil, len(cases))
	for _, c := range cases {
		p, err := d.problemOf(c)
		if err != nil {
			return "", err
		}
		text = d.appendCase(text, &p)
	}
	return string(r.appendClosing(text)), nil
}

func (r *rules) checkCaseCount(cases int) error {
	most := maxNumber
	if r.OneCase {
		most = 1
	}
	if cases < 0 || cases > most || r.OneCase && cases == 0 {
		return &Error{Kind: CaseCount, Text: string(r.format), Got: cases, Want: most}
	}
	return nil
}

func (d *desk) problemOf(c Case) (p problem, err error) {
	if d.puzzle == nil {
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
	if p.limit = c.Limit; d.shape == limitsAndGoals && c.Limit < 0 {
		return p, &Error{Kind: BadLimit, Text: strconv.Itoa(c.Limit)}
	}
	if d.Direction != FromSolved {
		p.start, err = ReadBoard(c.Start, boardTiles)
	}
	if d.Direction != ToSolved && err == nil {
		p.goal, err = ReadBoard(c.Goal, boardTiles)
	}
	return p, err
}

func (r *rules) appendOpening(dst []byte, cases int) []byte {
	if r.shape == countedBoards {
		return append(strconv.AppendInt(dst, int64(cases), 10), '\n')
	}
	return dst
}

func (r *rules) appendClosing(dst []byte) []byte {
	if r.shape == limitsAndGoals {
		return append(dst, "-1\n"...)
	}
	return dst
}

func (d *desk) appendCase(dst []byte, p *problem) []byte {
	switch d.shape {
	case limitsAndGoals:
		dst = append(strconv.AppendInt(dst, int64(p.limit), 10), '\n')
		return d.appendTiles(dst, p.goal, rowTiles)
	case oneGoal:
		return d.appendTiles(dst, p.goal, boardTiles)
	case countedBoards:
		return d.appendTiles(dst, p.start, boardTiles)
	case boardPairs:
		dst = append(append(dst, d.respell(p.start).String()...), '\n')
		return append(append(dst, d.respell(p.goal).String()...), '\n')
	}
	dst = append(append(dst, p.to...), '\n')
	return append(append(dst, p.from...), '\n')
}

func (d *desk) appendTiles(dst []byte, b board.Board, perLine int) []byte {
	for i, tile := range []byte(d.respell(b).String()) {
		if dst = append(dst, tile, ' '); (i+1)%perLine == 0 {
			dst[len(dst)-1] = '\n'
		}
	}
	return dst
}
