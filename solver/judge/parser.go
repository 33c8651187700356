package judge

import (
	"io"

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
	*rules
	stopAtEnd bool
	cases     int // read so far

	counted  bool   // the input begins with its number of cases
	promised int    // that number
	short    *Error // the fault if fewer come; nil until the number is read
}

func newParser(lines *sharedLines, r *rules) parser {
	return parser{scanner: scanner{source: lines}, rules: r, counted: r.layout.count == required}
}

// next reads a case into p, reusing its strings. It returns io.EOF after the last.
func (r *parser) next(p *problem) error {
	if r.counted && r.short == nil && r.more() {
		if err := r.readCount(); err != nil {
			return err
		}
	}
	if r.OneCase && r.cases == 1 || r.short != nil && r.cases == r.promised {
		return r.end()
	}
	if !r.more() {
		return r.cutShort(r.exhausted())
	}
	p.line, p.limit = r.line.number, r.MaxMoves
	if err := r.layout.read(r, p); err != nil {
		return err
	}
	r.cases++
	return nil
}

func (r *parser) readCount() (err error) {
	r.short = r.token().fault(MissingCases)
	if r.short.Column = r.line.column(0); r.layout.count == tolerated {
		r.short.Kind = MissingPairs
	}
	r.promised, err = r.number(BadCount, false)
	// Text is kept only for a count that Want cannot hold.
	if r.short.Want = r.promised; r.promised < maxNumber {
		r.short.Text = ""
	}
	return err
}

// exhausted says what it means for the input to end between cases.
func (r *parser) exhausted() error {
	switch {
	case r.short != nil:
		r.short.Got = r.cases
		return r.short
	case r.lines == 0 && (r.source.headings > 0 || r.OneCase || r.counted):
		return &Error{Kind: Empty, Got: r.source.headings}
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

// number reads a whole number, which may be -1 if orEnd is set. Anything else
// is a fault of the given kind.
func (r *parser) number(kind ErrorKind, orEnd bool) (int, error) {
	t := r.token()
	digits := r.line.text[t.from:t.to]
	if orEnd && string(digits) == "-1" {
		r.at = t.to
		return -1, nil
	}
	if end := skipDigits(digits, 0); end < len(digits) && digits[end] == 0 {
		return 0, r.line.fault(NotText, t.from+end)
	} else if end < len(digits) || r.isBoardNotNumber(digits) {
		return 0, t.fault(kind)
	}
	r.at = t.to
	return numberOf(digits), nil
}

// isBoardNotNumber reports whether digits spell a board, and too large a number
// to be meant as one. On a small board, 123 is a number where the format
// says so, but is no evidence for that format.
func (r *parser) isBoardNotNumber(digits []byte) bool {
	if len(digits) != r.tiles || r.tiles < classicTiles && !r.source.recording || r.tiles < 3 {
		return false
	}
	_, err := r.puzzle.Parse(string(digits))
	return err == nil
}

// hasCountOnTop reports whether the input's first line is a number of cases,
// which courses add to formats that have none, and not the start of a board.
func (r *parser) hasCountOnTop() bool {
	first := r.source.keep(0)
	if first == nil {
		return false
	}
	top := openingOf(first, r.tiles)
	digits := len(top.token)
	if !top.alone || skipDigits(top.token, 0) < digits {
		return false
	}
	if string(top.token) == "0" {
		return true
	}
	// A number nearly as long as a board is a damaged one, unless it is round.
	if digits > r.tiles/2 && (digits >= r.tiles-1 || top.token[digits-1] != '0') {
		return false
	}
	second := r.source.keep(1)
	if second == nil {
		return false
	}
	// Below a count comes a board, or its first row.
	below, cols := countDigits(second.text), r.puzzle.Cols()
	return below > 0 && below%r.tiles == 0 || below == cols && digits < cols && digits+cols != r.tiles
}
