package game

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"
)

// Everyone must get the same puzzle on a date, whichever release they have.
func TestDailyPuzzlesAreFrozen(t *testing.T) {
	spell := func(day time.Time) string {
		b, r := Daily(Classic(), day), Daily(Relabel{}, day)
		return b.Start + " " + r.Start + " " + r.Goal
	}
	first := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	if got, want := spell(first), "16374852 354254331352 531331554536"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	tenYears := sha256.New()
	for days := range 3653 {
		fmt.Fprintln(tenYears, spell(first.AddDate(0, 0, days)))
	}
	if got, want := fmt.Sprintf("%.8x", tenYears.Sum(nil)), "4095e8f0f78905c2"; got != want {
		t.Errorf("ten years of puzzles hash to %s, want %s", got, want)
	}
}
