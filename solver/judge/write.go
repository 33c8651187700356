package judge

import (
	"cmp"
	"io"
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
	r.source.lines.beforeWait = flush
	defer func() { r.source.lines.beforeWait = nil }()

	plain := r.parser.shortcut()
	var respelled []byte
	for r.Next() {
		if plain == nil {
			answers = r.AppendAnswer(answers)
			continue
		}
		// A shortcut may have its own table, and building the general one too
		// would take as long as many thousands of cases.
		respelled = r.parser.appendCase(respelled[:0], &r.problem)
		var cases int
		if answers, _, cases = plain(answers, respelled); cases == 0 {
			answers = r.AppendAnswer(answers)
		}
		answers = r.parser.skipAhead(answers, plain)
	}
	return cmp.Or(flush(), r.Err())
}
