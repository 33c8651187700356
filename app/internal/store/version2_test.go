package store

// testdata/v2 is what users of format 2 have. Never edit it.

import (
	"testing"

	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

func v2Attempts() []attempt.Saved {
	type facts = attempt.Facts
	return []attempt.Saved{
		{Facts: facts{ID: "k3x9", Revision: 2, Time: march(4, 10, 0, 0), Origin: attempt.FromSetUp, Par: 2, Level: "easy", Tried: 1},
			Puzzle: aRelabel, Moves: "r1to2", Step: 1},
		{Facts: facts{ID: "7mq2", Revision: 9, Time: march(4, 9, 30, 250), Origin: attempt.FromLink, Challenge: 6, Par: 4, Level: "easy", Tried: 3, Helped: true, Hint: attempt.HintMove, HintStep: 2, Reviewed: true},
			Puzzle: aBoard, Moves: "ABBB", Authors: "lpss", Step: 2},
		{Facts: facts{ID: "b8w1", Revision: 3, Time: march(4, 9, 0, 0), Origin: attempt.FromDaily, Daily: marchDate(2), Late: true, Par: 1, Level: "easy", Helped: true, Outcome: attempt.Helped},
			Puzzle: parOne, Moves: "A", Authors: "s", Step: 1},
		{Facts: facts{ID: "z0c5", Revision: 8, Time: march(3, 9, 0, 123), Origin: attempt.FromDaily, Daily: marchDate(3), Par: 4, Level: "easy", Tried: 6, Outcome: attempt.Own},
			Puzzle: aBoard, Moves: "ABBB", Step: 4},
		{Facts: facts{ID: "p4d7", Time: march(2, 9, 0, 0), Origin: attempt.FromScramble}, Puzzle: "#/board?puzzle=2x6&start=a392451b87c6"},
		v1Attempts()[4],
		v1Attempts()[5],
	}
}

func checkVersion2(t *testing.T, s *Store) {
	t.Helper()
	want, c := v2Attempts(), s.Contents(noPause)
	same(t, "attempts", copies(c.Attempts), want)
	same(t, "unfinished", ids(copies(c.Unfinished)), "k3x9 7mq2 p4d7")
	same(t, "unreadable", c.Unreadable, nil)
	same(t, "streak", s.Days(noPause).Streak(marchDate(4)), 1)
	same(t, "lessons", c.Lessons, []string{"moves", "rows"})
}

func TestVersion2StorageOpensWhole(t *testing.T) {
	s := Open(goldenStorage(t, "v2"))
	checkVersion2(t, s)
	same(t, "settings", s.Setting("language")+" "+s.Setting("difficulty"), "zh-Hant hard")
	same(t, "last", found(s.Last("")).ID+" "+found(s.Last(link.Board)).ID, "k3x9 7mq2")
}

func TestVersion2FileImportsWhole(t *testing.T) {
	s := Open(Memory())
	same(t, "merged", importText(t, s, golden(t, "v2/export.json")), Merged{Results: 4, Unfinished: 3, Lessons: 2})
	checkVersion2(t, s)
}
