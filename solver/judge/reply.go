package judge

// Matching an output's lines to the cases. A slip of layout should cost only
// the case that has it, and not shift every answer after it.

import (
	"bytes"
	"slices"
	"strings"

	"magicboard/solver/board"
)

// maxTrivial bounds the look ahead past cases whose start is their goal.
const maxTrivial = 1000

// caseQueue gives the cases of an input, with a look ahead.
type caseQueue struct {
	input *Reader
	ahead []*problem
}

// peek returns the case that is index cases ahead, or nil.
func (q *caseQueue) peek(index int) *problem {
	for len(q.ahead) <= index && q.input.Next() {
		p := q.input.problem.clone()
		q.ahead = append(q.ahead, &p)
	}
	if index < len(q.ahead) {
		return q.ahead[index]
	}
	return nil
}

func (q *caseQueue) next() *problem {
	p := q.peek(0)
	if p != nil {
		q.ahead = q.ahead[1:]
	}
	return p
}

// nextToMove returns the next case whose start is not its goal, or nil.
func (q *caseQueue) nextToMove() *problem {
	for index := range maxTrivial {
		if p := q.peek(index); p == nil || !p.isTrivial() {
			return p
		}
	}
	return nil
}

func (p problem) clone() problem {
	p.from, p.to = bytes.Clone(p.from), bytes.Clone(p.to)
	return p
}

func (p *problem) isTrivial() bool { return p.start == p.goal && bytes.Equal(p.from, p.to) }

// follow returns the board at which word ends.
func (r *rules) follow(p *problem, word []byte) board.Board {
	m := r.model()
	return m.follow(p.start, word)
}

// letters returns the names of the moves.
func (r *rules) letters() (letters string) {
	if r.wantsWord() {
		for _, move := range r.puzzle.Moves() {
			letters += move.Name
		}
	}
	return letters
}

// A matcher finds each case's reply in an output.
type matcher struct {
	rules    *rules
	letters  string
	mistakes []*mistake // that have a cause
	cases    caseQueue
	out      *outputLines

	// What the output has shown of the program's habits.
	strayBlanks  bool // blank lines that are no answer
	sharesLines  bool // several answers on a line
	omitsParZero habit
	extraLines   habit // before an answer on a line of its own
	extraPrompts habit // lines before an answer that follows a prompt
}

func newMatcher(input *Reader, out *outputLines) matcher {
	r := input.parser.rules
	mistakes := slices.DeleteFunc(r.mistakes(), func(m *mistake) bool { return m.cause == 0 })
	return matcher{rules: r, letters: r.letters(), mistakes: mistakes, cases: caseQueue{input: input}, out: out}
}

func (m *matcher) reply(p *problem) (r reply) {
	switch {
	case m.takeExtra(p, &r):
		r.present = true
	case m.rules.Answer == WordAlone:
		m.bareReply(p, &r)
	default:
		m.countedReply(p, &r)
	}
	return r
}

// countedReply reads an answer that begins with a number.
func (m *matcher) countedReply(p *problem, r *reply) {
	m.out.takeBlanks(r)
	l := m.out.peek(0)
	if l == nil {
		*r = reply{omitted: p.isTrivial() && m.cases.nextToMove() == nil}
		return
	}
	if p.isTrivial() && m.isOmitted(p) {
		*r = reply{omitted: true}
		return
	}
	r.present = true
	count, end, ok := readCount(l.text)
	r.count = count
	r.word, end = m.appendMoves(nil, l.text, end)
	if ok && !m.rules.OneCase && startsNumber(l.text, end) && m.isRight(p, r.answer) && m.cases.peek(0) != nil {
		m.out.take(r, end) // the next answer follows on the same line
		return
	}
	r.unreadable = !ok || end < len(l.text)
	m.out.takeLines(r, 1)
	if m.rules.wantsWord() && !r.unreadable {
		m.continueWord(r)
	}
	if m.rules.OneCase {
		m.finishOnlyReply(r)
	}
}

// continueWord adds the moves on later lines.
func (m *matcher) continueWord(r *reply) {
	for len(r.word) <= maxLine && !r.unreadable {
		owed := len(r.word) < r.count
		if !owed && m.rules.Answer != CountThenMoveLines && (!m.rules.OneCase || len(r.word) > 0) {
			return
		}
		l, blanks := m.out.peekText()
		if l == nil || startsNumber(l.text, 0) {
			return
		}
		word, end := m.appendMoves(r.word, l.text, 0)
		if end < len(l.text) && !owed {
			return
		}
		r.word, r.unreadable = word, end < len(l.text)
		m.out.takeLines(r, blanks+1)
	}
}

func (m *matcher) finishOnlyReply(r *reply) {
	switch {
	case r.unreadable:
		m.out.takeLines(r, MaxLeftOver)
	case !m.rules.wantsWord() || len(r.word) > 0:
	case r.count == 0:
		// Blank lines at the end count only here, where formats differ by them.
		_, blanks := m.out.peekText()
		m.out.takeLines(r, blanks)
	case r.count > 0:
		l, _ := m.out.peekText()
		r.present = l != nil
	}
}

// bareReply reads an answer that is a word alone. The empty word is an empty
// line, so a blank line may be an answer or a stray, and an answer may be absent
// only because it is empty.
func (m *matcher) bareReply(p *problem, r *reply) {
	l := m.out.peek(0)
	switch {
	case l == nil:
		// Blank lines at the end are easily lost, so this says nothing of the program.
		r.present = p.isTrivial() && m.cases.nextToMove() == nil
		r.trimmed = true
		return
	case p.isTrivial() && !l.blank() && m.isOmitted(p):
		_, rest := m.firstWord(l.text)
		r.present, r.omitted = true, !m.sharesLines && rest == len(l.text)
		return
	case !p.isTrivial() && l.blank():
		text, blanks := m.out.peekText()
		if text != nil && (m.belongsTo(p, text) || m.strayBlanks && !m.belongsTo(m.cases.nextToMove(), text)) {
			m.strayBlanks = true
			m.out.takeLines(r, blanks)
			l = text
		}
	}
	r.present = true
	first, rest := m.firstWord(l.text)
	if rest < len(l.text) && m.isMove(l.text[rest]) && m.isRight(p, first) && m.cases.peek(0) != nil {
		r.answer, m.sharesLines = first, true
		m.out.take(r, rest) // the next answer follows on the same line
		return
	}
	var end int
	r.answer, end = m.readBare(l.text)
	r.unreadable = end < len(l.text)
	m.out.takeLines(r, 1)
}

// readBare reads a word or -1, and returns where it ends.
func (m *matcher) readBare(text []byte) (answer, int) {
	if count, end, ok := readCount(text); ok && count == noWay {
		return answer{count: noWay}, skipSpace(text, end)
	}
	word, end := m.appendMoves(nil, text, 0)
	return answer{len(word), word}, end
}

func (m *matcher) isRight(p *problem, a answer) bool { return p != nil && m.rules.fault(p, a) == 0 }

// belongsTo reports whether the line's first word is plainly an attempt at p.
func (m *matcher) belongsTo(p *problem, l *line) bool {
	if p == nil {
		return false
	}
	first, _ := m.firstWord(l.text)
	if first.count == 0 {
		first, _ = m.readBare(l.text)
	}
	return m.rules.follow(p, first.word) == p.goal || m.agreement([]*problem{p}, []answer{first}) > 0
}

// firstWord returns the first unbroken run of moves, and where the rest begins.
func (m *matcher) firstWord(text []byte) (first answer, rest int) {
	for rest = skipSpace(text, 0); rest < len(text) && m.isMove(text[rest]); rest++ {
		first = answer{first.count + 1, append(first.word, upper(text[rest]))}
	}
	return first, skipSpace(text, rest)
}

// appendMoves appends the moves that begin at the given index, passing over
// white space, and returns where they end.
func (m *matcher) appendMoves(word, text []byte, at int) ([]byte, int) {
	for at = skipSpace(text, at); at < len(text) && m.isMove(text[at]); at = skipSpace(text, at+1) {
		word = append(word, upper(text[at]))
	}
	return word, at
}

func (m *matcher) isMove(c byte) bool { return strings.IndexByte(m.letters, upper(c)) >= 0 }
