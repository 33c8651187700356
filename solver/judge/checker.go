package judge

import (
	"bytes"
	"io"

	"magicboard/solver/internal/formats"
	"magicboard/solver/internal/mistakes"
	"magicboard/solver/internal/reading"
	"magicboard/solver/internal/replies"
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

	// Direct, if set before the first call of Next, says that the output comes
	// straight from a program, so that every line of it counts. Otherwise it may
	// be a copy, and a heading, a fence or the rest of a console window is skipped.
	Direct bool

	input  *formats.Reader
	output *reading.Output

	rules   *formats.Rules // nil until the first call of Next
	matcher *replies.Matcher

	judged       int
	result       Result
	notedSpacing bool
	ended        bool
}

// NewChecker returns a Checker of output, which should answer input.
// The empty format asks it to detect one from the input.
func NewChecker(input, output io.Reader, format Format) *Checker {
	return &Checker{input: formats.NewReader(input, string(format)), output: reading.NewOutput(output)}
}

// Format returns the input's format, as [Reader.Format] does.
func (c *Checker) Format() (Format, error) {
	rules, err := c.input.Rules()
	if err != nil {
		return "", publicError(err)
	}
	return Format(rules.Name), nil
}

// Next judges the next case. After the last there is one more result, with the
// verdict [LeftOver], if the output goes on. Next returns false at the end or at
// a fault in either text, which [Checker.Err] tells apart.
func (c *Checker) Next() bool {
	c.result = Result{}
	rules, err := c.input.Rules()
	if err != nil || c.ended {
		return false
	}
	if c.rules == nil {
		c.rules = rules
		c.output.Copied = !c.Strict && !c.Direct
		c.matcher = replies.NewMatcher(rules, c.input, c.output, c.Strict)
	}
	question, reply := c.matcher.Next()
	if question != nil {
		c.judged++
		c.result = c.judge(question, reply)
	} else if c.input.Err() == nil {
		c.ended = true
		c.result = c.leftOver()
	}
	// An answer that a fault cut short gets no verdict.
	if c.matcher.Failed() && c.result.Verdict != Right {
		c.result = Result{}
	}
	return c.result.Verdict != 0
}

// Result returns the ruling that Next last made.
func (c *Checker) Result() Result { return c.result }

// Err returns what stopped the Checker, as [Reader.Err] does. An answer that
// makes no sense is not an error but a [Wrong] result.
func (c *Checker) Err() error {
	err := publicError(c.output.Err())
	if fault, ok := err.(*Error); ok {
		fault.InOutput = true
	}
	if err != nil {
		return err
	}
	return publicError(c.input.Err())
}

// Notes returns the notes on both texts, as [Reader.Notes] does.
func (c *Checker) Notes() []Note {
	notes := publicNotes(c.input.Data.TakeNotes(), false)
	return append(notes, publicNotes(c.output.TakeNotes(), true)...)
}

func (c *Checker) judge(question *formats.Case, reply replies.Reply) Result {
	result := Result{
		Case: publicCase(c.rules, question, c.judged), Format: Format(c.rules.Name),
		Output: reply.Text(), OutputLine: reply.Line, Extra: reply.Extra,
	}
	result.Replay = result.Link
	observed := mistakes.Observe(question, reply.Answer)
	observed.Absent, observed.Unreadable = reply.Omitted, reply.Unreadable
	switch {
	case reply.Omitted && !reply.Present && c.matcher.HasMore():
		result.Verdict, result.Fault = Wrong, NoLine
	case !reply.Present:
		result.Verdict = Missing
	case reply.Unreadable:
		result.Verdict, result.Fault = Wrong, Unreadable
	default:
		c.judgeAnswer(&result, question, reply)
		observed.Right = result.Fault == 0 && !reply.Omitted
		if reply.Extra != "" || reply.Foreign {
			result.Verdict, result.Fault = Wrong, Unreadable
		}
	}
	if reply.Present && !reply.Trimmed || reply.Omitted {
		result.evidence = observed
	}
	if result.Verdict == Wrong && !observed.Right {
		result.Causes = publicCauses(c.matcher.Suspects().Reproducing(observed))
	}
	return result
}

// judgeAnswer rules on a reply that could be read.
func (c *Checker) judgeAnswer(result *Result, question *formats.Case, reply replies.Reply) {
	result.Count, result.Word = reply.Count, string(reply.Word)
	if c.rules.WantsWord() && reply.Count != formats.NoWay {
		result.Reached = formats.Follow(c.rules.Board, question.Start, reply.Word).String()
		result.Replay = link(c.rules, question, reply.Word)
	}
	if !c.rules.Accepts(question, reply.Answer) {
		result.Verdict, result.Fault = Wrong, faultIn(result, c.rules)
		return
	}
	exact := c.rules.AppendAnswer(nil, reply.Answer)
	switch {
	case bytes.Equal(reply.Folded, exact) && !reply.OddSpace:
		result.Verdict = Right
	case !c.Strict && c.rules.Spacing.Overlooks(reply.Folded, exact):
		result.Verdict = Right
		if !c.notedSpacing {
			c.notedSpacing = true
			c.output.Note(reading.Note{Kind: reading.AcceptedSpacing, Line: reply.Line, Format: c.rules.Base()})
		}
	default:
		result.Verdict = WhiteSpace
	}
}

// faultIn says how an answer that the rules do not accept falls short.
func faultIn(r *Result, rules *formats.Rules) Fault {
	switch {
	case !rules.WantsWord():
		return WrongPar
	case r.Count == formats.NoWay && r.Word == "":
		return FalseImpossible
	case r.Count != len(r.Word):
		return CountMismatch
	case r.Reached != r.Goal:
		return MissesGoal
	case rules.AnyWord:
		return OverLimit
	case r.Count > r.Par:
		return NotShortest
	}
	return NotFirst
}

// leftOver returns the ruling on what follows the last answer, or none if nothing does.
func (c *Checker) leftOver() Result {
	first, lines, endless := c.matcher.LeftOver()
	if lines == 0 {
		return Result{}
	}
	return Result{
		Format: Format(c.rules.Name), Verdict: LeftOver,
		Output: first.Text(), OutputLine: first.Line, Count: lines, Endless: endless,
	}
}
