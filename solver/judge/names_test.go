package judge

import (
	"fmt"
	"testing"

	"magicboard/solver/internal/formats"
)

// The public constants are converted to those of the packages beneath by number.
func TestConstantsMatchThoseBeneath(t *testing.T) {
	public := fmt.Sprintf("%d", []fmt.Stringer{
		FromSolved, ToSolved, FirstToSecond, SecondToFirst,
		LimitsAndGoals, OneGoal, BoardPairs, CountedBoards, StringPairs,
		CountAndWord, CountThenWord, CountThenAnyMoves, CountThenMoveLines, WordAlone, ParAlone,
		ExactSpacing, LooseEnds, LooseGaps,
	})
	beneath := fmt.Sprint([]int{
		int(formats.FromSolved), int(formats.ToSolved), int(formats.FirstToSecond), int(formats.SecondToFirst),
		int(formats.LimitsAndGoals), int(formats.OneGoal), int(formats.BoardPairs), int(formats.CountedBoards), int(formats.StringPairs),
		int(formats.CountAndWord), int(formats.CountThenWord), int(formats.CountThenAnyMoves), int(formats.CountThenMoveLines),
		int(formats.WordAlone), int(formats.ParAlone),
		int(formats.ExactSpacing), int(formats.LooseEnds), int(formats.LooseGaps),
	})
	if public != beneath {
		t.Errorf("got %s, and beneath %s", public, beneath)
	}
	for cause, id := range map[Cause]string{
		StartIsGoal: "start-is-goal", LimitOffByOne: "limit-off-by-one", CappedAtSix: "capped-at-six", Backwards: "backwards",
		WrongSide: "wrong-side", TileOrder: "tile-order", WordReversed: "word-reversed", OtherMoves: "other-moves",
		MoveOrder: "move-order", NotInverted: "not-inverted", StateKept: "state-kept", OutOfBounds: "out-of-bounds",
	} {
		if cause.String() != id {
			t.Errorf("cause %d is %q, not %q", cause, cause, id)
		}
	}
	if len(errorKinds) != int(SourceCode) || len(noteKinds) != int(Console) {
		t.Errorf("%d kinds of error and %d of note have ids", len(errorKinds), len(noteKinds))
	}
}
