package judge

import (
	"strconv"

	"magicboard/solver/internal/formats"
	"magicboard/solver/internal/mistakes"
	"magicboard/solver/internal/replies"
)

// A Verdict is a judge's ruling on one case.
type Verdict int

const (
	Right      Verdict = iota + 1
	WhiteSpace         // right but for spaces or line breaks that this judge is not known to accept
	Wrong              // Fault says how, and a [Diagnosis] may say why
	Missing            // the output ends before the answer is complete
	LeftOver           // Count lines of output follow the last case; the Case is zero
)

// String returns an id, such as "white-space".
func (v Verdict) String() string {
	return idOf(int(v), "right", "white-space", "wrong", "missing", "left-over")
}

// A Fault says how an answer is [Wrong], and names the fields of [Result] that
// tell more.
type Fault int

const (
	Unreadable      Fault = iota + 1 // Output is not an answer in this format, or has Extra before it
	WrongPar                         // Count is not Par
	CountMismatch                    // Count is not the length of Word
	MissesGoal                       // Word ends at Reached, not at Goal
	NotShortest                      // Word reaches the goal, but is longer than Par
	NotFirst                         // Word is a shortest one, but not the alphabetically first
	OverLimit                        // Word reaches the goal, but is longer than Limit
	FalseImpossible                  // the answer is -1, but Par moves reach the goal
	NoLine                           // Par is 0, and the output goes straight on to a later case
)

// String returns an id, such as "misses-goal".
func (f Fault) String() string {
	return idOf(int(f), "unreadable", "wrong-par", "count-mismatch", "misses-goal", "not-shortest", "not-first",
		"over-limit", "false-impossible", "no-line")
}

// MaxLeftOver is the most lines that a [Checker] reads after the last case: 1000.
const MaxLeftOver = replies.MaxLeftOver

// A Result is the ruling on one case. Its String method words it in English.
type Result struct {
	Case
	Format  Format
	Verdict Verdict
	Fault   Fault // zero unless the verdict is Wrong

	// Causes holds those of StartIsGoal to TileOrder, and NotInverted, that
	// reproduce this one answer. That can be chance, and other answers can refute
	// it: to say what is wrong with a program, use a [Diagnosis].
	Causes []Cause

	Output     string // the user's own lines, which may hold anything; shortened if long
	OutputLine int    // where they begin; 0 if there are none
	Extra      string // the start of a prompt or of debug lines before the answer
	Endless    bool   // more than MaxLeftOver lines are left over, and the rest was not read
	Count      int    // the number that the user gave
	Word       string // the user's moves, in capitals
	Reached    string // the board at which they end, row by row; empty if there is no word to follow
	Replay     string // Link, with the user's moves made

	evidence *mistakes.Observation // nil if the result says nothing about the program's answers
}

var verdictNames = [...]Message{
	Right:      newMessage("right", "right"),
	WhiteSpace: newMessage("white-space", "white space"),
	Wrong:      newMessage("wrong", "wrong answer"),
	Missing:    newMessage("missing", "missing"),
	LeftOver:   newMessage("left-over", "left over"),
}

// Name words the verdict in a word or two.
func (v Verdict) Name() Message {
	if v.String() == "" {
		return Message{}
	}
	return verdictNames[v]
}

var (
	spacesDiffer = newMessage("spaces-differ", "the answer is right, but its spaces or line breaks differ")
	endsEarly    = newMessage("ends-early", "the output ends before this answer")
	goesOn       = newMessage("goes-on", "{0} {0|line|lines} of output after the last case")
	neverEnds    = newMessage("never-ends", "over {0} lines of output after the last case, where reading stopped; "+
		"a program that misses the end of its input prints for ever, so leave the loop when a read fails")
	neverEndsAtLimit = newMessage("never-ends-at-limit", "over {0} lines of output after the last case, where reading stopped; "+
		"a program that misses the end of its input prints for ever, so leave the loop at -1 or when a read fails")

	notAnAnswer      = newMessage("unreadable", "this cannot be read as an answer in the {0} format")
	extraBeforeRight = newMessage("extra-before-right", "a prompt or a debug line, {0}, comes before a right answer; a judge reads it as part of the answer")
	extraBeforeWrong = newMessage("extra-before-wrong", "a prompt or a debug line, {0}, comes before the answer, which is wrong even without it")
	otherPar         = newMessage("wrong-par", "the par is {0}, not {1}")
	otherCount       = newMessage("count-mismatch", "the count is {0}, but the word has {1} {1|move|moves}")
	endsElsewhere    = newMessage("misses-goal", "the word does not reach the goal; it ends at {0}, not {1}")
	noWayThere       = newMessage("no-way", "no word reaches the goal, so the answer is -1")
	longerThanPar    = newMessage("not-shortest", "the word is valid but not shortest; it has {0} {0|move|moves} and the par is {1}")
	laterWord        = newMessage("not-first", "the word is shortest, but not alphabetically first")
	longerThanLimit  = newMessage("over-limit", "the word reaches the goal in {0} {0|move|moves}, but the limit is {1}")
	thereIsAWay      = newMessage("false-impossible", "-1 where an answer exists; the par is {0}")
	lineLeftOut      = newMessage("no-line", "there is no line for this case of par 0, so a judge reads every later answer against the wrong case")
)

// String gives the verdict and the reason, without any cause.
func (r Result) String() string {
	if reason := r.Reason(); reason.ID != "" {
		return r.Verdict.Name().String() + ": " + reason.String()
	}
	return r.Verdict.Name().String()
}

// Reason says how the answer falls short. It is zero for a right one.
func (r Result) Reason() Message {
	switch {
	case r.Verdict == WhiteSpace:
		return spacesDiffer
	case r.Verdict == Wrong:
		return r.explainFault()
	case r.Verdict == Missing:
		return endsEarly
	case r.Verdict != LeftOver:
		return Message{}
	case !r.Endless:
		return goesOn.with(r.Count)
	case r.Format.Spec().Layout == LimitsAndGoals:
		return neverEndsAtLimit.with(MaxLeftOver)
	}
	return neverEnds.with(MaxLeftOver)
}

func (r Result) explainFault() Message {
	switch {
	case r.Extra != "" && r.evidence != nil && r.evidence.Right:
		return extraBeforeRight.withText(strconv.Quote(r.Extra))
	case r.Extra != "":
		return extraBeforeWrong.withText(strconv.Quote(r.Extra))
	case r.Par == formats.NoWay && r.Fault != Unreadable:
		return noWayThere
	}
	switch r.Fault {
	case WrongPar:
		return otherPar.with(r.Par, r.Count)
	case CountMismatch:
		return otherCount.with(r.Count, len(r.Word))
	case MissesGoal:
		return endsElsewhere.withText(r.asInInput(r.Reached), r.asInInput(r.Goal))
	case NotShortest:
		return longerThanPar.with(len(r.Word), r.Par)
	case NotFirst:
		return laterWord
	case OverLimit:
		return longerThanLimit.with(len(r.Word), r.Limit)
	case FalseImpossible:
		return thereIsAWay.with(r.Par)
	case NoLine:
		return lineLeftOut
	}
	return notAnAnswer.withText(string(r.Format.Base()))
}

// asInInput respells a board in the format's own tile order.
func (r Result) asInInput(spelled string) string {
	puzzle := r.Format.Puzzle()
	b, err := puzzle.Parse(spelled)
	if err != nil || !r.Format.Spec().Clockwise {
		return spelled
	}
	return puzzle.Clockwise(b).String()
}
