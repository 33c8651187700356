package judge

import (
	"cmp"
	"encoding/binary"
	"io"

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
	r.tape.lines.beforeRead = flush
	defer func() { r.tape.lines.beforeRead = nil }()

	if r.parser.shape != boardPairs {
		for r.Next() {
			answers = r.AppendAnswer(answers)
		}
		return cmp.Or(flush(), r.Err())
	}
	table := express.New()
	var pair []byte
	for r.Next() {
		// Respelling what the parser has read saves building the general table too.
		pair = r.parser.appendCase(pair[:0], &r.problem)
		answers, _, _ = appendPlainPairs(answers, pair, table)
		answers = r.answerPlainPairs(answers, table)
	}
	return cmp.Or(flush(), r.Err())
}

// answerPlainPairs answers the cases ahead for as long as they are already read
// and spelled as the judge spells them. The parser takes over from there.
func (r *Reader) answerPlainPairs(dst []byte, table *express.Table) []byte {
	lines := &r.tape.lines
	if r.parser.moreOnLine() || r.parser.lines < len(r.tape.recorded) || r.tape.ended || lines.stop != nil || lines.err != nil {
		return dst
	}
	rest := lines.buffer[lines.start:]
	if lines.afterCR && len(rest) > 0 && rest[0] == '\n' {
		rest = rest[1:]
	}
	dst, rest, pairs := appendPlainPairs(dst, rest, table)
	if pairs > 0 {
		lines.start, lines.afterCR = len(lines.buffer)-len(rest), false
		lines.line.number += 2 * pairs
		r.parser.cases += pairs
	}
	return dst
}

// appendPlainPairs answers the leading cases of text that are two lines of
// eight tiles and nothing else.
func appendPlainPairs(dst, text []byte, table *express.Table) (answers, rest []byte, pairs int) {
	for len(text) >= 2*(boardTiles+1) {
		width := boardTiles + 1
		if text[boardTiles] != '\n' || text[2*boardTiles+1] != '\n' {
			if width++; len(text) < 2*width || string(text[width-2:width]) != "\r\n" || string(text[2*width-2:2*width]) != "\r\n" {
				break
			}
		}
		word, ok := table.AppendWord(dst, binary.LittleEndian.Uint64(text), binary.LittleEndian.Uint64(text[width:]))
		if !ok {
			break
		}
		dst, text, pairs = append(word, '\n'), text[2*width:], pairs+1
	}
	return dst, text, pairs
}
