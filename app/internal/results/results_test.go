package results

import (
	"reflect"
	"strconv"
	"testing"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
)

var noon = time.Date(2026, 3, 10, 12, 0, 0, 0, time.UTC)

func result(outcome attempt.Outcome, level string, par, moves int) attempt.Saved {
	return attempt.Saved{Facts: attempt.Facts{Outcome: outcome, Level: level, Par: par}, Puzzle: "#/board?start=58764123", Step: moves}
}

// stateOf saves attempts a minute apart, with their places for ids.
func stateOf(all ...attempt.Saved) State {
	s := store.Open(store.Memory())
	for i, a := range all {
		a.ID, a.Time = strconv.Itoa(i), noon.Add(time.Duration(i)*time.Minute)
		s.Save(a)
	}
	return State{Counts: Count(s, func() {}), Today: game.DateOf(noon), InZone: time.Time.UTC}
}

func same(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func TestOnlyOwnWorkIsRated(t *testing.T) {
	shown := stateOf(
		result(attempt.Helped, "easy", 4, 4), result(attempt.Replay, "easy", 4, 4),
		result(attempt.Own, "", 0, 4), result(attempt.Own, "easy", 4, 6), result(attempt.Own, "hard", 12, 12),
	).Shown()
	same(t, "totals", shown.Totals, Totals{Solved: 5, AtPar: 1})
	same(t, "chart", shown.Figures.ByBand, [...]int{1, 1, 0, 0, 0})
	var rows []string
	for _, row := range shown.Results.Rows {
		rows = append(rows, strconv.Itoa(row.Stars)+string(row.Mark))
	}
	same(t, "stars and marks", rows, []string{"3", "2", "0", "0replay", "0helped"})
}

func TestBands(t *testing.T) {
	var all []attempt.Saved
	for over := 12; over >= 0; over-- {
		all = append(all, result(attempt.Own, "easy", 3, 3+over))
	}
	figures := stateOf(append(all, result(attempt.Own, "easy", 5, 5), result(attempt.Own, "easy", 5, 5))...).Shown().Figures
	same(t, "chart", figures.ByBand, [...]int{3, 2, 3, 5, 2})
}

func TestStreakAndWeekFollowTheClock(t *testing.T) {
	daily := func(ago game.Date, late bool) attempt.Saved {
		a := result(attempt.Helped, "easy", 4, 4)
		a.Daily, a.Late = game.DateOf(noon)-ago, late
		return a
	}
	s := stateOf(daily(4, false), daily(2, false), daily(1, false), daily(3, true))
	same(t, "before midnight", s.Shown().Totals, Totals{Solved: 4, Streak: 2, BestStreak: 2})
	same(t, "week", s.Shown().Week.Days, [7]store.Day{2: store.InTime, store.SolvedLate, store.InTime, store.InTime})
	s.Today++
	same(t, "after midnight", s.Shown().Totals.Streak, 0)
}

func TestARowHasTheDateOfTheZoneAsItWasThen(t *testing.T) {
	s := stateOf(result(attempt.Own, "easy", 4, 4), result(attempt.Own, "easy", 4, 4))
	// Summer time begins between the two, a little before midnight there.
	s.InZone = func(t time.Time) time.Time {
		if t.After(noon) {
			return t.In(time.FixedZone("", 12*3600))
		}
		return t.In(time.FixedZone("", 11*3600))
	}
	rows := s.Shown().Results.Rows
	same(t, "dates", []string{rows[0].Date.String(), rows[1].Date.String()}, []string{"2026-03-11", "2026-03-10"})
}

func TestTheLevelIsDrawnFromTheFirstDayToToday(t *testing.T) {
	today := game.DateOf(noon)
	days := []progress.Day{{Date: today - 3, Level: 9, Solved: 9, Missed: 1}, {Date: today - 1, Level: 5, Missed: 4}}
	saved := store.Open(store.Memory())
	saved.SavePractice(progress.Practice{Puzzle: "board", Time: noon, Points: 4 * progress.PointsInLevel, Days: days})
	s := State{Counts: Count(saved, func() {}), Today: today}

	curves := s.Shown().Curves
	if len(curves) != 1 {
		t.Fatalf("there are %d curves", len(curves))
	}
	c := curves[0]
	x, y := c.At(days[1])
	same(t, "figures", []int{c.Level, c.Top, c.Solved, c.Missed}, []int{5, 9, 9, 5})
	same(t, "yesterday's point", []float64{x, y}, []float64{0.75, 0.5})
	s.Filter = "relabel"
	same(t, "curves of the other puzzle", len(s.Shown().Curves), 0)
}

func TestFilterAndPages(t *testing.T) {
	all := make([]attempt.Saved, 20)
	for i := range all {
		all[i] = result(attempt.Own, "easy", 2, 2)
		if i%2 == 0 {
			all[i].Puzzle = "#/relabel?start=11122&goal=22223"
		}
	}
	s := stateOf(all...)
	s.Filter, s.ResultsPage = "relabel", 2
	shown := s.Shown()
	same(t, "solved, of all and of relabel", []int{shown.Totals.Solved, shown.Figures.Solved}, []int{20, 10})
	list := shown.Results
	same(t, "past the end", []any{list.Page, list.Pages, len(list.Rows), list.Rows[0].Saved.ID}, []any{1, 2, 2, "2"})
	same(t, "with none", shown.Unfinished, List{})
	same(t, "before the count", State{}.Shown(), Shown{})
}

func TestRows(t *testing.T) {
	begun := attempt.Saved{Facts: attempt.Facts{Helped: true}, Puzzle: "#/board?start=58764123", Moves: "ABB", Step: 2}
	done := attempt.Saved{Facts: attempt.Facts{Outcome: attempt.Own}, Puzzle: "#/relabel?start=11111111111112&goal=33333333333334", Moves: "r1to3-r2to4", Step: 2}
	unplayable := attempt.Saved{Puzzle: "#/board?start=1", Moves: "A", Step: 1}
	shown := stateOf(unplayable, begun, done).Shown()
	facts := func(r Row) []any { return []any{r.Rules, r.Picture, r.Cols, r.Moves, r.Mark} }
	same(t, "unfinished", facts(shown.Unfinished.Rows[0]), []any{"classic", "34126587", 4, 2, attempt.Helped})
	same(t, "unplayable", facts(shown.Unfinished.Rows[1]), []any{"", "", 0, 1, attempt.Outcome("")})
	same(t, "result", facts(shown.Results.Rows[0]), []any{"relabel", "111111111111", 6, 2, attempt.Outcome("")})
}
