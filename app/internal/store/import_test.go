package store

import (
	"slices"
	"testing"

	"magicboard/app/internal/play/attempt"
)

func TestImportKeepsAGameWithNoMoves(t *testing.T) {
	s := Open(Memory())
	merged := importText(t, s, `{"format":"magicboard","version":1,"games":[
		{"puzzle":"`+aBoard+`","link":"`+aBoard+`","time":"2026-03-02T09:30:00Z","inProgress":true}]}`)
	same(t, "merged", merged, Merged{Unfinished: 1})
	s.Save(won("a", noon))
	same(t, "listed", s.Contents(noPause).Unfinished[0].Puzzle, aBoard)
}

func TestADailyFromTwoBrowsersCountsOnce(t *testing.T) {
	s := Open(Memory())
	s.Save(wonDaily("here", today, noon))
	same(t, "merged", importText(t, s, exportOf(wonDaily("there", today, minutes(-1)))), Merged{})
	same(t, "results", ids(copies(s.Contents(noPause).Results)), "there")
	same(t, "kept", ids(attempts(s)), "here there")
	same(t, "streak", s.Days(noPause).Streak(today), 1)
}

func TestImportOfAnAttemptThatIsHereToo(t *testing.T) {
	longWay := won("a", minutes(5))
	longWay.Moves, longWay.Step = "AAABBB", 6
	for name, c := range map[string]struct {
		one, other attempt.Saved
		want       []string
	}{
		"an earlier state":         {playing("a", "A", noon), playing("a", "AB", minutes(1)), []string{"AB"}},
		"before an undo":           {playing("a", "C", noon), playing("a", "AB", minutes(1)), []string{"AB"}},
		"before the finish":        {playing("a", "AB", noon), won("a", minutes(1)), []string{"ABBB"}},
		"played on in both places": {playing("a", "ACC", noon), playing("a", "AB", minutes(1)), []string{"AB", "ACC"}},
		"finished in both places":  {won("a", noon), longWay, []string{"AAABBB", "ABBB"}},
	} {
		for _, pair := range [][2]attempt.Saved{{c.one, c.other}, {c.other, c.one}} {
			s := Open(Memory())
			s.Save(pair[0])
			importText(t, s, exportOf(pair[1]))
			var lines []string
			for _, a := range attempts(s) {
				lines = append(lines, a.Moves)
			}
			same(t, name, slices.Sorted(slices.Values(lines)), c.want)
			same(t, name+", again", importText(t, s, exportOf(pair[1])), Merged{})
		}
	}
}

func TestLongWorkPausesThroughout(t *testing.T) {
	const count = 400
	from, to := history(count/2), newLimited()
	pauses, most := 0, 0
	pause := func() {
		pauses, most = pauses+1, max(most, from.calls+to.calls)
		from.calls, to.calls = 0, 0
	}
	from.calls = 0
	file := Open(from).Export(pause)
	pauses = 0
	f, err := ReadFile(file, pause)
	if err != nil || pauses < count {
		t.Fatalf("reading paused %d times, with the error %v", pauses, err)
	}
	same(t, "merged", Open(to).Import(f, pause), Merged{Results: count})
	if most > 20 {
		t.Errorf("storage was called %d times between two pauses", most)
	}
}

func TestAnImportTakesNoEarnedDayAway(t *testing.T) {
	s := Open(Memory())
	s.Save(wonDaily("here", today, noon))
	gaveUp := wonDaily("there", today, minutes(-1))
	gaveUp.AnswerSeen = true
	importText(t, s, exportOf(gaveUp))
	same(t, "streak", s.Days(noPause).Streak(today), 1)
}
