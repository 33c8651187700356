package game

import (
	"context"
	"crypto/sha256"
	"fmt"
	"testing"
	"time"
)

func dailyHash(first Date, days int) string {
	hash := sha256.New()
	for day := range Date(days) {
		b, r := Daily(Classic(), first+day), Daily(Relabel{}, first+day)
		fmt.Fprintln(hash, b.Start+" "+r.Start+" "+r.Goal)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// Everyone must get the same puzzle on a date, whichever release they have.
func TestDailyPuzzlesAreFrozen(t *testing.T) {
	if got := FirstDaily.String() + " " + firstOfRota.String(); got != "2026-12-25 2027-02-01" {
		t.Errorf("the dates are %s", got)
	}
	if b, r := Daily(Classic(), FirstDaily), Daily(Relabel{}, FirstDaily); b.Start+" "+r.Start+" "+r.Goal != "16374852 354254331352 531331554536" {
		t.Errorf("number 1 is %v and %v", b, r)
	}
	if got, want := dailyHash(FirstDaily, int(firstOfRota-FirstDaily)), "bfea7ab972e2bb6e"; got != want {
		t.Errorf("the puzzles before the rota hash to %s, want %s", got, want)
	}
	if got, want := dailyHash(firstOfRota, 3653), "ef99579794fc3d4f"; got != want {
		t.Errorf("ten years of the rota hash to %s, want %s", got, want)
	}
}

func TestNoDailyBoardReturnsWithinFourYears(t *testing.T) {
	last := map[string]Date{}
	for date := FirstDaily; date < firstOfRota+3653; date++ {
		p := Daily(Classic(), date)
		if before, seen := last[p.Start]; seen && date >= firstOfRota && date-before <= 4*365+1 {
			t.Fatalf("%s has the board of %s", date, before)
		}
		if line, _ := p.Rules.Solve(context.Background(), p.Start, p.Goal); len(line) != dailyPars.Clamp(len(line)) {
			t.Fatalf("%s has par %d", date, len(line))
		}
		last[p.Start] = date
	}
	if len(last) != 1698 {
		t.Errorf("%d boards are used, want all 1698", len(last))
	}
}

func TestADateIsThatOfItsOwnZone(t *testing.T) {
	instant := time.Date(2026, 12, 25, 23, 30, 0, 0, time.UTC)
	for hours, want := range map[int]string{0: "2026-12-25", 1: "2026-12-26", -12: "2026-12-25"} {
		date := DateOf(instant.In(time.FixedZone("", hours*3600)))
		if parsed, err := ParseDate(want); date.String() != want || parsed != date || err != nil {
			t.Errorf("at %+d: got %s, want %s", hours, date, want)
		}
	}
	if got := (FirstDaily + 1).DailyNumber(); got != 2 {
		t.Errorf("the second day is number %d", got)
	}
}
