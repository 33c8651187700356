package judge

import (
	"fmt"

	"magicboard/solver/board"
)

// String gives the verdict and the fault, without the causes.
func (r Result) String() string {
	switch r.Verdict {
	case Right:
		return "right"
	case WhiteSpace:
		return "white space: the answer is right, but its spaces or line breaks differ"
	case Wrong:
		return "wrong answer: " + r.explainFault()
	case Missing:
		return "missing: the output ends before this answer"
	case LeftOver:
		return fmt.Sprintf("left over: %s of output after the last case", counted(r.Count, "line"))
	}
	return ""
}

func (r Result) explainFault() string {
	moves := counted(len(r.Word), "move")
	switch r.Fault {
	case WrongPar:
		return fmt.Sprintf("the par is %d, not %d", r.Par, r.Count)
	case CountMismatch:
		return fmt.Sprintf("the count is %d, but the word has %s", r.Count, moves)
	case MissesGoal:
		return fmt.Sprintf("the word does not reach the goal; it ends at %s, not %s", r.asInInput(r.Reached), r.asInInput(r.Goal))
	case NotShortest:
		return fmt.Sprintf("the word is valid but not shortest; it has %s and the par is %d", moves, r.Par)
	case NotFirst:
		return "the word is shortest, but not alphabetically first (typical of a two-way search)"
	case OverLimit:
		return fmt.Sprintf("the word reaches the goal in %s, but the limit is %d", moves, r.Limit)
	case FalseImpossible:
		return fmt.Sprintf("-1 where an answer exists; the par is %d", r.Par)
	}
	return "this cannot be read as an answer in the " + string(r.Format) + " format"
}

// asInInput respells a board in the format's own tile order.
func (r Result) asInInput(spelled string) string {
	if b, err := board.Classic().Parse(spelled); err == nil && r.Format.Spec().Clockwise {
		return board.Classic().Clockwise(b).String()
	}
	return spelled
}

// Explain words the mistake in English, as it arises in the given format.
func (c Cause) Explain(f Format) string {
	switch {
	case c == StartIsGoal:
		return "start equal to goal is not handled; it takes no moves"
	case c == LimitOffByOne:
		return "the limit is off by one; a word may have exactly N moves, and no more"
	case c == CappedAtSix:
		return "relabels are capped at six; some maps take seven"
	case c == Backwards && f == Rainy:
		return "the first string is turned into the second; the direction is from the second to the first"
	case c == Backwards && f == Toy:
		return "solved backwards, from the solved board; the direction is from the given board to the solved one"
	case c == Backwards:
		return "solved backwards, from the goal to the start; B and C are not their own inverses"
	case c == WrongSide:
		return "tiles are renamed on the wrong side; replace each tile of the goal by its place in the start"
	case c == TileOrder && f.Spec().Clockwise:
		return "clockwise input is read as row-major; the last four tiles are the bottom row from right to left"
	case c == TileOrder:
		return "row-major input is read as clockwise; the last four tiles are the bottom row from left to right"
	}
	return ""
}
