package store

import (
	"testing"
	"time"

	"magicboard/app/internal/game"
)

func TestSummarize(t *testing.T) {
	results := []Result{
		{Level: game.Easy, Par: 3, Moves: 3},
		{Level: game.Easy, Par: 4, Moves: 4, Finished: noon.Add(time.Hour)},
		{Level: game.Easy, Par: 4, Moves: 4, Finished: noon},
		{Level: game.Easy, Par: 5, Moves: 5, Helped: true},
		{Level: game.Medium, Par: 6, Moves: 8},
		{Level: game.Medium, Par: 9, Moves: 12},
		{Level: game.Medium, Par: 9, Moves: 19},
		{Level: game.Medium, Par: 9, Moves: 20},
		{Level: game.Hard, Par: 12, Moves: 12, Replayed: true},
		{Level: game.Hard, Moves: 1},
	}
	same(t, "summary", Summarize(results), Summary{
		Tally:   Tally{10, 3, &results[2]},
		ByLevel: [...]Tally{{4, 3, &results[2]}, {4, 0, &results[4]}, {2, 0, nil}, {}},
		ByBand:  [...]int{3, 1, 1, 1, 1},
	})
}

func TestStreak(t *testing.T) {
	s := Open(newMemory())
	for _, date := range []string{"2027-12-31", "2028-01-01", "2028-02-28", "2028-02-29", "2028-03-01"} {
		s.AddResult(wonDaily(date))
	}
	s.AddResult(won(aBoard, time.Date(2028, 3, 2, 1, 0, 0, 0, time.UTC)))
	for now, want := range map[string]int{
		"2027-12-30T12:00:00Z":      0,
		"2028-01-01T00:00:00+14:00": 2,
		"2028-02-29T12:00:00Z":      2,
		"2028-03-01T12:00:00Z":      3,
		"2028-03-02T23:59:59-11:00": 3,
		"2028-03-03T00:00:00+13:00": 0,
	} {
		today, _ := time.Parse(time.RFC3339, now)
		same(t, now, s.Streak(today), want)
	}
	same(t, "best", s.BestStreak(), 3)
}

func TestStreakIsCachedAndFollowsOtherTabs(t *testing.T) {
	m := newMemory()
	s := Open(m)
	same(t, "at first", s.Streak(noon), 0)
	s.AddResult(wonDaily("2026-03-10"))
	same(t, "after a win", s.Streak(noon), 1)

	m.listings = 0
	yesterday := wonDaily("2026-03-09")
	Open(m).AddResult(yesterday)
	s.Changed(prefix + "result:" + yesterday.id())
	s.Changed(prefix + "game:" + aBoard)
	same(t, "after another tab's win", s.Streak(noon), 2)
	same(t, "listings", m.listings, 0)

	clear(m.values)
	s.Changed("")
	same(t, "after storage is cleared", s.Streak(noon), 0)
}
