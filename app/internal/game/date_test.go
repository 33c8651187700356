package game_test

import (
	"testing"
	"time"

	"magicboard/app/internal/game"
)

func TestADateIsThatOfItsOwnZone(t *testing.T) {
	instant := time.Date(2026, 12, 25, 23, 30, 0, 0, time.UTC)
	for hours, want := range map[int]string{0: "2026-12-25", 1: "2026-12-26", -12: "2026-12-25"} {
		date := game.DateOf(instant.In(time.FixedZone("", hours*3600)))
		if parsed, err := game.ParseDate(want); date.String() != want || parsed != date || err != nil {
			t.Errorf("at %+d: got %s, want %s", hours, date, want)
		}
	}
	if got := (game.FirstDaily + 1).DailyNumber(); got != 2 {
		t.Errorf("the second day is number %d", got)
	}
}

func TestMonthsAreCountedFromTheFirst(t *testing.T) {
	date, _ := game.ParseDate("2027-01-31")
	for months, want := range map[int]string{0: "2027-01-01", 1: "2027-02-01", -1: "2026-12-01"} {
		if got := date.AddMonths(months).String(); got != want {
			t.Errorf("%+d months: got %s, want %s", months, got, want)
		}
	}
}
