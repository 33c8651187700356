package ui

import (
	"slices"
	"testing"
)

func TestTwoClicksSwapTwoTiles(t *testing.T) {
	var swapped []string
	s := &Swapper{Position: "123654", Cols: 3, OnSwap: func(position string) { swapped = append(swapped, position) }}
	for _, place := range []int{0, 5, 2, 2, 1} {
		s.pick(place)
	}
	// The picked tile is gone from a smaller board, so the next click is a first one.
	s.Position = "13"
	s.pick(0)
	if want := []string{"423651", "123654"}; !slices.Equal(swapped, want) {
		t.Errorf("got %q, want %q", swapped, want)
	}
}

func TestAPositionIsSpokenARowAtATime(t *testing.T) {
	if got, want := Spoken("12345a9876", 5), "1 2 3 4 5, 10 9 8 7 6"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
