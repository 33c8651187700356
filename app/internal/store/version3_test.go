package store

// testdata/v3 is what users of format 3 have. Never edit it.

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

// v3Attempts has every field between them.
func v3Attempts() []attempt.Saved {
	again := won("n6t2", march(6, 9, 0, 0))
	again.Origin = attempt.FromLink
	again.Again = true
	gaveUp := wonDaily("g5h8", marchDate(5), march(5, 9, 0, 0))
	gaveUp.Outcome = attempt.Helped
	gaveUp.Helped = true
	gaveUp.AnswerSeen = true
	gaveUp.Authors = "ppss"
	return append([]attempt.Saved{again, gaveUp}, v2Attempts()...)
}

func v3Practice() progress.Practice {
	position := progress.Position{Start: "17248635", Goal: "12348765"}
	return progress.Practice{
		Puzzle: "board", Time: march(6, 10, 0, 0), Points: 9, Placed: true, Gathered: march(6, 9, 0, 0),
		Days:   []progress.Day{{Date: marchDate(6), Level: 3, Solved: 6, Missed: 2}},
		Misses: []progress.Miss{{Position: position, Due: marchDate(8), Solved: 1, FromGame: true}},
		Round:  progress.Round{Position: position, Moves: []string{"B"}, Outcome: progress.Wasted, Returned: true, FromGame: true},
	}
}

func v3Place() progress.Lesson {
	return progress.Lesson{Name: "grip", Time: march(6, 11, 0, 0), Exercise: 1, Seed: 7, Inputs: []string{"A", "hint"}}
}

func checkVersion3(t *testing.T, s *Store) {
	t.Helper()
	c := s.Contents(noPause)
	same(t, "attempts", copies(c.Attempts), v3Attempts())
	same(t, "unfinished", ids(copies(c.Unfinished)), "k3x9 7mq2 p4d7")
	same(t, "unreadable", c.Unreadable, nil)
	same(t, "days", [2]Day{c.Days.On(marchDate(3), ""), c.Days.On(marchDate(5), "")}, [2]Day{InTime, AnswerShown})
	same(t, "lessons", c.Lessons, []string{"moves", "rows"})
	same(t, "practice", s.Practice("board"), v3Practice())
	place, _ := s.LessonPlace("grip")
	same(t, "place", place, v3Place())
}

func TestVersion3StorageOpensWhole(t *testing.T) {
	s := Open(goldenStorage(t, "v3"))
	checkVersion3(t, s)
	same(t, "settings", s.Setting("language")+" "+s.Setting("difficulty"), "zh-Hant hard")
	same(t, "last", found(s.Last("")).ID+" "+found(s.Last("relabel")).ID, "n6t2 k3x9")
	same(t, "deleted", s.Deleted(attempt.Facts{ID: "d3l9", Time: noon}), true)
}

func TestVersion3FileImportsWhole(t *testing.T) {
	s := Open(Memory())
	same(t, "merged", importText(t, s, golden(t, "v3/export.json")), Merged{Results: 6, Unfinished: 3, Lessons: 2, Records: 2})
	checkVersion3(t, s)
	same(t, "merged again", importText(t, s, golden(t, "v3/export.json")), Merged{})
}

func TestVersion3IsWhatIsWritten(t *testing.T) {
	b := memory{}
	all := v3Attempts()
	Open(b).DeleteAll(march(1, 0, 0, 0))
	putV1Result(b, parOne, all[7].Time, `"level":"easy","par":1,"moves":1,"daily":"2026-03-01"`)
	s := Open(b)
	s.SetSetting("language", "zh-Hant")
	s.SetSetting("difficulty", "hard")
	s.FinishLesson("rows")
	s.FinishLesson("moves")
	s.SavePractice(v3Practice())
	s.SaveLessonPlace(v3Place())
	s.Save(won("d3l9", noon))
	s.Delete("d3l9")
	s.Import(&File{attempts: []*attempt.Saved{&all[6], &all[8]}}, noPause)
	for _, a := range slices.Backward(all[:6]) {
		a.Time = a.Time.In(time.FixedZone("", 8*3600)).Add(999 * time.Microsecond)
		s.Save(a)
	}
	seen := playing("s2e4", "", march(7, 9, 0, 0))
	seen.Origin = attempt.FromLink
	s.Save(seen)
	same(t, "last", found(s.Last(link.Board)).ID, "n6t2")
	same(t, "storage", b, goldenStorage(t, "v3").memory)
	same(t, "file", string(s.Export(noPause)), golden(t, "v3/export.json"))
}

// An older release would drop a field that it does not know.
func TestANewFieldNeedsANewVersion(t *testing.T) {
	file := golden(t, "v3/export.json")
	for _, record := range []reflect.Type{
		reflect.TypeFor[attempt.Saved](), reflect.TypeFor[progress.Lesson](), reflect.TypeFor[progress.Practice](),
		reflect.TypeFor[progress.Day](), reflect.TypeFor[progress.Miss](), reflect.TypeFor[progress.Round](),
	} {
		for _, field := range reflect.VisibleFields(record) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if !field.Anonymous && !strings.Contains(file, `"`+name+`":`) {
				t.Errorf("version 3 has no field %s.%s", record.Name(), field.Name)
			}
		}
	}
}
