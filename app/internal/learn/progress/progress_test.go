package progress

import (
	"reflect"
	"strconv"
	"testing"
	"time"
)

var noon = time.Date(2027, 1, 10, 12, 0, 0, 0, time.UTC)

func miss(start string) Miss { return Miss{Position: Position{Start: start, Goal: "g"}, Due: 20900} }

func TestMergeKeepsTheLaterLevelAndEveryDay(t *testing.T) {
	phone := Practice{
		Puzzle: "board", Time: noon, Points: 9,
		Days:   []Day{{Date: 1, Level: 2, Solved: 4}, {Date: 3, Level: 3, Solved: 1}},
		Misses: []Miss{miss("a"), miss("b")},
	}
	laptop := Practice{
		Puzzle: "board", Time: noon.Add(time.Hour), Points: 20,
		Days:   []Day{{Date: 2, Level: 4, Missed: 1}, {Date: 3, Level: 6, Solved: 7}},
		Misses: []Miss{miss("b"), miss("c")},
	}
	want := laptop
	want.Days = []Day{phone.Days[0], laptop.Days[0], laptop.Days[1]}
	want.Misses = []Miss{miss("a"), miss("b"), miss("c")}

	for _, got := range []Practice{phone.Merge(laptop), laptop.Merge(phone), want.Merge(phone), want.Merge(laptop), Practice{}.Merge(want)} {
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
	}
}

func TestALookAtPracticeOnANewDeviceDoesNotUndoAnImport(t *testing.T) {
	exported := Practice{Puzzle: "board", Time: noon, Points: 30, Days: []Day{{Date: 1, Level: 8, Solved: 9}}}
	looked := Practice{Puzzle: "board", Time: noon.Add(time.Hour)}
	if got := looked.Merge(exported).Level(); got != 8 {
		t.Errorf("the level is %d", got)
	}
}

func TestMergeKeepsTheNewestMisses(t *testing.T) {
	earlier := Practice{Puzzle: "board", Time: noon, Misses: []Miss{miss("old")}}
	later := Practice{Puzzle: "board", Time: noon.Add(time.Hour)}
	for i := range MaxMisses {
		later.Misses = append(later.Misses, miss(strconv.Itoa(i)))
	}
	if got := earlier.Merge(later); !reflect.DeepEqual(got.Misses, later.Misses) {
		t.Errorf("the misses are %v", got.Misses)
	}
}

func TestCheckFindsDamage(t *testing.T) {
	if err := (Practice{Puzzle: "relabel", Points: 79, Days: []Day{{Date: 1, Level: 20}}}).Check(); err != nil {
		t.Error(err)
	}
	for name, record := range map[string]interface{ Check() error }{
		"no puzzle":         Practice{},
		"negative points":   Practice{Puzzle: "board", Points: -1},
		"too high a level":  Practice{Puzzle: "board", Points: 80},
		"a day twice":       Practice{Puzzle: "board", Days: []Day{{Date: 2, Level: 1}, {Date: 2, Level: 1}}},
		"a day at level 0":  Practice{Puzzle: "board", Days: []Day{{Date: 2}}},
		"too many misses":   Practice{Puzzle: "board", Misses: make([]Miss, MaxMisses+1)},
		"no lesson":         Lesson{},
		"negative exercise": Lesson{Name: "grip", Exercise: -1},
	} {
		if record.Check() == nil {
			t.Errorf("%s passes", name)
		}
	}
}

func TestTheLaterPlaceInALessonIsKept(t *testing.T) {
	earlier := Lesson{Name: "grip", Time: noon}
	later := Lesson{Name: "grip", Time: noon.Add(time.Minute), Exercise: 1}
	if earlier.Merge(later).Exercise != 1 || later.Merge(earlier).Exercise != 1 {
		t.Error("the earlier place was kept")
	}
}
