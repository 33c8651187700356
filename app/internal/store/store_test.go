package store

import (
	"maps"
	"testing"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

func TestStartUpAndMovesTouchLittle(t *testing.T) {
	m := v1Storage(t)
	s := Open(m)
	same(t, "reads by Open", m.reads, 0)
	s.LastGame("")
	same(t, "reads by LastGame", m.reads, 2)
	m.writes = 0
	s.SaveGame(playing(aRelabel, "r1to3", noon))
	same(t, "writes by a move", m.writes, 1)
	same(t, "listings", m.listings, 0)
}

func TestLastGameFollowsSavesNotTheClock(t *testing.T) {
	s := Open(newMemory())
	if g, ok := s.LastGame(""); ok {
		t.Fatalf("an empty store has %v", g)
	}
	s.SaveGame(playing(aRelabel, "", noon))
	s.SaveGame(playing(aBoard, "A", noon))
	s.SaveGame(playing(aBoard, "AB", noon.Add(-time.Hour)))
	g, _ := s.LastGame("")
	same(t, "last link", g.Link, aBoard+"&moves=AB")
	g, _ = s.LastGame(link.Relabel)
	same(t, "last relabel link", g.Link, aRelabel)
}

func TestMarksStayUntilForgotten(t *testing.T) {
	m := newMemory()
	one, other := Open(m), Open(m)
	helped := playing(aBoard, "A", noon)
	helped.Marks.Helped = true
	other.SaveGame(playing(aBoard, "", noon))
	one.SaveGame(helped)
	other.SaveGame(playing(aBoard, "B", noon))
	g, _ := one.Game(aBoard)
	same(t, "link", g.Link, aBoard+"&moves=B")
	same(t, "marks", g.Marks, game.Marks{Helped: true})

	one.ForgetGame(aBoard)
	other.SaveGame(playing(aBoard, "", noon))
	g, _ = one.Game(aBoard)
	same(t, "marks after forgetting", g.Marks, game.Marks{})
}

func TestPassedOverPuzzlesAreNotUnfinished(t *testing.T) {
	s := Open(newMemory())
	begun, current := playing(numbered(1), "r1to2", noon), playing(numbered(3), "", noon.Add(time.Second))
	s.SaveGame(begun)
	s.SaveGame(playing(numbered(2), "", noon))
	s.SaveGame(current)
	same(t, "unfinished", s.Survey().Unfinished, []Game{current, begun})
}

func TestBlockedStorageKeepsAllInMemoryAndCatchesUp(t *testing.T) {
	m := newMemory()
	m.room = 0
	s := Open(m)
	same(t, "saving at first", s.Saving(), false)
	s.Import(&File{})
	same(t, "saving after an empty import", s.Saving(), false)

	g, r := playing(aBoard, "A", noon), wonDaily("2026-03-10")
	s.SetSetting("language", "en")
	s.SaveGame(g)
	s.AddResult(r)
	want := Survey{Results: []Result{r}, Games: []Game{g}, Unfinished: []Game{g}}
	check := func(s *Store, saving bool) {
		t.Helper()
		last, _ := s.LastGame("")
		same(t, "last game", last, g)
		same(t, "streak", s.Streak(noon), 1)
		same(t, "setting", s.Setting("language"), "en")
		same(t, "survey", s.Survey(), want)
		same(t, "saving", s.Saving(), saving)
	}
	check(s, false)

	m.room = unlimited
	s.SetSetting("difficulty", "easy")
	check(s, true)
	check(Open(m), true)
}

func TestLateWriteKeepsAnotherTabsLaterMoves(t *testing.T) {
	m := newMemory()
	late, other := Open(m), Open(m)
	helped := playing(aBoard, "A", noon)
	helped.Marks.Helped = true
	m.room = 0
	late.SaveGame(helped)
	m.room = unlimited
	want := playing(aBoard, "BC", noon.Add(time.Minute))
	other.SaveGame(want)
	late.Changed("another app's key")

	want.Marks.Helped = true
	got, _ := other.Game(aBoard)
	same(t, "game", got, want)
	same(t, "saving", late.Saving(), true)
}

func TestUnreadableDataIsReportedAndLeftAlone(t *testing.T) {
	for value, newer := range map[string]bool{
		``:                          false,
		`{"version":1,"puzz`:        false,
		`null`:                      false,
		`[1]`:                       false,
		`{"version":1}`:             false,
		`{"version":"2"}`:           false,
		`{"version":2}`:             true,
		`{"puzzle":{},"version":7}`: true,
		`{"version":1,"puzzle":"javascript:x","link":"javascript:x","time":"2026-03-01T08:00:00Z","level":"easy","moves":1}`: false,
		`{"version":1,"puzzle":"#/board","link":"#/board","time":"2026-03-01T08:00:00Z","level":"easy","moves":1}`:           false,
	} {
		m := v1Storage(t)
		delete(m.values, prefix+"language")
		delete(m.values, prefix+"difficulty")
		for key := range m.values {
			m.values[key] = value
		}
		before := maps.Clone(m.values)

		s := Open(m)
		if g, ok := s.LastGame(""); ok {
			t.Fatalf("%s gave %v", value, g)
		}
		s.ForgetGame(aBoard)
		s.prune(m.Keys(), 0, noon.AddDate(1, 0, 0))
		s.Import(readFile(t, golden(t, "v1/export.json")))
		s.SaveGame(v1Games[0])

		for key := range before {
			same(t, key, m.values[key], value)
		}
		s = Open(m)
		v := s.Survey()
		same(t, "results beside "+value, v.Results, v1Results)
		same(t, "games beside "+value, v.Games, v1Games)
		last, _ := s.LastGame("")
		same(t, "last game beside "+value, last, v1Games[0])
		same(t, "unreadable count", len(v.Unreadable), len(before))
		for _, u := range v.Unreadable {
			same(t, "unreadable", u, Unreadable{u.Key, value, newer})
		}
		same(t, "copies in the file", readFile(t, string(s.Export())).Unreadable, len(before))
	}
}

func TestOnlyNewerKindsAreReportedAmongOtherKeys(t *testing.T) {
	m := newMemory()
	m.values = map[string]string{"other": `{"version":9}`, prefix + "language": "en", prefix + "badge:1": `{"version":2}`}
	same(t, "unreadable", Open(m).Survey().Unreadable, []Unreadable{{prefix + "badge:1", `{"version":2}`, true}})
}

func TestRecordsThatWouldReadAsDamageAreNotWritten(t *testing.T) {
	m := newMemory()
	s := Open(m)
	s.SaveGame(Game{Puzzle: aBoard, Link: aRelabel})
	s.AddResult(Result{Puzzle: aBoard, Par: 3, Moves: 2})
	same(t, "storage", m.values, map[string]string{})
}

func TestAWonGameStaysAsItWas(t *testing.T) {
	m := newMemory()
	first := playing(numbered(1), "r1to2", noon)
	first.Marks.Finished, first.InProgress = true, false
	later := playing(numbered(1), "p1to3", noon.Add(time.Hour))
	Open(m).SaveGame(first)
	Open(m).SaveGame(later)
	Open(m).Import(&File{records: []record{later}})
	got, _ := Open(m).Game(first.Puzzle)
	same(t, "link", got.Link, first.Link)
	same(t, "in progress", got.InProgress, false)
}
