package text

import "magicboard/solver/board"

var methodReasons = [...]Sentence{
	board.SideBySide: MethodSideBySide, board.KnightsMove: MethodKnightsMove, board.Unpaired: MethodUnpaired,
	board.Crowded: MethodCrowded, board.OddColumn: MethodOddColumn, board.TwoAndTwo: MethodTwoAndTwo,
	board.Backwards: MethodBackwards, board.OnlyGrip: MethodOnlyGrip,
}

// MethodReason says what there is to see before a step of the method, and what to do.
func MethodReason(step board.Step) string {
	return methodReasons[step.Reason].Of(step.Tiles...)
}
