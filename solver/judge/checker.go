package judge

import (
	"bytes"
	"io"
	"slices"
)

// A Checker judges a user's output against an input, one case at a time, by the
// format's own rule. The output is read as tolerantly as the input, and blank
// lines at its end are passed over. It reads past an answer only when it cannot
// otherwise tell which case a line belongs to.
// Make one with [NewChecker]; it is not safe for concurrent use.
type Checker struct {
	// Strict, if set before the first call of Next, asks for the judge's exact
	// bytes: no other white space or line ends, no heading and no lower case.
	Strict bool

	input  *Reader
	output outputLines
	judged int
	result Result
	noted  bool // accepted white space
	ended  bool

	matcher // set once the format is known
}

// NewChecker returns a Checker of output, which should answer input.
// The empty format asks it to detect one from the input.
func NewChecker(input, output io.Reader, format Format) *Checker {
	c := &Checker{input: NewReader(input, format)}
	c.output.lines.source = output
	return c
}

// Format returns the input's format, as [Reader.Format] does.
func (c *Checker) Format() (Format, error) { return c.input.Format() }

// Next judges the next case. After the last there is one more result, with the
// verdict [LeftOver], if the output goes on. Next returns false at the end or at
// a fault in either text, which [Checker.Err] tells apart.
func (c *Checker) Next() bool {
	c.result = Result{}
	if _, err := c.input.Format(); err != nil || c.ended {
		return false
	}
	if c.rules == nil {
		c.output.strict = c.Strict
		c.matcher = newMatcher(c.input, &c.output)
	}
	switch p := c.cases.next(); {
	case p != nil:
		c.judged++
		c.result = c.judge(p)
	case c.input.Err() == nil:
		c.result, c.ended = c.leftOver(), true
	}
	// An answer that a fault cut short gets no verdict.
	if c.output.lines.err != nil && len(c.output.ahead) == 0 && c.result.Verdict != Right {
		c.result = Result{}
	}
	return c.result.Verdict != 0
}

// Result returns the ruling that Next last made.
func (c *Checker) Result() Result { return c.result }

// Err returns what stopped the Checker, as [Reader.Err] does. An answer that
// makes no sense is not an error but a [Wrong] result.
func (c *Checker) Err() error {
	err := c.output.lines.err
	if fault, ok := err.(*Error); ok {
		fault.InOutput = true
	}
	if err != nil {
		return err
	}
	return c.input.Err()
}

// Notes returns the notes on both texts, as [Reader.Notes] does.
func (c *Checker) Notes() []Note {
	notes := append(c.input.Notes(), c.output.notes...)
	c.output.notes = nil
	return notes
}

func (c *Checker) judge(p *problem) Result {
	r := c.reply(p)
	result := Result{Case: c.rules.describe(p, c.judged), Format: c.rules.format, Output: r.output(), OutputLine: r.line, Extra: r.extra}
	result.Replay = result.Link
	o := &observation{question: c.rules.questionOf(p), answer: r.answer, absent: r.omitted, unreadable: r.unreadable}
	switch {
	case r.omitted && !r.present && c.output.peek(0) != nil:
		result.Verdict, result.Fault = Wrong, NoLine
	case !r.present:
		result.Verdict = Missing
	case r.unreadable:
		result.Verdict, result.Fault = Wrong, Unreadable
	default:
		c.judgeAnswer(&result, p, r)
		o.right = result.Fault == 0 && !r.omitted
		if r.extra != "" || r.foreign {
			result.Verdict, result.Fault = Wrong, Unreadable
		}
	}
	if r.present && !r.trimmed || r.omitted {
		result.evidence = o
	}
	if result.Verdict == Wrong && !o.right {
		result.Causes = c.reproducing(o)
	}
	return result
}

func (c *Checker) judgeAnswer(result *Result, p *problem, r reply) {
	result.Count, result.Word = r.count, string(r.word)
	if c.rules.wantsWord() && r.count != noWay {
		result.Reached, result.Replay = c.rules.follow(p, r.word).String(), c.rules.link(p, r.word)
	}
	result.Fault = c.rules.fault(p, r.answer)
	switch want := c.rules.appendAnswer(nil, r.answer); {
	case result.Fault != 0:
		result.Verdict = Wrong
	case bytes.Equal(r.layout, want) && !r.oddSpace:
		result.Verdict = Right
	case !c.Strict && bytes.Equal(c.rules.Spacing.normal(r.layout), c.rules.Spacing.normal(want)):
		result.Verdict = Right
		if !c.noted {
			c.noted = true
			c.output.note(Note{Kind: AcceptedSpacing, Line: r.line, Format: c.rules.format.Base()})
		}
	default:
		result.Verdict = WhiteSpace
	}
}

// normal takes out of an answer the white space that the judge overlooks.
func (s Spacing) normal(layout []byte) []byte {
	switch s {
	case LooseEnds:
		lines := bytes.Split(layout, []byte("\n"))
		for i := range lines {
			lines[i] = bytes.TrimRight(lines[i], " \t")
		}
		return bytes.TrimRight(bytes.Join(lines, []byte("\n")), "\n")
	case LooseGaps:
		count := skipDigits(layout, 0)
		return slices.Concat(layout[:count], bytes.TrimLeft(layout[count:], " "))
	}
	return layout
}

// fault judges an answer by the format's own rule. It returns 0 for a right one.
func (r *rules) fault(p *problem, a answer) Fault {
	ours := r.solve(p)
	switch {
	case a.count == ours.count && bytes.Equal(a.word, ours.word):
		return 0
	case !r.wantsWord():
		return WrongPar
	case a.count == noWay && len(a.word) == 0:
		return FalseImpossible
	case a.count != len(a.word):
		return CountMismatch
	case r.follow(p, a.word) != p.goal:
		return MissesGoal
	case r.AnyWord && a.count > p.limit:
		return OverLimit
	case r.AnyWord:
		return 0
	case a.count > ours.count:
		return NotShortest
	}
	return NotFirst
}

// reproducing returns the causes for [Result.Causes].
func (c *Checker) reproducing(o *observation) (causes []Cause) {
	for _, m := range c.mistakes {
		if m.cause > TileOrder || m.cost > 0 && len(o.word) == 0 || slices.Contains(causes, m.cause) {
			continue
		}
		if model := c.rules.model(m); model.fits(o) {
			causes = append(causes, m.cause)
		}
	}
	return causes
}

func (c *Checker) leftOver() Result {
	const shownLines = 5
	r := reply{unreadable: true} // its letters are not moves
	count, read := 0, 0
	for ; read <= MaxLeftOver && c.output.peek(0) != nil; read++ {
		counts := c.Strict || !c.output.peek(0).blank()
		if counts {
			count++
		}
		if counts && count <= shownLines || read == MaxLeftOver && count == 0 {
			c.output.takeLines(&r, 1)
		} else {
			c.output.drop()
		}
	}
	result := Result{Format: c.rules.format, Verdict: LeftOver, Output: r.output(), OutputLine: r.line, Count: count}
	if result.Endless = read > MaxLeftOver || c.output.abandoned; result.Endless {
		result.Count = MaxLeftOver
	} else if count == 0 {
		return Result{}
	}
	return result
}
