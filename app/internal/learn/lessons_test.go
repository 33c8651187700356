package learn

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/game/kinds"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/learn/progress"
)

func eachExercise(t *testing.T, seeds int, test func(t *testing.T, s lesson.State)) {
	for _, l := range Lessons() {
		t.Run(l.Name, func(t *testing.T) {
			for exercise := range l.Exercises {
				for seed := range seeds {
					test(t, lesson.Begin(l, exercise, uint32(seed)))
				}
			}
		})
	}
}

func wellSaid(t *testing.T, s lesson.State) {
	t.Helper()
	for _, said := range []string{s.Task(), s.Remark()} {
		if said == "" || strings.Contains(said, "{") {
			t.Fatalf("exercise %d at %s says %q", s.Exercise, s.Position, said)
		}
	}
}

// everyMove returns a good many moves of the exercise's puzzle.
func everyMove(s lesson.State) []string {
	moves := []string{"A", "B", "C"}
	for _, to := range "123456" {
		for _, from := range "123456" {
			moves = append(moves, "r"+string(from)+"to"+string(to))
		}
		moves = append(moves, "p1to"+string(to))
	}
	return slices.DeleteFunc(moves, func(move string) bool {
		_, err := s.Puzzle.Rules.Apply(s.Position, move)
		return err != nil
	})
}

func TestNamesAreDistinctAndFitALink(t *testing.T) {
	seen := map[string]bool{"summary": true, "programmers": true}
	for _, l := range Lessons() {
		if seen[l.Name] || !regexp.MustCompile(`^[a-z-]+$`).MatchString(l.Name) || Named(l.Name) != l || l.Title.String() == "" {
			t.Errorf("%q cannot be a lesson's name", l.Name)
		}
		seen[l.Name] = true
	}
}

func TestAdvicePassesEveryExercise(t *testing.T) {
	eachExercise(t, 10, func(t *testing.T, s lesson.State) {
		if s.Phase != lesson.Playing {
			t.Fatalf("exercise %d is dealt done: %s", s.Exercise, s.Position)
		}
		for s.Phase == lesson.Playing && s.Moves < 80 {
			wellSaid(t, s)
			wellSaid(t, s.Hint())
			s = s.Move(s.Hint().Hinted())
		}
		wellSaid(t, s)
		last := s.Exercise == len(s.Lesson.Exercises)-1
		if next := s.Continue(); last && s.Phase != lesson.Finished || !last && next.Exercise != s.Exercise+1 {
			t.Fatalf("exercise %d from %s ended in phase %s", s.Exercise, s.Puzzle.Start, s.Phase)
		}
	})
}

func TestAWrongMoveHasAReasonAndAWayBack(t *testing.T) {
	eachExercise(t, 3, func(t *testing.T, s lesson.State) {
		wrong := 0
		for ; s.Phase == lesson.Playing; s = s.Move(s.Hint().Hinted()) {
			for _, move := range everyMove(s) {
				after := s.Move(move)
				wellSaid(t, after)
				if after.Phase != lesson.Wrong {
					continue
				}
				wrong++
				if !reflect.DeepEqual(after.Move(move).Hint(), after) {
					t.Fatalf("at %s, play went on after the wrong move %s", s.Position, move)
				}
				if back := after.Continue(); back.Position != s.Position || back.Hinted() != s.Hint().Hinted() {
					t.Fatalf("at %s, taking back %s led to %s and the advice %q", s.Position, move, back.Position, back.Hinted())
				}
			}
		}
		if wrong == 0 && s.Moves > 1 {
			t.Fatalf("no move was wrong from %s", s.Puzzle.Start)
		}
	})
}

func TestHelpMeansAnotherPuzzle(t *testing.T) {
	s := lesson.Begin(Named("space"), 1, 1)
	if s.Advising() || s.Hinted() != "" || s.Picked() != "" {
		t.Fatal("the advice is given unasked")
	}
	first := s.Puzzle.Start
	for s = s.Hint(); s.Phase == lesson.Playing; {
		s = s.Move(s.Hinted())
	}
	if again := s.Continue(); s.Phase != lesson.Again || again.Exercise != 1 || again.Puzzle.Start == first || again.Advising() {
		t.Errorf("after a hint: phase %s, then %+v", s.Phase, again)
	}
}

func TestWordKeepsThePlace(t *testing.T) {
	for exercise, want := range []string{"CBC BBB CBC BBB C", "CBC B"} {
		s := lesson.Begin(Named("flip"), exercise, 1)
		for _, move := range "CBCB" {
			s = s.Move(string(move))
		}
		if groups, played := s.Word(); strings.Join(groups, " ") != want || played != 4 {
			t.Errorf("exercise %d shows %v with %d played", exercise, groups, played)
		}
	}
}

func TestRelabelExercisesHaveTheParThatTheirIdeaGives(t *testing.T) {
	for name, pars := range map[string][]int{"relabel": {1, 2, 2}, "order": {2, 3}, "spare": {3, 4}, "give-up": {4, 4}} {
		for exercise, want := range pars {
			if s := lesson.Begin(Named(name), exercise, 7); len(coach.Solve(s.Puzzle, s.Position)) != want {
				t.Errorf("%s %d: %+v is not of par %d", name, exercise, s.Puzzle, want)
			}
		}
	}
}

// looks is all that the player can see of a lesson.
func looks(s lesson.State) []any {
	groups, played := s.Word()
	return []any{s.Exercise, s.Phase, s.Puzzle.Start, s.Position, s.Task(), s.Remark(), s.Hinted(), s.Picked(), groups, played}
}

func TestALessonGoesOnFromWhereverItWasLeft(t *testing.T) {
	eachExercise(t, 1, func(t *testing.T, s lesson.State) {
		moves := everyMove(s)
		for input := range 16 {
			switch {
			case s.Phase != lesson.Playing:
				s = s.Continue()
			case input%7 == 3:
				s = s.Hint()
			case input%5 == 1:
				s = s.Move(moves[input%len(moves)])
			default:
				s = s.Move(s.Hint().Hinted())
			}
			resumed := lesson.Resume(s.Lesson, s.Place())
			if !reflect.DeepEqual(looks(resumed), looks(s)) || !reflect.DeepEqual(resumed.Place(), s.Place()) {
				t.Fatalf("%+v goes on as\n%v, not\n%v", s.Place(), looks(resumed), looks(s))
			}
		}
	})
}

func TestAnyPlaceCanBeResumed(t *testing.T) {
	for _, l := range Lessons() {
		wellSaid(t, lesson.Resume(l, progress.Lesson{Exercise: 99, Inputs: []string{"", "back", "Z", "p99to1", "r1to9", "CC", "hint", "A", "r1to2"}}))
	}
}

func TestEveryLessonHasAPictureOfItsOwn(t *testing.T) {
	seen := map[lesson.Picture]bool{}
	for _, l := range Lessons() {
		if len(l.Picture.Tiles) != 8 || seen[l.Picture] {
			t.Errorf("%s has the picture %+v", l.Name, l.Picture)
		}
		seen[l.Picture] = true
	}
}

func TestEveryKindOfPuzzleIsTaught(t *testing.T) {
	for _, kind := range kinds.All {
		first := Named(FirstLesson(kind).Get("lesson"))
		if got := lesson.Begin(first, 0, 1).Puzzle.Rules.Kind(); got != kind || Subject(kind).Tutor == nil {
			t.Errorf("the first lesson of %s is of %s", kind.Name(), got.Name())
		}
	}
}
