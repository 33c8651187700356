package judge

// A line too few or too many shifts every later answer. Whether there is one is
// decided by trying the lines that follow both ways.

import (
	"bytes"
	"slices"
	"strings"
)

// How far ahead a shift is tried.
const (
	maxTriedCases = 64
	maxTriedLines = 1000
	maxTriedBytes = 1 << 20
)

// A habit is decided once for an output, which keeps checking linear.
type habit int

const (
	undecided habit = iota
	has
	lacks
)

func (h *habit) decide(test func() bool) bool {
	if *h == undecided {
		if *h = lacks; test() {
			*h = has
		}
	}
	return *h == has
}

// A sighting is an answer in the lines ahead.
type sighting struct {
	answer
	index, lines int // where it begins, and how many lines it takes
	from         int // the length of the prompt before it
}

// isOmitted reports whether the next line belongs to a later case than p, whose
// par is 0.
func (m *matcher) isOmitted(p *problem) bool {
	s, ok := m.answerAt(0, 0)
	if m.rules.OneCase || !ok || m.isRight(p, s.answer) {
		return false
	}
	next := m.cases.nextToMove()
	if next == nil {
		return false
	}
	if m.rules.Answer == WordAlone {
		s.answer, _ = m.firstWord(m.out.peek(0).text)
	}
	if len(s.word) > 0 && m.rules.follow(next, s.word) == next.goal {
		return true
	}
	return m.omitsParZero.decide(func() bool {
		cases, all := m.casesAhead(p)
		answers, ended := m.answersAhead(0, false, false)
		return m.goBetterWith(answers, slices.DeleteFunc(slices.Clone(cases), (*problem).isTrivial), cases, all && ended)
	})
}

// takeExtra moves into r any prompt or debug lines that stand before p's answer.
// It reports whether that was the whole reply, as when the word is empty.
func (m *matcher) takeExtra(p *problem, r *reply) (whole bool) {
	first, index := m.out.peek(0), 0
	if m.rules.Answer != WordAlone {
		first, index = m.out.peekText()
	}
	if first == nil || m.beginsAnswer(p, index) {
		return false
	}
	s, ok := m.afterExtra(p, index, false, &m.extraLines)
	if !ok {
		if s, ok = m.afterPrompt(p, index); !ok {
			s, ok = m.afterExtra(p, index, true, &m.extraPrompts)
		}
	}
	if !ok {
		return false
	}
	end := len(first.text)
	if s.index == index {
		end = s.from
	}
	r.extra = strings.ToValidUTF8(strings.TrimSpace(first.excerpt(0, end)), "\ufffd")
	r.unreadable = true // its letters are not moves
	m.out.takeLines(r, s.index)
	if s.from > 0 {
		whole = s.from == len(m.out.peek(0).text)
		m.out.take(r, s.from)
	}
	r.unreadable = false
	return whole
}

// beginsAnswer reports whether a line is an answer, or several of them.
func (m *matcher) beginsAnswer(p *problem, index int) bool {
	if _, ok := m.answerAt(index, 0); ok {
		return true
	}
	text := m.out.peek(index).text
	count, end, ok := readCount(text)
	word, end := m.appendMoves(nil, text, end)
	return ok && !m.rules.OneCase && startsNumber(text, end) && m.isRight(p, answer{count, word})
}

// afterExtra finds p's answer below the line of the given index, which is none.
func (m *matcher) afterExtra(p *problem, index int, prompts bool, h *habit) (s sighting, ok bool) {
	if *h == lacks {
		return s, false
	}
	if s, ok = m.nextAnswer(index+1, prompts, p.isTrivial()); !ok {
		*h = lacks
		return s, false
	}
	if *h == has {
		return s, m.isRight(p, s.answer) || !m.isRight(m.cases.peek(0), s.answer)
	}
	return s, h.decide(func() bool {
		cases, all := m.casesAhead(p)
		answers, ended := m.answersAhead(s.index, prompts, true)
		return len(cases) == 1 || m.goBetterWith(answers, cases, cases[1:], all && ended)
	})
}

// afterPrompt finds an answer at the end of a line. What is before it must end
// as a prompt does, unless the answer is right for p, which may be nil.
func (m *matcher) afterPrompt(p *problem, index int) (sighting, bool) {
	const maxPrompt = 200
	text := m.out.peek(index).text
	for from := 1; from <= min(len(text), maxPrompt); from++ {
		before := text[from-1]
		if from < len(text) && isSpace(text[from]) || isDigit(before) || before == '-' || isLetter(before) && m.rules.Answer == WordAlone {
			continue
		}
		prompt := bytes.TrimRight(text[:from], " \t")
		marked := len(prompt) > 0 && strings.IndexByte(":>?=", prompt[len(prompt)-1]) >= 0
		if !marked && !slices.ContainsFunc(prompt, func(c byte) bool { return isLetter(c) || c == foreign }) {
			continue
		}
		if s, ok := m.answerAt(index, from); ok && (marked || from < len(text) && m.isRight(p, s.answer)) {
			return s, true
		}
	}
	return sighting{}, false
}

// answerAt reads the answer that begins at a place ahead and ends with a line.
func (m *matcher) answerAt(index, from int) (s sighting, ok bool) {
	s = sighting{index: index, lines: 1, from: from}
	text, end := m.out.peek(index).text[from:], 0
	if m.rules.Answer == WordAlone {
		s.answer, end = m.readBare(text)
		return s, end == len(text)
	}
	s.count, end, ok = readCount(text)
	if s.word, end = m.appendMoves(nil, text, end); !ok || end < len(text) {
		return s, false
	}
	if !m.rules.wantsWord() {
		// A table's size is a favourite thing to print.
		return s, m.rules.puzzle == nil || s.count <= 2*m.rules.puzzle.MaxPar()
	}
	for ; len(s.word) < s.count && s.lines < maxTriedLines; s.lines++ {
		l := m.out.peek(index + s.lines)
		if l == nil {
			break
		}
		word, end := m.appendMoves(s.word, l.text, 0)
		if end < len(l.text) {
			break
		}
		s.word = word
	}
	return s, s.count <= 0 || len(s.word) > 0
}

// nextAnswer finds the first answer from the line of the given index on. A blank
// line is one only if blanks is set, and the format has such answers.
func (m *matcher) nextAnswer(index int, prompts, blanks bool) (sighting, bool) {
	for size := 0; index < maxTriedLines && size < maxTriedBytes; index++ {
		l := m.out.peek(index)
		if l == nil {
			break
		}
		if size += len(l.raw); l.blank() && !blanks {
			continue
		}
		s, ok := m.answerAt(index, 0)
		if !ok && prompts {
			s, ok = m.afterPrompt(nil, index)
		}
		if ok {
			return s, true
		}
	}
	return sighting{}, false
}

// answersAhead returns the answers that follow, and whether they are the last.
func (m *matcher) answersAhead(index int, prompts, blanks bool) (answers []answer, ended bool) {
	for len(answers) < maxTriedCases {
		s, ok := m.nextAnswer(index, prompts, blanks)
		if !ok {
			return answers, len(m.out.ahead) < maxTriedLines
		}
		answers, index = append(answers, s.answer), s.index+s.lines
	}
	return answers, false
}

// casesAhead returns p and the cases that follow, and whether they are the last.
func (m *matcher) casesAhead(p *problem) (cases []*problem, all bool) {
	for cases = []*problem{p}; len(cases) < maxTriedCases; {
		next := m.cases.peek(len(cases) - 1)
		if next == nil {
			return cases, true
		}
		cases = append(cases, next)
	}
	return cases, false
}

// goBetterWith reports whether the answers are those of the shifted cases, and
// not of the plain ones. If both texts are whole, their lengths tell too.
func (m *matcher) goBetterWith(answers []answer, shifted, plain []*problem, whole bool) bool {
	yes, no := m.agreement(shifted, answers), m.agreement(plain, answers)
	switch {
	case whole && len(answers) == len(shifted):
		return yes >= no
	case whole && len(answers) == len(plain):
		return false
	}
	telling := !m.rules.wantsWord() || slices.ContainsFunc(answers, func(a answer) bool { return len(a.word) > 0 })
	return telling && yes > no && 4*yes >= 3*min(len(answers), len(shifted))
}

// agreement returns the most answers, each to its case, that one program gives
// which has one mistake or none.
func (m *matcher) agreement(cases []*problem, answers []answer) (most int) {
	observed := make([]observation, min(len(cases), len(answers)))
	for i := range observed {
		observed[i] = observation{question: m.rules.questionOf(cases[i]), answer: answers[i]}
	}
	count := func(program model) (fitting int) {
		for i := range observed {
			if program.fits(&observed[i]) {
				fitting++
			}
		}
		return fitting
	}
	most = count(m.rules.model())
	for _, mistake := range m.mistakes {
		if most < len(observed) {
			most = max(most, count(m.rules.model(mistake)))
		}
	}
	return most
}
