package judge

import (
	"cmp"
	"io"

	"magicboard/solver/board"
	"magicboard/solver/internal/formats"
	"magicboard/solver/internal/reading"
)

// A Reader reads and answers the cases of an input, one at a time, in the manner
// of [bufio.Scanner]. It waits for no more input than the case in hand needs.
// Make one with [NewReader]; it is not safe for concurrent use.
type Reader struct {
	// StopAtEnd, if set before the first call of Next, makes the Reader finish
	// at the format's own end (the -1, or the last case promised) and not read
	// on to refuse what follows. That suits a terminal.
	StopAtEnd bool

	cases   *formats.Reader
	rules   *formats.Rules // nil until the format is known
	current *formats.Case  // nil unless Next last returned true
}

// NewReader returns a Reader of input. The empty format asks it to detect one.
func NewReader(input io.Reader, format Format) *Reader {
	return &Reader{cases: formats.NewReader(input, string(format))}
}

// Format returns the input's format. If none was named, it reads enough to
// detect one and adds a [Detected] note. The error is as for [Reader.Err].
func (r *Reader) Format() (Format, error) {
	r.cases.StopAtEnd = r.StopAtEnd
	var err error
	r.rules, err = r.cases.Rules()
	if err != nil {
		return "", publicError(err)
	}
	return Format(r.rules.Name), nil
}

// Next moves to the next case. It returns false at the end of the input or at a
// fault, which [Reader.Err] tells apart.
func (r *Reader) Next() bool {
	if _, err := r.Format(); err != nil {
		return false
	}
	r.current = r.cases.Next()
	return r.current != nil
}

// AppendAnswer appends what the judge expects for the present case, line feeds
// included, without the allocations of [Reader.Case]. It appends nothing unless
// Next last returned true.
func (r *Reader) AppendAnswer(dst []byte) []byte {
	if r.current == nil {
		return dst
	}
	return r.rules.AppendAnswer(dst, r.rules.Solve(r.current))
}

// Case describes the present case. It is zero unless Next last returned true.
func (r *Reader) Case() Case {
	if r.current == nil {
		return Case{}
	}
	return publicCase(r.rules, r.current, r.cases.Cases())
}

// Err returns what stopped the Reader: an [*Error] for a fault in the text, the
// input's own error if it could not be read, or nil at its proper end.
func (r *Reader) Err() error { return publicError(r.cases.Err()) }

// Notes returns the notes that have arisen since it was last called. There are
// only ever a few, so it is enough to call it once at the end.
func (r *Reader) Notes() []Note { return publicNotes(r.cases.Data.TakeNotes(), false) }

// WriteAnswers answers all the remaining cases to w, and is the quickest way
// through a file. It holds answers back while input is at hand and writes them
// before it waits for more, so a typed case is answered at once. The error is
// that of w or of [Reader.Err].
func (r *Reader) WriteAnswers(w io.Writer) error {
	answers := make([]byte, 0, 64<<10) // about what one read of the input asks for
	var writeErr error
	flush := func() error {
		if len(answers) > 0 && writeErr == nil {
			_, writeErr = w.Write(answers)
		}
		answers = answers[:0]
		return writeErr
	}
	r.cases.Data.BeforeWait(flush)
	defer r.cases.Data.BeforeWait(nil)
	for r.Next() {
		answers = r.AppendAnswer(answers)
		answers = r.cases.AppendPlainAnswers(answers)
	}
	return cmp.Or(flush(), r.Err())
}

// ReadBoard reads a board of the given number of tiles, at most 14, as a person
// types it: with or without separators, on one line or several, in ASCII or
// full-width characters. Tiles above 9 are the letters a to e, or the numbers
// 10 to 14 set off by separators. The tiles are taken in the order written;
// [board.Puzzle.Clockwise] converts. The error is an [*Error].
func ReadBoard(text string, tiles int) (board.Board, error) {
	b, err := reading.Board(text, tiles)
	return b, publicError(err)
}

// ReadDigits reads a relabel string as a person types it, and returns its
// digits, 1 to 6, with nothing between them. The error is an [*Error].
func ReadDigits(text string) (string, error) {
	digits, err := reading.Digits(text)
	return digits, publicError(err)
}

// ReadWord reads a word of p's moves as a person types it, and returns it in
// capitals with nothing between them. The word may be empty. The error is an
// [*Error].
func ReadWord(text string, p *board.Puzzle) (string, error) {
	letters := ""
	for _, move := range p.Moves() {
		letters += move.Name
	}
	word, err := reading.Word(text, letters)
	return word, publicError(err)
}
