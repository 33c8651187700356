package formats

import (
	"io"

	"magicboard/solver/board"
	"magicboard/solver/internal/reading"
)

// A parser reads the cases of one format.
type parser struct {
	reading.Scanner
	data      *reading.Data
	rules     *Rules
	stopAtEnd bool

	cases        int  // read so far
	line, column int  // where the latest begins
	closed       bool // the closing -1 has been read

	counted  bool           // the input begins with its number of cases
	promised int            // that number
	short    *reading.Error // the fault if fewer come; nil until the number is read
}

// newParser returns a parser that passes over the first lines of data.
func newParser(data *reading.Data, r *Rules, skipped int) *parser {
	return &parser{Scanner: reading.NewScanner(data, skipped), data: data, rules: r, counted: r.Layout == CountedBoards}
}

// next reads a case into c, reusing its strings. It returns io.EOF after the last.
func (p *parser) next(c *Case) error {
	if p.counted && p.short == nil && p.More() {
		if err := p.readCount(); err != nil {
			return err
		}
	}
	if p.rules.OneCase() && p.cases == 1 || p.short != nil && p.cases == p.promised {
		return p.end()
	}
	if !p.More() {
		return p.CutShort(p.exhausted())
	}
	p.line, p.column = p.Place()
	c.Line, c.Limit = p.line, p.rules.MaxMoves
	if err := layouts[p.rules.Layout].read(p, c); err != nil {
		return err
	}
	p.cases++
	return nil
}

func (p *parser) readCount() (err error) {
	kind := reading.MissingCases
	if p.rules.Layout == BoardPairs {
		kind = reading.MissingPairs
	}
	p.short = p.Token().Fault(kind)
	p.promised, err = p.number(reading.BadCount)
	p.short.Want = p.promised
	if p.promised < reading.MaxNumber {
		p.short.Text = "" // it is kept only for a count that Want cannot hold
	}
	return err
}

// exhausted says what it means for the input to end between cases.
func (p *parser) exhausted() error {
	switch {
	case p.short != nil:
		p.short.Got = p.cases
		return p.short
	case !p.Begun() && (p.data.Headings() > 0 || p.rules.OneCase() || p.counted):
		return &reading.Error{Kind: reading.Empty, Got: p.data.Headings()}
	}
	return io.EOF
}

// end makes sure that nothing follows the format's own end.
func (p *parser) end() error {
	if p.stopAtEnd && !p.MoreOnLine() {
		return io.EOF
	}
	if !p.More() {
		return p.CutShort(io.EOF)
	}
	err := p.Rest().Fault(reading.ExtraData)
	err.Got = p.cases
	return err
}

// caseFault returns an error at the start of the latest case.
func (p *parser) caseFault(kind reading.ErrorKind, text string) *reading.Error {
	return &reading.Error{Kind: kind, Line: p.line, Column: p.column, Text: text}
}

// board reads a board in the format's own order, and returns it row by row.
func (p *parser) board() (board.Board, error) {
	b, err := p.Board(p.rules.Tiles, p.rules.Board.Cols())
	return p.rules.respell(b), err
}

// number reads a whole number. Anything else is a fault of the given kind.
func (p *parser) number(kind reading.ErrorKind) (int, error) {
	if t := p.Token(); p.isBoardNotNumber(t.Text()) {
		return 0, t.Fault(kind)
	}
	return p.Number(kind)
}

// isBoardNotNumber reports whether digits spell a board, and too large a number
// to be meant as one. On a small board, 123 is a number where the format
// says so, but is no evidence for that format.
func (p *parser) isBoardNotNumber(digits []byte) bool {
	tiles := p.rules.Tiles
	if len(digits) != tiles || tiles < 3 || tiles < reading.ClassicTiles && !p.data.Guessing {
		return false
	}
	_, err := p.rules.Board.Parse(string(digits))
	return err == nil
}
