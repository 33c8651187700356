package store

// testdata/v1 is what users of format 1 have. Never edit it: a new format gets a
// new folder, and these tests keep opening the old one.

import (
	"slices"
	"strings"
	"testing"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

const customBoard = "#/board?puzzle=2x2-1234-R2143-T3142&start=2143"

func march(day, hour, minute, milli int) time.Time {
	return time.Date(2026, 3, day, hour, minute, 0, milli*1e6, time.UTC)
}

var (
	v1Results = []Result{
		{"#/board?puzzle=2x6&start=a392451b87c6", "2x6", game.Hard, 0, 60, false, false, "", march(2, 9, 0, 0)},
		{"#/relabel?start=112233&goal=445566", "relabel", game.Medium, 3, 5, true, false, "2026-03-02", march(2, 8, 0, 0)},
		{"#/board?start=87651234", "classic", game.Easy, 1, 1, false, false, "2026-03-01", march(1, 9, 0, 123)},
		{customBoard, "2x2-1234-R2143-T3142", game.Expert, 1, 1, false, true, "", march(1, 8, 0, 0)},
	}
	v1Games = []Game{
		{aRelabel, aRelabel + "&moves=r1to2", game.Marks{}, true, march(2, 10, 0, 0)},
		{aBoard, aBoard + "&moves=ABB&step=2", game.Marks{Helped: true}, true, march(2, 9, 30, 250)},
		{customBoard, customBoard + "&moves=R", game.Marks{Replayed: true, Finished: true}, false, march(1, 8, 0, 0)},
	}
	v1Survey = Survey{Results: v1Results, Games: v1Games, Unfinished: v1Games[:2]}
)

func v1Storage(t failer) *memory {
	m := newMemory()
	for line := range strings.Lines(golden(t, "v1/storage.txt")) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "\t")
		m.values[key] = value
	}
	return m
}

func TestVersion1StorageOpensWhole(t *testing.T) {
	s := Open(v1Storage(t))
	same(t, "streak", s.Streak(march(3, 0, 0, 0)), 2)
	same(t, "survey", s.Survey(), v1Survey)
	same(t, "settings", s.Setting("language")+" "+s.Setting("difficulty"), "zh-Hant hard")
	for page, want := range map[link.Page]Game{"": v1Games[0], link.Relabel: v1Games[0], link.Board: v1Games[1]} {
		got, _ := s.LastGame(page)
		same(t, "last game on "+string(page), got, want)
	}
}

func TestVersion1FileImportsWhole(t *testing.T) {
	s := Open(newMemory())
	same(t, "merged", s.Import(readFile(t, golden(t, "v1/export.json"))), Merged{4, 3})
	same(t, "survey", s.Survey(), v1Survey)
}

func TestVersion1IsWhatIsWritten(t *testing.T) {
	m := newMemory()
	s := Open(m)
	s.SetSetting("language", "zh-Hant")
	s.SetSetting("difficulty", "hard")
	for _, r := range v1Results {
		r.Finished = r.Finished.In(time.FixedZone("", 8*3600)).Add(999 * time.Microsecond)
		s.AddResult(r)
	}
	for _, g := range slices.Backward(v1Games) {
		s.SaveGame(g)
	}
	same(t, "storage", m.values, v1Storage(t).values)
	same(t, "file", string(s.Export()), golden(t, "v1/export.json"))
}
