package judge

import (
	"strconv"
	"strings"

	"magicboard/solver/board"
)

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
	spacingAccepted = newMessage("spacing-accepted", "line {0}: the white space differs from ours in a way that the {1} judge is known to accept")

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
	case r.Extra != "" && r.evidence != nil && r.evidence.right:
		return extraBeforeRight.withText(strconv.Quote(r.Extra))
	case r.Extra != "":
		return extraBeforeWrong.withText(strconv.Quote(r.Extra))
	case r.Par == noWay && r.Fault != Unreadable:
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
	if puzzle := r.Format.Puzzle(); puzzle != nil && r.Format.Spec().Clockwise {
		if b, err := puzzle.Parse(spelled); err == nil {
			return puzzle.Clockwise(b).String()
		}
	}
	return spelled
}

var (
	startNotHandled = newMessage("start-is-goal", "start equal to goal is not handled")
	takesNoMoves    = newMessage("takes-no-moves", "it takes no moves")
	offByOne        = newMessage("limit-off-by-one", "the limit is off by one")
	exactlyN        = newMessage("exactly-n", "a word may have exactly N moves, and no more")
	capped          = newMessage("capped-at-six", "relabels are capped at six")
	someTakeSeven   = newMessage("some-take-seven", "some maps take seven")

	firstIntoSecond = newMessage("first-into-second", "the first string is turned into the second")
	secondToFirst   = newMessage("second-to-first", "the direction is from the second to the first")
	fromSolved      = newMessage("from-solved", "solved backwards, from the solved board")
	towardsSolved   = newMessage("towards-solved", "the direction is from the given board to the solved one")
	fromGoal        = newMessage("backwards", "solved backwards, from the goal to the start")
	noInverses      = newMessage("no-inverses", "B and C are not their own inverses")
	wayBackDiffers  = newMessage("way-back-differs", "the way back is another word than the way there")

	renamedWrongly = newMessage("wrong-side", "tiles are renamed on the wrong side")
	renameGoal     = newMessage("rename-goal", "replace each tile of the goal by its place in the start")
	notInverted    = newMessage("not-inverted", "the goal is renamed by the start, where the start's inverse is needed")
	readAsRows     = newMessage("read-as-rows", "clockwise input is read as row-major")
	lastFourBack   = newMessage("last-four-back", "the last four tiles are the bottom row from right to left")
	bottomRowBack  = newMessage("bottom-row-back", "the bottom row is given from right to left")
	readAsRing     = newMessage("read-as-ring", "row-major input is read as clockwise")
	lastFourOn     = newMessage("last-four-on", "the last four tiles are the bottom row from left to right")
	everyRowOn     = newMessage("every-row-on", "every row is given from left to right")

	lastMoveFirst = newMessage("word-reversed", "the word is printed last move first")
	turnItRound   = newMessage("turn-it-round", "parent links lead from the goal back to the start, so turn the word round")
	otherTies     = newMessage("move-order", "ties between shortest words are broken in another order")
	tryInOrder    = newMessage("try-in-order", "search from the start alone, try the moves in alphabetical order, and keep the first word that reaches a board")

	stateKept   = newMessage("state-kept", "something is kept from one case to the next, as a case passes alone and fails after another")
	clearState  = newMessage("clear-state", "clear the visited set, the queue and every other global before each case")
	outOfBounds = newMessage("out-of-bounds", "an index passes the end of an array")
	checkSizes  = newMessage("check-sizes", "compare the array's size with the greatest index that it can get, and leave room for the zero that ends a string")

	movesDiffer      = newMessage("other-moves", "the program's moves are not the judge's")
	moveDiffers      = newMessage("move-differs", "move {0} is not the judge's")
	severalDiffer    = newMessage("moves-differ", "moves {0} are not the judge's")
	moveInverted     = newMessage("move-inverted", "move {0} goes the opposite way to the judge's")
	lettersExchanged = newMessage("letters-exchanged", "the letters {0} and {1} are exchanged")
	compareMoves     = newMessage("compare-moves", "make each move once on the solved board, and compare the result with the statement")
)

// Explain words the mistake in English, as it arises in the given format.
func (c Cause) Explain(f Format) string { return Finding{Cause: c, Format: f}.String() }

// String gives the mistake and the remedy. It does not say whether f is a guess.
func (f Finding) String() string {
	mistake, remedy := f.words()
	if mistake.ID == "" {
		return ""
	}
	return mistake.String() + "; " + remedy.String()
}

// Mistake says what the program does.
func (f Finding) Mistake() Message {
	mistake, _ := f.words()
	return mistake
}

// Remedy says what is right.
func (f Finding) Remedy() Message {
	_, remedy := f.words()
	return remedy
}

func (f Finding) words() (mistake, remedy Message) {
	spec, puzzle := f.Format.Spec(), f.Format.Puzzle()
	twoByFour := puzzle == nil || puzzle.Rows() == 2 && puzzle.Cols() == 4
	switch c := f.Cause; {
	case c == StartIsGoal:
		return startNotHandled, takesNoMoves
	case c == LimitOffByOne:
		return offByOne, exactlyN
	case c == CappedAtSix:
		return capped, someTakeSeven
	case c == Backwards && spec.Direction == SecondToFirst:
		return firstIntoSecond, secondToFirst
	case c == Backwards && spec.Direction == ToSolved:
		return fromSolved, towardsSolved
	case c == Backwards && (puzzle == nil || puzzle == board.Classic() || puzzle == Sicily1515.Puzzle()):
		return fromGoal, noInverses
	case c == Backwards:
		return fromGoal, wayBackDiffers
	case c == WrongSide:
		return renamedWrongly, renameGoal
	case c == TileOrder && spec.Clockwise && twoByFour:
		return readAsRows, lastFourBack
	case c == TileOrder && spec.Clockwise:
		return readAsRows, bottomRowBack
	case c == TileOrder && twoByFour:
		return readAsRing, lastFourOn
	case c == TileOrder:
		return readAsRing, everyRowOn
	case c == WordReversed:
		return lastMoveFirst, turnItRound
	case c == OtherMoves:
		return describeMoves(f.Moves), compareMoves
	case c == NotInverted:
		return notInverted, renameGoal
	case c == StateKept:
		return stateKept, clearState
	case c == OutOfBounds:
		return outOfBounds, checkSizes
	case c == MoveOrder:
		return otherTies, tryInOrder
	}
	return Message{}, Message{}
}

func describeMoves(moves []OtherMove) Message {
	switch {
	case len(moves) == 0:
		return movesDiffer
	case len(moves) == 1 && moves[0].inverted():
		return moveInverted.withText(moves[0].Name)
	case len(moves) == 1:
		return moveDiffers.withText(moves[0].Name)
	case len(moves) == 2 && moves[0].Yours == moves[1].Judges && moves[1].Yours == moves[0].Judges:
		return lettersExchanged.withText(moves[0].Name, moves[1].Name)
	}
	var names []string
	for _, move := range moves {
		names = append(names, move.Name)
	}
	return severalDiffer.withText(strings.Join(names, ", "))
}
