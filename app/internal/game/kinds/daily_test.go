package kinds

import (
	"context"
	"crypto/sha256"
	"fmt"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/relabelgame"
)

// firstOfRota is when the boards begin to take turns.
const firstOfRota game.Date = 20850

func dailyHash(first game.Date, days int) string {
	hash := sha256.New()
	for day := range game.Date(days) {
		b, r := boardgame.Kind.Daily(first+day), relabelgame.Kind.Daily(first+day)
		fmt.Fprintln(hash, b.Start+" "+r.Start+" "+r.Goal)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// Everyone must get the same puzzle on a date, whichever release they have.
func TestDailyPuzzlesAreFrozen(t *testing.T) {
	if got := game.FirstDaily.String() + " " + firstOfRota.String(); got != "2026-12-25 2027-02-01" {
		t.Errorf("the dates are %s", got)
	}
	if b, r := boardgame.Kind.Daily(game.FirstDaily), relabelgame.Kind.Daily(game.FirstDaily); b.Start+" "+r.Start+" "+r.Goal != "16374852 354254331352 531331554536" {
		t.Errorf("number 1 is %v and %v", b, r)
	}
	if got, want := dailyHash(game.FirstDaily, int(firstOfRota-game.FirstDaily)), "bfea7ab972e2bb6e"; got != want {
		t.Errorf("the puzzles before the rota hash to %s, want %s", got, want)
	}
	if got, want := dailyHash(firstOfRota, 3653), "ef99579794fc3d4f"; got != want {
		t.Errorf("ten years of the rota hash to %s, want %s", got, want)
	}
}

func TestNoDailyBoardReturnsWithinFourYears(t *testing.T) {
	last := map[string]game.Date{}
	for date := game.FirstDaily; date < firstOfRota+3653; date++ {
		p := boardgame.Kind.Daily(date)
		if before, seen := last[p.Start]; seen && date >= firstOfRota && date-before <= 4*365+1 {
			t.Fatalf("%s has the board of %s", date, before)
		}
		if line, _ := p.Rules.Solve(context.Background(), p.Start, p.Goal); len(line) != min(max(len(line), 6), 10) {
			t.Fatalf("%s has par %d", date, len(line))
		}
		last[p.Start] = date
	}
	if len(last) != 1698 {
		t.Errorf("%d boards are used, want all 1698", len(last))
	}
}
