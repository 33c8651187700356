package judge

import (
	"magicboard/solver/fragment"
	"magicboard/solver/internal/formats"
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

// Input returns a whole input file that holds the given cases. It uses only
// their Start, Goal and Limit, and of those only what the format states. The
// error is an [*Error].
func (f Format) Input(cases ...Case) (string, error) {
	r, err := f.rules()
	if err != nil {
		return "", err
	}
	if err := r.CheckCount(len(cases)); err != nil {
		return "", publicError(err)
	}
	read := make([]formats.Case, len(cases))
	for i, c := range cases {
		read[i], err = r.NewCase(c.Start, c.Goal, c.Limit)
		if err != nil {
			return "", publicError(err)
		}
	}
	return r.Input(read), nil
}

func publicCase(r *formats.Rules, c *formats.Case, number int) Case {
	start, goal := string(c.From), string(c.To)
	if r.Board != nil {
		start, goal = c.Start.String(), c.Goal.String()
	}
	return Case{
		Number: number,
		Line:   c.Line,
		Start:  start,
		Goal:   goal,
		Limit:  c.Limit,
		Par:    r.Par(c),
		Input:  string(r.AppendCase(nil, c)),
		Answer: string(r.AppendAnswer(nil, r.Solve(c))),
		Link:   link(r, c, nil),
	}
}

// link returns the fragment that opens c in the page with the given moves made.
// It leaves out moves too many to fit, and is empty if c is too long to play.
func link(r *formats.Rules, c *formats.Case, moves []byte) string {
	if r.Board == nil {
		if len(c.From) > fragment.MaxDigits {
			return ""
		}
		return fragment.Game{Relabel: true, Start: string(c.From), Goal: string(c.To)}.String()
	}
	game := fragment.Board(r.Board, c.Start.String(), c.Goal.String())
	if c.Start == c.Goal {
		game.Start = c.Start.String() // a link with no board in it would name no case
	}
	if len(moves) > 0 {
		game.Moves = []string{string(moves)}
		if replay := game.String(); len(replay) <= fragment.MaxLength {
			return replay
		}
		game.Moves = nil
	}
	return game.String()
}
