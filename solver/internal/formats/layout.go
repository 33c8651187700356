package formats

import (
	"strconv"

	"magicboard/solver/board"
	"magicboard/solver/internal/reading"
)

// A layout is how the cases of one Layout are read and written.
type layout struct {
	read  func(*parser, *Case) error
	write func(r *Rules, dst []byte, c *Case) []byte

	// likely reports whether such a file would usually begin like this. It only
	// chooses which fault to report in a file that fits no format.
	likely func(first *reading.Line, tiles int) bool
}

var layouts = [...]layout{
	LimitsAndGoals: {(*parser).limitAndGoal, (*Rules).appendLimitAndGoal, looksLikeNumber},
	OneGoal:        {(*parser).onlyBoard, (*Rules).appendOneBoard, looksLikeBoard},
	BoardPairs:     {(*parser).boardPair, (*Rules).appendBoardPair, looksLikeBoard},
	CountedBoards:  {(*parser).oneBoard, (*Rules).appendOneBoard, looksLikeNumber},
	StringPairs:    {(*parser).stringPair, (*Rules).appendStringPair, looksLikeString},
}

// Input returns a whole file that holds the cases.
func (r *Rules) Input(cases []Case) string {
	text := r.AppendOpening(nil, len(cases))
	for i := range cases {
		text = r.AppendCase(text, &cases[i])
	}
	return string(r.AppendClosing(text))
}

// CheckCount returns an error unless a file can hold so many cases.
func (r *Rules) CheckCount(cases int) error {
	least, most := 0, reading.MaxNumber
	if r.OneCase() {
		least, most = 1, 1
	}
	if cases < least || cases > most {
		return &reading.Error{Kind: reading.CaseCount, Text: r.Base(), Got: cases, Want: most}
	}
	return nil
}

// AppendOpening appends what comes before the given number of cases.
func (r *Rules) AppendOpening(dst []byte, cases int) []byte {
	if r.Layout == CountedBoards {
		return appendNumber(dst, cases)
	}
	return dst
}

// AppendCase appends a case's lines, in the judge's own layout.
func (r *Rules) AppendCase(dst []byte, c *Case) []byte { return layouts[r.Layout].write(r, dst, c) }

// AppendClosing appends what comes after the last case.
func (r *Rules) AppendClosing(dst []byte) []byte {
	if r.Layout == LimitsAndGoals {
		return appendNumber(dst, -1)
	}
	return dst
}

func (p *parser) limitAndGoal(c *Case) error {
	if p.Take("-1") {
		p.closed = true
		return p.end()
	}
	limit, err := p.number(reading.BadLimit)
	if err != nil {
		return err
	}
	if !p.More() || p.Take("-1") {
		return p.CutShort(p.caseFault(reading.NoGoal, strconv.Itoa(limit)))
	}
	c.Limit = limit
	return p.oneBoard(c)
}

func (r *Rules) appendLimitAndGoal(dst []byte, c *Case) []byte {
	dst = appendNumber(dst, c.Limit)
	return r.appendTiles(dst, *r.given(c), r.Board.Cols())
}

func (p *parser) oneBoard(c *Case) error {
	b, err := p.board()
	c.Start, c.Goal = p.rules.Board.Solved(), p.rules.Board.Solved()
	*p.rules.given(c) = b
	return err
}

func (p *parser) onlyBoard(c *Case) error {
	if err := p.oneBoard(c); err != nil {
		return err
	}
	// One tile too many casts doubt on the others, so they get no answer.
	if extra := p.DigitsLeft(); extra > 0 {
		err := p.caseFault(reading.TileCount, "")
		err.Got, err.Want = p.rules.Tiles+extra, p.rules.Tiles
		return err
	}
	return nil
}

func (r *Rules) appendOneBoard(dst []byte, c *Case) []byte {
	return r.appendTiles(dst, *r.given(c), r.Tiles)
}

// given returns the board of c that is written, in a layout with one to a case.
func (r *Rules) given(c *Case) *board.Board {
	if r.Direction == ToSolved {
		return &c.Start
	}
	return &c.Goal
}

func (p *parser) boardPair(c *Case) (err error) {
	c.Start, err = p.board()
	if err != nil {
		return err
	}
	if !p.More() {
		return p.CutShort(p.caseFault(reading.NoGoal, ""))
	}
	c.Goal, err = p.board()
	return err
}

func (r *Rules) appendBoardPair(dst []byte, c *Case) []byte {
	dst = appendLine(dst, r.respell(c.Start).String())
	return appendLine(dst, r.respell(c.Goal).String())
}

func (p *parser) stringPair(c *Case) (err error) {
	c.To, err = p.AppendDigits(c.To[:0])
	if err != nil {
		return err
	}
	if !p.More() {
		return p.CutShort(p.caseFault(reading.NoSecondString, ""))
	}
	line, column := p.Place()
	c.From, err = p.AppendDigits(c.From[:0])
	if err != nil {
		return err
	}
	if len(c.From) != len(c.To) {
		column += min(len(c.From), len(c.To))
		return &reading.Error{Kind: reading.UnequalLengths, Line: line, Column: column, Got: len(c.From), Want: len(c.To)}
	}
	return nil
}

func (*Rules) appendStringPair(dst []byte, c *Case) []byte {
	dst = appendLine(dst, c.To)
	return appendLine(dst, c.From)
}

func (r *Rules) appendTiles(dst []byte, b board.Board, perLine int) []byte {
	for i, tile := range []byte(r.respell(b).String()) {
		gap := byte(' ')
		if (i+1)%perLine == 0 {
			gap = '\n'
		}
		dst = append(dst, tile, gap)
	}
	return dst
}

func appendNumber(dst []byte, number int) []byte { return appendLine(dst, strconv.Itoa(number)) }

func appendLine[Text string | []byte](dst []byte, text Text) []byte {
	dst = append(dst, text...)
	return append(dst, '\n')
}
