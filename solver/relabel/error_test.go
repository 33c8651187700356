package relabel_test

import (
	"errors"
	"testing"

	"magicboard/solver/relabel"
)

func TestErrorsIsMatchesTheKind(t *testing.T) {
	_, err := relabel.Par("12", "1")
	if !errors.Is(err, relabel.UnequalLengths) || errors.Is(err, relabel.BadDigit) || relabel.PlaceRange.String() != "place-range" {
		t.Errorf("%v matches the wrong kinds", err)
	}
}
