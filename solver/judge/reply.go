package judge

// Matching an output's lines to the cases. A slip of layout should cost only
// the case that has it, and not shift every answer after it.

// maxTrivial bounds the look ahead past cases whose answer is an empty line.
const maxTrivial = 1000

// countedReply reads an answer that begins with a number.
func (c *Checker) countedReply(p *problem) (r reply) {
	out := &c.output
	for l := out.peek(0); l != nil && l.blank(); l = out.peek(0) {
		out.takeLines(&r, 1)
	}
	l := out.peek(0)
	if l == nil {
		return reply{}
	}
	r.present = true
	count, end, ok := readCount(l.text)
	r.count, end = count, skipSpace(l.text, end)
	if c.desk.wantsWord() {
		r.word, end = appendMoves(nil, l.text, end)
	}
	if ok && !c.desk.OneCase && startsNumber(l.text, end) && c.desk.fault(p, r.answer) == 0 && c.upcoming(0) != nil {
		out.take(&r, end) // the next answer follows on the same line
		return r
	}
	r.unreadable = !ok || end < len(l.text)
	out.takeLines(&r, 1)
	if c.desk.wantsWord() && !r.unreadable {
		c.continueWord(&r)
	}
	if c.desk.OneCase {
		c.finishOnlyReply(&r)
	}
	return r
}

// continueWord adds the moves on later lines.
func (c *Checker) continueWord(r *reply) {
	for len(r.word) <= maxLine && !r.unreadable {
		owed := len(r.word) < r.count
		if !owed && c.desk.format != IOI96 && (!c.desk.OneCase || len(r.word) > 0) {
			return
		}
		l, blanks := c.output.peekText()
		if l == nil || startsNumber(l.text, 0) {
			return
		}
		word, end := appendMoves(r.word, l.text, 0)
		if end < len(l.text) && !owed {
			return
		}
		r.word, r.unreadable = word, end < len(l.text)
		c.output.takeLines(r, blanks+1)
	}
}

func (c *Checker) finishOnlyReply(r *reply) {
	if r.unreadable {
		for c.output.peek(0) != nil {
			c.output.takeLines(r, 1)
		}
		return
	}
	l, blanks := c.output.peekText()
	switch {
	case r.count == 0 && len(r.word) == 0:
		// Blank lines at the end count only here, where formats differ by them.
		c.output.takeLines(r, blanks)
	case r.count > 0 && len(r.word) == 0 && l == nil && c.desk.wantsWord():
		r.present = false
	}
}

// bareReply reads an answer that is a word alone. The empty word is an empty
// line, so a blank line may be an answer or a stray, and an answer may be absent
// only because it is empty.
func (c *Checker) bareReply(p *problem) (r reply) {
	out := &c.output
	text, blanks := out.peekText()
	switch {
	case p.start == p.goal && blanks == 0:
		if next := c.nextToMove(); text == nil && next == nil || text != nil && c.belongsTo(next, text) {
			return reply{present: true}
		}
	case p.start != p.goal && blanks > 0 && text != nil:
		if c.belongsTo(p, text) || c.strayBlanks && !c.belongsTo(c.nextToMove(), text) {
			c.strayBlanks = true
			out.takeLines(&r, blanks)
		}
	}
	l := out.peek(0)
	if l == nil {
		return reply{}
	}
	r.present = true
	first, rest := firstWord(l.text)
	if rest < len(l.text) && isMove(l.text[rest]) && c.desk.fault(p, first) == 0 && c.upcoming(0) != nil {
		r.answer = first
		out.take(&r, rest) // the next answer follows on the same line
		return r
	}
	word, end := appendMoves(nil, l.text, 0)
	r.answer, r.unreadable = answer{len(word), word}, end < len(l.text)
	out.takeLines(&r, 1)
	return r
}

// nextToMove returns the next case whose start is not its goal, or nil.
func (c *Checker) nextToMove() *problem {
	for index := range maxTrivial {
		if p := c.upcoming(index); p == nil || p.start != p.goal {
			return p
		}
	}
	return nil
}

// belongsTo reports whether the line's first word is plainly an attempt at p.
func (c *Checker) belongsTo(p *problem, l *line) bool {
	if p == nil {
		return false
	}
	first, _ := firstWord(l.text)
	return c.desk.follow(p, first.word) == p.goal || len(c.desk.causes(p, first)) > 0
}

// firstWord returns the first unbroken run of moves, and where the rest begins.
func firstWord(text []byte) (first answer, rest int) {
	for rest = skipSpace(text, 0); rest < len(text) && isMove(text[rest]); rest++ {
		first = answer{first.count + 1, append(first.word, upper(text[rest]))}
	}
	return first, skipSpace(text, rest)
}
