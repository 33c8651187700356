package store

import (
	"testing"

	"magicboard/app/internal/learn/progress"
)

func TestFinishingALessonForgetsItsPlace(t *testing.T) {
	b := Memory()
	s := Open(b)
	for range 2 {
		s.SaveLessonPlace(v3Place())
		_, begun := Open(b).LessonPlace("grip")
		s.FinishLesson("grip")
		_, left := Open(b).LessonPlace("grip")
		same(t, "a place before and after", [2]bool{begun, left}, [2]bool{true, false})
	}
	importText(t, s, golden(t, "v3/export.json"))
	_, reopened := s.LessonPlace("grip")
	same(t, "a place after an import", reopened, false)
}

func TestImportedPracticeKeepsTheDaysOfBothDevices(t *testing.T) {
	s := Open(Memory())
	here := progress.Practice{Puzzle: "board", Time: noon, Points: 20, Days: []progress.Day{{Date: today, Level: 6, Solved: 1}}}
	s.SavePractice(here)
	importText(t, s, golden(t, "v3/export.json"))
	got := s.Practice("board")
	same(t, "points, days and misses", [3]int{got.Points, len(got.Days), len(got.Misses)}, [3]int{20, 2, 1})
}

func TestDamagedPracticeIsLeftAloneAndKeepsNoneFromBeingSaved(t *testing.T) {
	const damaged = `{"version":3,"data":{"puzzle":"board","points":-1}}`
	b := memory{practiceKeys + "board": damaged}
	s := Open(b)
	same(t, "at first", s.Practice("board"), progress.Practice{})
	s.SavePractice(v3Practice())
	same(t, "saved", Open(b).Practice("board"), v3Practice())
	same(t, "unreadable", s.Contents(noPause).Unreadable, []Unreadable{{Key: practiceKeys + "board", Value: damaged}})
	same(t, "exported", readFile(t, string(s.Export(noPause))).practice, []progress.Practice{v3Practice()})
}
