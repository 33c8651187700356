// Package replies matches an output's lines to the cases of its input. A slip of
// layout costs only the case that has it, and does not shift every answer after it.
package replies

import (
	"strings"

	"magicboard/solver/internal/formats"
	"magicboard/solver/internal/mistakes"
	"magicboard/solver/internal/reading"
)

// A Matcher finds each case's reply in an output. It reads past an answer only when
// it cannot otherwise tell which case a line belongs to.
type Matcher struct {
	rules    *formats.Rules
	suspects *mistakes.Suspects
	cases    caseQueue
	out      outputLines

	// What the output has shown of the program's habits.
	strayBlanks  bool // blank lines that are no answer
	sharesLines  bool // several answers on a line
	omitsParZero habit
	extraLines   habit // before an answer on a line of its own
	extraPrompts habit // lines before an answer that follows a prompt
}

// NewMatcher returns a Matcher for an input that has the given rules and is not yet
// begun. If strict is set, replies tell of characters that folding would hide.
func NewMatcher(r *formats.Rules, input *formats.Reader, output *reading.Output, strict bool) *Matcher {
	output.DropTyped(input.Data)
	return &Matcher{
		rules:    r,
		suspects: mistakes.NewSuspects(r),
		cases:    caseQueue{input: input},
		out:      outputLines{source: output, strict: strict},
	}
}

// Suspects returns the programs with one known mistake, against which lines in doubt are tried.
func (m *Matcher) Suspects() *mistakes.Suspects { return m.suspects }

// Next returns the next case and its reply. The case is nil if there is none.
func (m *Matcher) Next() (*formats.Case, Reply) {
	var r Reply
	c := m.cases.next()
	switch {
	case c == nil:
	case m.takeExtra(c, &r):
		r.Present = true
	case m.rules.Answer == formats.WordAlone:
		m.bareReply(c, &r)
	default:
		m.countedReply(c, &r)
	}
	return c, r
}

// HasMore reports whether the output has another line.
func (m *Matcher) HasMore() bool { return m.out.peek(0) != nil }

// Failed reports whether a fault in the output is all that is left of it.
func (m *Matcher) Failed() bool { return len(m.out.ahead) == 0 && m.out.source.Err() != nil }

// LeftOver reads what follows the last reply. It returns the first few lines, how
// many there are, and whether that is only as many as it would read.
func (m *Matcher) LeftOver() (first Reply, lines int, endless bool) {
	const shownLines = 5
	first.Unreadable = true // its letters are not moves
	read := 0
	for ; read <= MaxLeftOver && m.HasMore(); read++ {
		counts := m.out.strict || !m.out.peek(0).Blank()
		if counts {
			lines++
		}
		if counts && lines <= shownLines || read == MaxLeftOver && lines == 0 {
			m.out.takeLines(&first, 1)
		} else {
			m.out.drop()
		}
	}
	if read > MaxLeftOver || m.out.abandoned {
		return first, MaxLeftOver, true
	}
	return first, lines, false
}

// countedReply reads an answer that begins with a number.
func (m *Matcher) countedReply(c *formats.Case, r *Reply) {
	m.out.takeBlanks(r)
	l := m.out.peek(0)
	if l == nil {
		*r = Reply{Omitted: c.IsTrivial() && m.cases.nextToMove() == nil}
		return
	}
	if c.IsTrivial() && m.isOmitted(c) {
		*r = Reply{Omitted: true}
		return
	}
	r.Present = true
	count, end, ok := readCount(l.Text)
	r.Count = count
	r.Word, end = m.appendMoves(nil, l.Text, end)
	if ok && !m.rules.OneCase() && startsNumber(l.Text, end) && m.isRight(c, r.Answer) && m.cases.peek(0) != nil {
		m.out.take(r, end) // the next answer follows on the same line
		return
	}
	r.Unreadable = !ok || end < len(l.Text)
	m.out.takeLines(r, 1)
	if m.rules.WantsWord() && !r.Unreadable {
		m.continueWord(r)
	}
	if m.rules.OneCase() {
		m.finishOnlyReply(r)
	}
}

// continueWord adds the moves on later lines.
func (m *Matcher) continueWord(r *Reply) {
	for len(r.Word) <= reading.MaxLine && !r.Unreadable {
		owed := len(r.Word) < r.Count
		if !owed && m.rules.Answer != formats.CountThenMoveLines && (!m.rules.OneCase() || len(r.Word) > 0) {
			return
		}
		l, blanks := m.out.peekText()
		if l == nil || startsNumber(l.Text, 0) {
			return
		}
		word, end := m.appendMoves(r.Word, l.Text, 0)
		if end < len(l.Text) && !owed {
			return
		}
		r.Word = word
		r.Unreadable = end < len(l.Text)
		m.out.takeLines(r, blanks+1)
	}
}

func (m *Matcher) finishOnlyReply(r *Reply) {
	switch {
	case r.Unreadable:
		m.out.takeLines(r, MaxLeftOver)
	case !m.rules.WantsWord() || len(r.Word) > 0:
	case r.Count == 0:
		// Blank lines at the end count only here, where formats differ by them.
		_, blanks := m.out.peekText()
		m.out.takeLines(r, blanks)
	case r.Count > 0:
		l, _ := m.out.peekText()
		r.Present = l != nil
	}
}

// bareReply reads an answer that is a word alone. The empty word is an empty
// line, so a blank line may be an answer or a stray, and an answer may be absent
// only because it is empty.
func (m *Matcher) bareReply(c *formats.Case, r *Reply) {
	l := m.out.peek(0)
	switch {
	case l == nil:
		// Blank lines at the end are easily lost, so this says nothing of the program.
		r.Present = c.IsTrivial() && m.cases.nextToMove() == nil
		r.Trimmed = true
		return
	case c.IsTrivial() && !l.Blank() && m.isOmitted(c):
		_, rest := m.firstWord(l.Text)
		r.Present = true
		r.Omitted = !m.sharesLines && rest == len(l.Text)
		return
	case !c.IsTrivial() && l.Blank():
		text, blanks := m.out.peekText()
		if text != nil && (m.belongsTo(c, text) || m.strayBlanks && !m.belongsTo(m.cases.nextToMove(), text)) {
			m.strayBlanks = true
			m.out.takeLines(r, blanks)
			l = text
		}
	}
	r.Present = true
	first, rest := m.firstWord(l.Text)
	if rest < len(l.Text) && m.isMove(l.Text[rest]) && m.isRight(c, first) && m.cases.peek(0) != nil {
		r.Answer = first
		m.sharesLines = true
		m.out.take(r, rest) // the next answer follows on the same line
		return
	}
	var end int
	r.Answer, end = m.readBare(l.Text)
	r.Unreadable = end < len(l.Text)
	m.out.takeLines(r, 1)
}

// readBare reads a word or -1, and returns where it ends.
func (m *Matcher) readBare(text []byte) (formats.Answer, int) {
	if count, end, ok := readCount(text); ok && count == formats.NoWay {
		return formats.Answer{Count: formats.NoWay}, reading.SkipSpace(text, end)
	}
	word, end := m.appendMoves(nil, text, 0)
	return formats.Answer{Count: len(word), Word: word}, end
}

func (m *Matcher) isRight(c *formats.Case, a formats.Answer) bool {
	return c != nil && m.rules.Accepts(c, a)
}

// reaches reports whether a word of moves leads to c's goal.
func (m *Matcher) reaches(c *formats.Case, word []byte) bool {
	return formats.Follow(m.rules.Board, c.Start, word) == c.Goal
}

// belongsTo reports whether the line's first word is plainly an attempt at c.
func (m *Matcher) belongsTo(c *formats.Case, l *reading.Line) bool {
	if c == nil {
		return false
	}
	first, _ := m.firstWord(l.Text)
	if first.Count == 0 {
		first, _ = m.readBare(l.Text)
	}
	return m.reaches(c, first.Word) || m.suspects.Agreement([]*formats.Case{c}, []formats.Answer{first}) > 0
}

// firstWord returns the first unbroken run of moves, and where the rest begins.
func (m *Matcher) firstWord(text []byte) (first formats.Answer, rest int) {
	for rest = reading.SkipSpace(text, 0); rest < len(text) && m.isMove(text[rest]); rest++ {
		first.Word = append(first.Word, reading.Upper(text[rest]))
		first.Count++
	}
	return first, reading.SkipSpace(text, rest)
}

// appendMoves appends the moves that begin at the given index, passing over
// white space, and returns where they end.
func (m *Matcher) appendMoves(word, text []byte, at int) ([]byte, int) {
	for at = reading.SkipSpace(text, at); at < len(text) && m.isMove(text[at]); at = reading.SkipSpace(text, at+1) {
		word = append(word, reading.Upper(text[at]))
	}
	return word, at
}

func (m *Matcher) isMove(letter byte) bool {
	return strings.IndexByte(m.rules.Letters(), reading.Upper(letter)) >= 0
}

// maxTrivial bounds the look ahead past cases whose start is their goal.
const maxTrivial = 1000

// caseQueue gives the cases of an input, with a look ahead.
type caseQueue struct {
	input *formats.Reader
	ahead []*formats.Case
}

// peek returns the case that is index cases ahead, or nil.
func (q *caseQueue) peek(index int) *formats.Case {
	for len(q.ahead) <= index {
		c := q.input.Next()
		if c == nil {
			return nil
		}
		q.ahead = append(q.ahead, c.Clone())
	}
	return q.ahead[index]
}

func (q *caseQueue) next() *formats.Case {
	c := q.peek(0)
	if c != nil {
		q.ahead = q.ahead[1:]
	}
	return c
}

// nextToMove returns the next case whose start is not its goal, or nil.
func (q *caseQueue) nextToMove() *formats.Case {
	for index := range maxTrivial {
		if c := q.peek(index); c == nil || !c.IsTrivial() {
			return c
		}
	}
	return nil
}
