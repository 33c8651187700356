package judge

import (
	"bytes"
	"io"
)

// A Checker judges a user's output against an input, one case at a time, by the
// format's own rule. The output is read as tolerantly as the input, and blank
// lines at its end are passed over.
// Make one with [NewChecker]; it is not safe for concurrent use.
type Checker struct {
	input  *Reader
	output outputLines
	desk   *desk

	queue       []*problem // read from the input, and not yet judged
	judged      int
	strayBlanks bool // the output has had blank lines that were no answer
	result      Result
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
	p := c.upcoming(0)
	c.desk = c.input.parser.desk
	switch {
	case p != nil:
		c.queue = c.queue[1:]
		c.judged++
		c.result = c.judge(p)
	case c.input.Err() == nil:
		c.result = c.leftOver()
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

// upcoming returns the unjudged case that is index cases ahead, or nil.
func (c *Checker) upcoming(index int) *problem {
	for len(c.queue) <= index && c.input.Next() {
		p := c.input.problem
		p.from, p.to = bytes.Clone(p.from), bytes.Clone(p.to)
		c.queue = append(c.queue, &p)
	}
	if index < len(c.queue) {
		return c.queue[index]
	}
	return nil
}

func (c *Checker) judge(p *problem) Result {
	d := c.desk
	var r reply
	if d.shape == boardPairs {
		r = c.bareReply(p)
	} else {
		r = c.countedReply(p)
	}
	result := Result{Case: d.describe(p, c.judged), Format: d.format, Output: r.output(), OutputLine: r.line}
	result.Replay = result.Link
	switch {
	case !r.present:
		result.Verdict = Missing
		return result
	case r.unreadable:
		result.Verdict, result.Fault = Wrong, Unreadable
		return result
	}

	result.Count, result.Word = r.count, string(r.word)
	if d.wantsWord() && r.count != noWay {
		result.Reached, result.Replay = d.follow(p, r.word).String(), d.link(p, r.word)
	}
	switch result.Fault = d.fault(p, r.answer); {
	case result.Fault != 0:
		result.Verdict, result.Causes = Wrong, d.causes(p, r.answer)
	case bytes.Equal(r.layout, d.appendAnswer(nil, r.answer)):
		result.Verdict = Right
	default:
		result.Verdict = WhiteSpace
	}
	return result
}

func (c *Checker) leftOver() Result {
	const shownLines = 5
	var r reply
	r.unreadable = true // its letters are not moves
	count := 0
	for l := c.output.peek(0); l != nil; l = c.output.peek(0) {
		if !l.blank() {
			count++
		}
		if l.blank() || count > shownLines {
			c.output.drop()
		} else {
			c.output.takeLines(&r, 1)
		}
	}
	if count == 0 {
		return Result{}
	}
	return Result{Format: c.desk.format, Verdict: LeftOver, Output: r.output(), OutputLine: r.line, Count: count}
}
