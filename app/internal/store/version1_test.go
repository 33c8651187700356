package store

// testdata/v1 is what users of format 1 have. Never edit it.

import (
	"maps"
	"strconv"
	"strings"
	"testing"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

const customBoard = "#/board?puzzle=2x2-1234-R2143-T3142&start=2143"

func march(day, hour, minute, milli int) time.Time {
	return time.Date(2026, 3, day, hour, minute, 0, milli*1e6, time.UTC)
}

func marchDate(day int) game.Date { return game.DateOf(march(day, 0, 0, 0)) }

// v1Attempts spells out the ids, because version 2 stores them.
func v1Attempts() []attempt.Saved {
	type facts = attempt.Facts
	all := []attempt.Saved{
		{Facts: facts{ID: "v1g-1r8b8os-1ieljqt", Time: march(2, 10, 0, 0)}, Puzzle: aRelabel, Moves: "r1to2", Step: 1},
		{Facts: facts{ID: "v1g-1r5p9gl-pe4pug", Time: march(2, 9, 30, 250), Helped: true}, Puzzle: aBoard, Moves: "ABB", Step: 2},
		{Facts: facts{ID: "v1-1772442000000-1w243vb", Time: march(2, 9, 0, 0), Level: "hard", Outcome: attempt.Own}, Puzzle: "#/board?puzzle=2x6&start=a392451b87c6", Step: 60},
		{Facts: facts{ID: "v1-1772438400000-1o8p6s0", Time: march(2, 8, 0, 0), Level: "medium", Par: 3, Daily: marchDate(2), Helped: true, Outcome: attempt.Helped}, Puzzle: "#/relabel?start=112233&goal=445566", Step: 5},
		{Facts: facts{ID: "v1-1772355600123-hj5iip", Time: march(1, 9, 0, 123), Level: "easy", Par: 1, Daily: marchDate(1), Outcome: attempt.Own}, Puzzle: parOne, Step: 1},
		{Facts: facts{ID: "v1-1772352000000-jcto57", Revision: 1, Time: march(1, 8, 0, 0), Level: "expert", Par: 1, Outcome: attempt.Replay}, Puzzle: customBoard, Moves: "R", Authors: "l", Step: 1},
	}
	for i := range all {
		all[i].Origin = "version1"
	}
	return all
}

func checkVersion1(t *testing.T, b *limited) {
	t.Helper()
	s, want := Open(b), v1Attempts()
	c := s.Contents(noPause)
	same(t, "unfinished", copies(c.Unfinished), want[:2])
	same(t, "results", copies(c.Results), want[2:])
	same(t, "unreadable", c.Unreadable, nil)
	same(t, "recent", s.Recent(3), want[2:5])
	same(t, "streak", s.Days(noPause).Streak(marchDate(3)), 2)
	same(t, "daily", found(s.Daily(marchDate(2), "relabel")), want[3])
	same(t, "at a puzzle", s.Unfinished(aBoard), want[1:2])
	same(t, "settings", s.Setting("language")+" "+s.Setting("difficulty"), "zh-Hant hard")
	for page, i := range map[link.Page]int{"": 0, "relabel": 0, link.Board: 1} {
		same(t, "last on "+string(page), found(s.Last(page)), want[i])
	}
	for _, a := range want {
		same(t, "by id", found(s.Attempt(a.ID)), a)
		_, err := a.Open()
		same(t, "opening "+a.ID, err, nil)
	}
	for key, value := range goldenStorage(t, "v1").memory {
		same(t, key, b.memory[key], value)
	}
}

// Each amount of room stops the conversion at another write, as closing the tab would.
func TestVersion1OpensWholeWhereverItsConversionStops(t *testing.T) {
	whole := goldenStorage(t, "v1")
	checkVersion1(t, whole)
	start := goldenStorage(t, "v1").size()
	for room := 0; room < 2000; room += 100 {
		for _, quota := range []int{start + room, start + roomForPlay + room} {
			b := goldenStorage(t, "v1")
			b.quota = quota
			checkVersion1(t, b)
			b.quota = 0
			checkVersion1(t, b)
			same(t, "storage once there is room", b.memory, whole.memory)
		}
	}
}

func TestVersion1IsConvertedOnce(t *testing.T) {
	b := goldenStorage(t, "v1")
	Open(b)
	b.searches = 0
	s := Open(b)
	same(t, "searches at the next start", b.searches, 0)
	same(t, "unsaved", len(s.unsaved), 0)
}

func TestAConversionLeavesRoomToPlay(t *testing.T) {
	b := newLimited()
	for i := range 600 {
		putV1Result(b, parOne, minutes(-i), `"level":"easy","moves":1`)
	}
	b.quota = b.size() + roomForPlay + 5000
	s := Open(b)
	for i := range 100 {
		s.Save(won(strconv.Itoa(i), minutes(i)))
	}
	same(t, "saving", s.Saving(), true)
	same(t, "results at the next start", len(Open(b).Contents(noPause).Results), 700)
}

func TestVersion1FileImportsWhole(t *testing.T) {
	s := Open(Memory())
	same(t, "merged", importText(t, s, golden(t, "v1/export.json")), Merged{Results: 4, Unfinished: 2})
	same(t, "attempts", attempts(s), v1Attempts())
}

func TestVersion1IsNotDoubledByItsOwnExports(t *testing.T) {
	b := goldenStorage(t, "v1")
	s := Open(b)
	converted := maps.Clone(b.memory)
	same(t, "version 1's file", importText(t, s, golden(t, "v1/export.json")), Merged{})
	same(t, "today's file", importText(t, s, string(s.Export(noPause))), Merged{})
	same(t, "storage", b.memory, converted)
}

func TestVersion1UnderSpareKeys(t *testing.T) {
	b := memory{}
	for key, value := range goldenStorage(t, "v1").memory {
		if strings.HasPrefix(value, "{") {
			b[key], b[key+"+"] = value[:20], value
		}
	}
	Open(b)
	s := Open(b)
	same(t, "attempts", attempts(s), v1Attempts())
	same(t, "unreadable", len(s.Contents(noPause).Unreadable), 8)
	same(t, "last", found(s.Last("")), v1Attempts()[0])
	for _, a := range v1Attempts() {
		same(t, "by id", found(s.Attempt(a.ID)), a)
	}
}

func TestVersion1Marks(t *testing.T) {
	for marks, want := range map[string][]any{
		`"inProgress":true`:                 {"AB", "", false},
		`"helped":true,"inProgress":true`:   {"AB", "", true},
		`"replayed":true,"inProgress":true`: {"AB", "ll", true},
		`"replayed":true`:                   {"", "", false}, // only watched
	} {
		b := Memory()
		putV1Game(b, aBoard, "AB", noon, marks)
		a := found(Open(b).Last(""))
		same(t, marks, []any{a.Moves, a.Authors, a.Helped}, want)
	}
}

func TestVersion1MovesGoToTheirOwnResult(t *testing.T) {
	b := Memory()
	putV1Result(b, aBoard, minutes(-99999), `"level":"easy","par":4,"moves":4`)
	putV1Result(b, aBoard, noon.Add(3*time.Millisecond), `"level":"easy","par":4,"moves":4`)
	putV1Game(b, aBoard, "ABBB", noon, `"finished":true`)
	all := attempts(Open(b))
	same(t, "moves", []any{len(all), all[0].Moves, all[1].Moves}, []any{2, "ABBB", ""})
	same(t, "last", found(Open(b).Last("")), all[0])
}

func TestVersion1DailyGoesOnAsTheDaily(t *testing.T) {
	b := Memory()
	putV1Game(b, link.PuzzleFragment(boardgame.Kind.Daily(today)), "A", noon, `"helped":true,"inProgress":true`)
	a := found(Open(b).Daily(today, link.Board))
	same(t, "daily", []any{a.Daily, a.Moves, a.Helped}, []any{today, "A", true})
}

func TestAGamePlayedOnIsNotSetBackByAnotherConversion(t *testing.T) {
	b := memory{}
	putV1Game(b, aBoard, "A", noon, `"inProgress":true`)
	s := Open(b)
	mine := found(s.Last(""))
	mine.Moves, mine.Step, mine.Revision, mine.Time = "AC", 2, 1, minutes(1)
	s.Save(mine)
	delete(b, convertedKey)
	same(t, "attempts", attempts(Open(b)), []attempt.Saved{mine})
}

func TestAnOldTabsExportCarriesNewAttempts(t *testing.T) {
	b := memory{}
	Open(b).Save(won("a", noon))
	Open(b).SavePractice(v3Practice())
	var copied []string
	for key, value := range b {
		copied = append(copied, marshal(Unreadable{Key: key, Value: value}))
	}
	f := readFile(t, `{"format":"magicboard","version":1,"unreadable":[{"key":"magicboard:result:1","value":"?"},`+strings.Join(copied, ",")+`]}`)
	same(t, "attempts", copies(f.attempts), []attempt.Saved{won("a", noon)})
	same(t, "practice", f.practice[0], v3Practice())
	same(t, "faults", f.Faults, Faults{Unreadable: 1})
}
