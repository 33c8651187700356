package judge

import (
	"cmp"
	"io"

	"magicboard/solver/board"
	"magicboard/solver/judge/internal/express"
)

// WriteAnswers answers all the remaining cases to w, and is the quickest way
// through a file. It holds answers back while input is at hand and writes them
// before it waits for more, so a typed case is answered at once. The error is
// that of w or of [Reader.Err].
func (r *Reader) WriteAnswers(w io.Writer) error {
	if _, err := r.Format(); err != nil {
		return err
	}
	answers := make([]byte, 0, 2*readSize)
	var writeErr error
	flush := func() error {
		if len(answers) > 0 && writeErr == nil {
			_, writeErr = w.Write(answers)
		}
		answers = answers[:0]
		return writeErr
	}
	r.source.lines.beforeRead = flush
	defer func() { r.source.lines.beforeRead = nil }()

	var plain shortcut
	isExpress := r.parser.Layout == BoardPairs && r.parser.Answer == WordAlone && r.parser.Clockwise && r.parser.puzzle == board.Classic()
	switch {
	case isExpress:
		plain = express.New().AppendAnswers
	case r.parser.Layout == StringPairs:
		plain = plainStrings
	}
	var respelled []byte
	for r.Next() {
		if isExpress {
			// The shortcut has its own table, and building the general one too
			// would take as long as many thousands of cases.
			respelled = r.parser.appendCase(respelled[:0], &r.problem)
			answers, _, _ = plain(answers, respelled)
		} else {
			answers = r.AppendAnswer(answers)
		}
		if plain != nil && !r.parser.counted {
			answers = r.skipAhead(answers, plain)
		}
	}
	return cmp.Or(flush(), r.Err())
}

// skipAhead lets a shortcut answer what it can of the input that is already
// read. The parser takes over from there.
func (r *Reader) skipAhead(dst []byte, plain shortcut) []byte {
	lines := &r.source.lines
	if r.parser.moreOnLine() || r.parser.lines < len(r.source.recorded) || r.source.ended || lines.stop != nil || lines.err != nil {
		return dst
	}
	rest := lines.buffer[lines.start:]
	if lines.afterCR && len(rest) > 0 && rest[0] == '\n' {
		rest = rest[1:]
	}
	dst, rest, cases := plain(dst, rest)
	if cases > 0 {
		lines.start, lines.afterCR = len(lines.buffer)-len(rest), false
		lines.line.number += 2 * cases
		r.parser.cases += cases
	}
	return dst
}
