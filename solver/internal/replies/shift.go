package replies

// A line too few or too many shifts every later answer. Whether there is one is
// decided by trying the lines that follow both ways.

import (
	"bytes"
	"slices"
	"strings"

	"magicboard/solver/internal/formats"
	"magicboard/solver/internal/reading"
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
		*h = lacks
		if test() {
			*h = has
		}
	}
	return *h == has
}

// A sighting is an answer in the lines ahead.
type sighting struct {
	formats.Answer
	index, lines int // where it begins, and how many lines it takes
	from         int // the length of the prompt before it
}

// isOmitted reports whether the next line belongs to a later case than c, whose
// par is 0.
func (m *Matcher) isOmitted(c *formats.Case) bool {
	s, ok := m.answerAt(0, 0)
	if m.rules.OneCase() || !ok || m.isRight(c, s.Answer) {
		return false
	}
	next := m.cases.nextToMove()
	if next == nil {
		return false
	}
	if m.rules.Answer == formats.WordAlone {
		s.Answer, _ = m.firstWord(m.out.peek(0).Text)
	}
	if len(s.Word) > 0 && m.reaches(next, s.Word) {
		return true
	}
	return m.omitsParZero.decide(func() bool {
		cases, all := m.casesAhead(c)
		answers, ended := m.answersAhead(0, false, false)
		toMove := slices.DeleteFunc(slices.Clone(cases), (*formats.Case).IsTrivial)
		return m.goBetterWith(answers, toMove, cases, all && ended)
	})
}

// takeExtra moves into r any prompt or debug lines that stand before c's answer.
// It reports whether that was the whole reply, as when the word is empty.
func (m *Matcher) takeExtra(c *formats.Case, r *Reply) (whole bool) {
	first, index := m.out.peek(0), 0
	if m.rules.Answer != formats.WordAlone {
		first, index = m.out.peekText()
	}
	if first == nil || m.beginsAnswer(c, index) {
		return false
	}
	s, ok := m.afterExtra(c, index, false, &m.extraLines)
	if !ok {
		s, ok = m.afterPrompt(c, index)
	}
	if !ok {
		s, ok = m.afterExtra(c, index, true, &m.extraPrompts)
	}
	if !ok {
		return false
	}
	end := len(first.Text)
	if s.index == index {
		end = s.from
	}
	r.Extra = strings.ToValidUTF8(strings.TrimSpace(first.Excerpt(0, end)), "\ufffd")
	r.Unreadable = true // its letters are not moves
	m.out.takeLines(r, s.index)
	if s.from > 0 {
		whole = s.from == len(m.out.peek(0).Text)
		m.out.take(r, s.from)
	}
	r.Unreadable = false
	return whole
}

// beginsAnswer reports whether a line is an answer, or several of them.
func (m *Matcher) beginsAnswer(c *formats.Case, index int) bool {
	if _, ok := m.answerAt(index, 0); ok {
		return true
	}
	text := m.out.peek(index).Text
	count, end, ok := readCount(text)
	word, end := m.appendMoves(nil, text, end)
	return ok && !m.rules.OneCase() && startsNumber(text, end) && m.isRight(c, formats.Answer{Count: count, Word: word})
}

// afterExtra finds c's answer below the line of the given index, which is none.
func (m *Matcher) afterExtra(c *formats.Case, index int, prompts bool, h *habit) (s sighting, ok bool) {
	if *h == lacks {
		return s, false
	}
	s, ok = m.nextAnswer(index+1, prompts, c.IsTrivial())
	if !ok {
		*h = lacks
		return s, false
	}
	if *h == has {
		return s, m.isRight(c, s.Answer) || !m.isRight(m.cases.peek(0), s.Answer)
	}
	return s, h.decide(func() bool {
		cases, all := m.casesAhead(c)
		answers, ended := m.answersAhead(s.index, prompts, true)
		return len(cases) == 1 || m.goBetterWith(answers, cases, cases[1:], all && ended)
	})
}

// afterPrompt finds an answer at the end of a line. What is before it must end
// as a prompt does, unless the answer is right for c, which may be nil.
func (m *Matcher) afterPrompt(c *formats.Case, index int) (sighting, bool) {
	const maxPrompt = 200
	text := m.out.peek(index).Text
	for from := 1; from <= min(len(text), maxPrompt); from++ {
		if !m.couldBeginAt(text, from) {
			continue
		}
		prompt := bytes.TrimRight(text[:from], " \t")
		marked := len(prompt) > 0 && strings.IndexByte(":>?=", prompt[len(prompt)-1]) >= 0
		if !marked && !slices.ContainsFunc(prompt, isOfWord) {
			continue
		}
		if s, ok := m.answerAt(index, from); ok && (marked || from < len(text) && m.isRight(c, s.Answer)) {
			return s, true
		}
	}
	return sighting{}, false
}

// couldBeginAt reports whether an answer could begin at an index that is not the
// line's first: not at a space, nor in the middle of a number or of a word.
func (m *Matcher) couldBeginAt(text []byte, at int) bool {
	before := text[at-1]
	atSpace := at < len(text) && reading.IsSpace(text[at])
	inNumber := reading.IsDigit(before) || before == '-'
	inWord := reading.IsLetter(before) && m.rules.Answer == formats.WordAlone
	return !atSpace && !inNumber && !inWord
}

func isOfWord(character byte) bool {
	return reading.IsLetter(character) || character == reading.Foreign
}

// answerAt reads the answer that begins at a place ahead and ends with a line.
func (m *Matcher) answerAt(index, from int) (s sighting, ok bool) {
	s = sighting{index: index, lines: 1, from: from}
	text, end := m.out.peek(index).Text[from:], 0
	if m.rules.Answer == formats.WordAlone {
		s.Answer, end = m.readBare(text)
		return s, end == len(text)
	}
	s.Count, end, ok = readCount(text)
	s.Word, end = m.appendMoves(nil, text, end)
	if !ok || end < len(text) {
		return s, false
	}
	if !m.rules.WantsWord() {
		// A table's size is a favourite thing to print.
		return s, m.rules.Board == nil || s.Count <= 2*m.rules.Board.MaxPar()
	}
	for ; len(s.Word) < s.Count && s.lines < maxTriedLines; s.lines++ {
		l := m.out.peek(index + s.lines)
		if l == nil {
			break
		}
		word, end := m.appendMoves(s.Word, l.Text, 0)
		if end < len(l.Text) {
			break
		}
		s.Word = word
	}
	return s, s.Count <= 0 || len(s.Word) > 0
}

// nextAnswer finds the first answer from the line of the given index on. A blank
// line is one only if blanks is set, and the format has such answers.
func (m *Matcher) nextAnswer(index int, prompts, blanks bool) (sighting, bool) {
	for size := 0; index < maxTriedLines && size < maxTriedBytes; index++ {
		l := m.out.peek(index)
		if l == nil {
			break
		}
		size += len(l.Raw)
		if l.Blank() && !blanks {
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
func (m *Matcher) answersAhead(index int, prompts, blanks bool) (answers []formats.Answer, ended bool) {
	for len(answers) < maxTriedCases {
		s, ok := m.nextAnswer(index, prompts, blanks)
		if !ok {
			return answers, len(m.out.ahead) < maxTriedLines
		}
		answers = append(answers, s.Answer)
		index = s.index + s.lines
	}
	return answers, false
}

// casesAhead returns c and the cases that follow, and whether they are the last.
func (m *Matcher) casesAhead(c *formats.Case) (cases []*formats.Case, all bool) {
	for cases = []*formats.Case{c}; len(cases) < maxTriedCases; {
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
func (m *Matcher) goBetterWith(answers []formats.Answer, shifted, plain []*formats.Case, whole bool) bool {
	yes, no := m.suspects.Agreement(shifted, answers), m.suspects.Agreement(plain, answers)
	switch {
	case whole && len(answers) == len(shifted):
		return yes >= no
	case whole && len(answers) == len(plain):
		return false
	}
	telling := !m.rules.WantsWord() || slices.ContainsFunc(answers, func(a formats.Answer) bool { return len(a.Word) > 0 })
	return telling && yes > no && 4*yes >= 3*min(len(answers), len(shifted))
}
