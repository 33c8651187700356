package store

import (
	"maps"
	"strconv"
	"testing"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

func TestWhichCopyIsKept(t *testing.T) {
	withPar := playing("a", "AB", noon)
	withPar.Par = 4
	wanderer := playing("a", "CCCCCCC", minutes(9))
	for name, c := range map[string]struct{ first, second, want attempt.Saved }{
		"higher revision":  {playing("a", "A", noon), playing("a", "AB", minutes(-5)), playing("a", "AB", minutes(-5))},
		"lower revision":   {playing("a", "AB", noon), playing("a", "C", minutes(5)), playing("a", "AB", noon)},
		"equal revision":   {playing("a", "AB", noon), withPar, withPar},
		"after the finish": {won("a", noon), wanderer, won("a", noon)},
		"the finish":       {wanderer, won("a", noon), won("a", noon)},
		"a second finish":  {won("a", noon), won("a", minutes(1)), won("a", noon)},
	} {
		b := Memory()
		one, other := Open(b), Open(b)
		one.Save(c.first)
		other.Save(c.second)
		same(t, name, found(one.Attempt("a")), c.want)
	}
}

func TestHelpSeenInAnOlderTabStays(t *testing.T) {
	s := Open(Memory())
	s.Save(playing("a", "AB", noon))
	hinted := playing("a", "A", noon)
	hinted.Helped = true
	s.Save(hinted)
	got := found(s.Attempt("a"))
	same(t, "moves and help", []any{got.Moves, got.Helped}, []any{"AB", true})
}

func TestWhatWouldReadBackAsDamageIsNotSaved(t *testing.T) {
	watched := playing("a", "A", noon)
	watched.Origin = attempt.Watched
	b := memory{}
	for _, a := range []attempt.Saved{watched, playing("", "A", noon), playing("a+", "A", noon)} {
		Open(b).Save(a)
	}
	same(t, "storage", b, memory{})
}

func TestLastFollowsEachSave(t *testing.T) {
	b := Memory()
	s := Open(b)
	lasts := func() string {
		s := Open(b)
		return found(s.Last("")).ID + "," + found(s.Last(link.Board)).ID + "," + found(s.Last("relabel")).ID
	}
	same(t, "at first", lasts(), ",,")
	s.Save(playing("a", "A", noon))
	s.Save(playing("b", "B", minutes(1)))
	s.Save(onRelabel("r", minutes(2)))
	same(t, "after three", lasts(), "r,b,r")
	s.Save(playing("a", "A", noon))
	same(t, "opened again", lasts(), "a,a,r")
	same(t, "at the puzzle", ids(s.Unfinished(aBoard)), "b a")
	same(t, "at a puzzle with an &", ids(s.Unfinished(aRelabel)), "r")
}

func TestOnlyPuzzlesThatWereLookedAtAndLeftAreRemoved(t *testing.T) {
	s := Open(Memory())
	importText(t, s, exportOf(playing("imported", "", minutes(-1))))
	hinted, undone := playing("hinted", "", minutes(1)), playing("undone", "A", minutes(2))
	hinted.Helped, undone.Step = true, 0
	for _, a := range []attempt.Saved{playing("imported", "", minutes(-1)), playing("left", "", noon), hinted, undone, playing("last", "", minutes(3))} {
		s.Save(a)
	}
	s.Save(onRelabel("other-page", minutes(4)))
	const want = "other-page last undone hinted imported"
	same(t, "kept", ids(attempts(s)), want)
	same(t, "listed", ids(copies(s.Contents(noPause).Unfinished)), want)
}

func TestDailyIsTheFirstFinishOrElseTheLatestTry(t *testing.T) {
	s := Open(Memory())
	for i, id := range []string{"early", "latest"} {
		a := playing(id, "A", minutes(i))
		a.Daily = today
		s.Save(a)
	}
	same(t, "unfinished", found(s.Daily(today, link.Board)).ID, "latest")
	s.Save(wonDaily("second", today, minutes(-1)))
	s.Save(wonDaily("first", today, minutes(-2)))
	same(t, "finished", found(s.Daily(today, link.Board)).ID, "first")
	same(t, "other page", found(s.Daily(today, "relabel")).ID, "")
	same(t, "other date", found(s.Daily(today-1, link.Board)).ID, "")
	same(t, "days", s.Days(noPause).finished, map[dailyOf]Day{{today, link.Board}: InTime})
	same(t, "results", ids(copies(s.Contents(noPause).Results)), "first")
}

func TestStreak(t *testing.T) {
	// A day for each letter, ending today: in time, late, by Solve, begun or not solved.
	for days, want := range map[string][2]int{
		"": {0, 0}, "T": {1, 1}, "TT.": {2, 2}, "TT..": {0, 2}, "TTT.TT": {2, 3}, "TTLT": {1, 2}, "TTL.": {0, 2},
		"TTS": {2, 2}, "TTS.": {0, 2}, "TTB.": {2, 2}, "TTB..": {0, 2}, "TTBT": {1, 2},
	} {
		s := Open(Memory())
		for i, day := range days {
			a := wonDaily(strconv.Itoa(i), today-game.Date(len(days)-1-i), minutes(i))
			a.Late = day == 'L'
			a.AnswerSeen = day == 'S'
			if day == 'B' {
				a.Outcome = ""
			}
			if day != '.' {
				s.Save(a)
			}
		}
		counted := s.Contents(noPause).Days
		same(t, days, [3]int{s.Days(noPause).Streak(today), counted.Streak(today), counted.BestStreak()}, [3]int{want[0], want[0], want[1]})
	}
}

func TestLessonsAndSettingsAreSharedByTabs(t *testing.T) {
	b := memory{}
	one, other := Open(b), Open(b)
	one.FinishLesson("rows")
	other.FinishLesson("moves")
	other.SetSetting("language", "zh-Hans")
	same(t, "lessons", one.Lessons(), []string{"moves", "rows"})
	same(t, "done", [2]bool{one.LessonDone("moves"), one.LessonDone("move")}, [2]bool{true, false})
	same(t, "setting", [2]string{one.Setting("language"), b["magicboard:language"]}, [2]string{"zh-Hans", "zh-Hans"})
	for key, want := range map[string]bool{"": true, lessonKeys + "rows": true, probeKey: false, "other-app": false} {
		same(t, "changed "+key, one.Changed(key), want)
	}
}

func TestFullStorageLosesNothingWhileTheTabLives(t *testing.T) {
	b := newLimited()
	s := Open(b)
	s.Save(playing("a", "A", noon))
	b.full = true
	s.Save(wonDaily("a", today, minutes(1)))
	s.Save(playing("b", "C", minutes(2)))
	s.FinishLesson("rows")
	s.SetSetting("difficulty", "hard")
	facts := func(s *Store) []any {
		return []any{ids(s.Recent(5)), ids(s.Unfinished(aBoard)), s.Days(noPause).Streak(today), found(s.Last("")).ID, s.Lessons(), s.Setting("difficulty"), string(s.Export(noPause))}
	}
	whileFull := facts(s)
	same(t, "while full", whileFull[:6], []any{"a", "b", 1, "b", []string{"rows"}, "hard"})
	same(t, "saving while full", s.Saving(), false)

	b.full = false
	s.Changed("other-app")
	same(t, "saving with room", s.Saving(), true)
	same(t, "in a new tab", facts(Open(b)), whileFull)
}

func TestUnreadableValuesAreLeftAlone(t *testing.T) {
	b := memory{
		attemptKeys + "a":  `{"version":2,"time":"2026-`,
		attemptKeys + "a+": `{"version":4,"time":7}`,
		lastKey:            "?",
		prefix + "badges":  `{"version":4}`,
		v1ResultKeys + "1": `{"version":1}`,
	}
	before := maps.Clone(b)
	s := Open(b)
	s.Save(playing("a", "", noon))
	same(t, "last", found(Open(b).Last("")), playing("a", "", noon))
	s.Save(playing("b", "A", noon))
	var newer []bool
	for _, u := range s.Contents(noPause).Unreadable {
		same(t, u.Key, [2]string{u.Value, b[u.Key]}, [2]string{before[u.Key], before[u.Key]})
		newer = append(newer, u.Newer)
	}
	same(t, "newer", newer, []bool{false, true, true, false, false})
}

func TestAMoveCostsTheSameHoweverMuchIsSaved(t *testing.T) {
	cost := func(b *limited) [2]int {
		s := Open(b)
		s.Save(playing("a", "", noon))
		b.calls, b.searches = 0, 0
		for moves := "C"; len(moves) < 600; moves += "C" {
			s.Attempt("a")
			s.Save(playing("a", moves, noon))
		}
		return [2]int{b.calls, b.searches}
	}
	none := cost(newLimited())
	same(t, "searches", none[1], 0)
	same(t, "calls and searches", cost(history(500)), none)
}

func TestQuestionsDecodeOnlyTheirAnswers(t *testing.T) {
	s := Open(history(500))
	same(t, "recent", len(s.Recent(3)), 3)
	same(t, "daily", found(s.Daily(today-2, link.Board)).ID, "r10")
	same(t, "last", found(s.Last("")).ID, "r499")
	same(t, "unfinished", s.Unfinished(aBoard), nil)
	if len(s.decoded) > 20 {
		t.Errorf("%d values were decoded", len(s.decoded))
	}
}

func TestTheStoreCanBeUsedDuringAPause(t *testing.T) {
	s := Open(history(20))
	moves := 0
	c := s.Contents(func() {
		moves++
		s.Save(playing("a"+strconv.Itoa(moves), "", noon.Add(time.Hour)))
	})
	same(t, "results and unreadable", [2]int{len(c.Results), len(c.Unreadable)}, [2]int{40, 0})
}
