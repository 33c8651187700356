package judge

import (
	"strconv"

	"magicboard/solver/board"
)

// A layout is how the files of one [Layout] are read and written.
type layout struct {
	read    func(*parser, *problem) error
	write   func(r *rules, dst []byte, p *problem) []byte
	count   presence // of the number of cases, above them
	closing string

	// likely reports whether such a file would usually begin like this. It only
	// chooses which fault to report in a file that fits no format.
	likely func(first opening) bool
}

type presence int

const (
	absent presence = iota
	tolerated
	required
)

var layouts = [...]layout{
	LimitsAndGoals: {(*parser).limitAndGoal, (*rules).appendLimitAndGoal, absent, "-1\n", opening.isNumber},
	OneGoal:        {(*parser).onlyBoard, (*rules).appendOneBoard, absent, "", opening.isBoard},
	BoardPairs:     {(*parser).boardPair, (*rules).appendBoardPair, tolerated, "", opening.isBoard},
	CountedBoards:  {(*parser).oneBoard, (*rules).appendOneBoard, required, "", opening.isNumber},
	StringPairs:    {(*parser).stringPair, (*rules).appendStringPair, absent, "", opening.isString},
}

func (r *rules) appendOpening(dst []byte, cases int) []byte {
	if r.layout.count == required {
		return append(strconv.AppendInt(dst, int64(cases), 10), '\n')
	}
	return dst
}

func (r *rules) appendCase(dst []byte, p *problem) []byte { return r.layout.write(r, dst, p) }

func (r *rules) appendClosing(dst []byte) []byte { return append(dst, r.layout.closing...) }

func (r *parser) limitAndGoal(p *problem) (err error) {
	column := r.line.column(r.at)
	if p.limit, err = r.number(BadLimit, true); err != nil {
		return err
	}
	if p.limit < 0 {
		return r.end()
	}
	if !r.more() || string(r.line.text[r.at:r.token().to]) == "-1" {
		return r.cutShort(&Error{Kind: NoGoal, Line: p.line, Column: column, Text: strconv.Itoa(p.limit)})
	}
	return r.oneBoard(p)
}

func (r *rules) appendLimitAndGoal(dst []byte, p *problem) []byte {
	dst = append(strconv.AppendInt(dst, int64(p.limit), 10), '\n')
	return r.appendTiles(dst, *r.given(p), r.puzzle.Cols())
}

func (r *parser) oneBoard(p *problem) (err error) {
	p.start, p.goal = r.puzzle.Solved(), r.puzzle.Solved()
	*r.given(p), err = r.spelledBoard()
	return err
}

func (r *parser) onlyBoard(p *problem) error {
	column := r.line.column(r.at)
	if err := r.oneBoard(p); err != nil {
		return err
	}
	// One tile too many casts doubt on the others, so they get no answer.
	if extra := r.digitsLeft(); extra > 0 {
		return &Error{Kind: TileCount, Line: p.line, Column: column, Got: r.tiles + extra, Want: r.tiles}
	}
	return nil
}

func (r *rules) appendOneBoard(dst []byte, p *problem) []byte {
	return r.appendTiles(dst, *r.given(p), r.tiles)
}

func (r *parser) boardPair(p *problem) (err error) {
	column := r.line.column(r.at)
	if p.start, err = r.spelledBoard(); err != nil {
		return err
	}
	if !r.more() {
		return r.cutShort(&Error{Kind: NoGoal, Line: p.line, Column: column})
	}
	p.goal, err = r.spelledBoard()
	return err
}

func (r *rules) appendBoardPair(dst []byte, p *problem) []byte {
	dst = append(append(dst, r.respell(p.start).String()...), '\n')
	return append(append(dst, r.respell(p.goal).String()...), '\n')
}

func (r *parser) stringPair(p *problem) (err error) {
	column := r.line.column(r.at)
	if p.to, err = r.digits(p.to[:0]); err != nil {
		return err
	}
	if !r.more() {
		return r.cutShort(&Error{Kind: NoSecondString, Line: p.line, Column: column})
	}
	column = r.line.column(r.at)
	if p.from, err = r.digits(p.from[:0]); err != nil {
		return err
	}
	if len(p.from) != len(p.to) {
		column += min(len(p.from), len(p.to))
		return &Error{Kind: UnequalLengths, Line: r.line.number, Column: column, Got: len(p.from), Want: len(p.to)}
	}
	return nil
}

func (*rules) appendStringPair(dst []byte, p *problem) []byte {
	dst = append(append(dst, p.to...), '\n')
	return append(append(dst, p.from...), '\n')
}

func (r *parser) spelledBoard() (board.Board, error) {
	b, err := r.board(r.tiles, r.puzzle.Cols())
	return r.respell(b), err
}

func (r *rules) appendTiles(dst []byte, b board.Board, perLine int) []byte {
	for i, tile := range []byte(r.respell(b).String()) {
		if dst = append(dst, tile, ' '); (i+1)%perLine == 0 {
			dst[len(dst)-1] = '\n'
		}
	}
	return dst
}
