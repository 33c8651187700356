package text

import (
	"strconv"

	"magicboard/solver/board"
)

var methodReasons = [...]Sentence{
	board.SideBySide: MethodSideBySide, board.KnightsMove: MethodKnightsMove, board.Unpaired: MethodUnpaired,
	board.Crowded: MethodCrowded, board.OddColumn: MethodOddColumn, board.TwoAndTwo: MethodTwoAndTwo,
	board.Backwards: MethodBackwards, board.OnlyGrip: MethodOnlyGrip,
}

// MethodReason says what there is to see before a step of the method, and what to do.
func MethodReason(step board.Step) string {
	tiles := make([]string, len(step.Tiles))
	for i, tile := range step.Tiles {
		tiles[i] = strconv.Itoa(tile)
	}
	return methodReasons[step.Reason].With(tiles...)
}
