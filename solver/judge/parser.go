package judge

import (
	"io"
	"strconv"

	"magicboard/solver/board"
)

// A problem is one case, freed from its format's spelling and direction.
type problem struct {
	line        int
	limit       int         // the most moves allowed; only where any word will do
	start, goal board.Board // row by row
	from, to    []byte      // the start and the goal of a relabel puzzle
}

// A parser reads the cases of one format.
type parser struct {
	scanner
	*desk
	stopAtEnd bool
	cases     int // read so far
	promised  int // by a countedBoards input
	countLine int
}

func newParser(t *tape, r *rules) parser { return parser{scanner: scanner{tape: t}, desk: newDesk(r)} }

// next reads a case into p, reusing its strings. It returns io.EOF after the last.
func (r *parser) next(p *problem) error {
	if r.shape == countedBoards && r.countLine == 0 && r.more() {
		var err error
		r.countLine = r.line.number
		if r.promised, err = r.number(BadCount, false); err != nil {
			return err
		}
	}
	if r.shape == oneGoal && r.cases == 1 || r.countLine > 0 && r.cases == r.promised {
		return r.end()
	}
	if !r.more() {
		return r.cutShort(r.exhausted())
	}
	p.line = r.line.number
	var err error
	switch r.shape {
	case limitsAndGoals:
		err = r.limitAndGoal(p)
	case oneGoal:
		err = r.onlyGoal(p)
	case boardPairs:
		err = r.boardPair(p)
	case countedBoards:
		p.start, err = r.spelledBoard()
		p.goal = r.puzzle.Solved()
	case stringPairs:
		err = r.stringPair(p)
	}
	if err == nil {
		r.cases++
	}
	return err
}

// exhausted says what it means for the input to end between cases.
func (r *parser) exhausted() error {
	switch {
	case r.countLine > 0:
		return &Error{Kind: MissingCases, Line: r.countLine, Column: 1, Got: r.cases, Want: r.promised}
	case r.lines == 0 && (r.tape.headings > 0 || r.shape == oneGoal || r.shape == countedBoards):
		return &Error{Kind: Empty, Got: r.tape.headings}
	}
	return io.EOF
}

// end makes sure that nothing follows the format's own end.
func (r *parser) end() error {
	if r.stopAtEnd && !r.moreOnLine() {
		return io.EOF
	}
	if !r.more() {
		return r.cutShort(io.EOF)
	}
	err := token{r.line, r.at, len(r.line.text)}.fault(ExtraData)
	err.Got = r.cases
	return err
}

func (r *parser) spelledBoard() (board.Board, error) {
	b, err := r.board()
	return r.respell(b), err
}

func (r *parser) limitAndGoal(p *problem) (err error) {
	column := r.at + 1
	if p.limit, err = r.number(BadLimit, true); err != nil {
		return err
	}
	if p.limit < 0 {
		return r.end()
	}
	if !r.more() || string(r.line.text[r.at:r.token().to]) == "-1" {
		return r.cutShort(&Error{Kind: NoGoal, Line: p.line, Column: column, Text: strconv.Itoa(p.limit)})
	}
	p.start = r.puzzle.Solved()
	p.goal, err = r.spelledBoard()
	return err
}

func (r *parser) onlyGoal(p *problem) (err error) {
	column := r.at + 1
	p.start = r.puzzle.Solved()
	if p.goal, err = r.spelledBoard(); err != nil {
		return err
	}
	if r.format == IOI96 {
		p.limit = ioiLimit
	}
	// A ninth tile casts doubt on the eight, so they get no answer.
	if extra := r.digitsLeft(); extra > 0 {
		return &Error{Kind: TileCount, Line: p.line, Column: column, Got: boardTiles + extra, Want: boardTiles}
	}
	return nil
}

func (r *parser) boardPair(p *problem) (err error) {
	column := r.at + 1
	if p.start, err = r.spelledBoard(); err != nil {
		return err
	}
	if !r.more() {
		return r.cutShort(&Error{Kind: NoGoal, Line: p.line, Column: column})
	}
	p.goal, err = r.spelledBoard()
	return err
}

func (r *parser) stringPair(p *problem) (err error) {
	column := r.at + 1
	if p.to, err = r.digits(p.to[:0]); err != nil {
		return err
	}
	if !r.more() {
		return r.cutShort(&Error{Kind: NoSecondString, Line: p.line, Column: column})
	}
	column = r.at + 1
	if p.from, err = r.digits(p.from[:0]); err != nil {
		return err
	}
	if len(p.from) != len(p.to) {
		column += min(len(p.from), len(p.to))
		return &Error{Kind: UnequalLengths, Line: r.line.number, Column: column, Got: len(p.from), Want: len(p.to)}
	}
	return nil
}
