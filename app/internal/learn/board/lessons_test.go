package board

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

var lessons = slices.Concat(methodLessons, shorterLessons)

func named(name string) *lesson.Lesson {
	return lessons[slices.IndexFunc(lessons, func(l *lesson.Lesson) bool { return l.Name == name })]
}

func coachOf(s lesson.State) coach.Coach { return s.Lesson.Exercises[s.Exercise].Coach }

func eachExercise(t *testing.T, seeds int, test func(t *testing.T, s lesson.State)) {
	for _, l := range lessons {
		t.Run(l.Name, func(t *testing.T) {
			for exercise := range l.Exercises {
				for seed := range seeds {
					test(t, lesson.Begin(l, exercise, uint32(seed)))
				}
			}
		})
	}
}

func TestAShortestLinePicksOutWhatItsNextCTurns(t *testing.T) {
	for word, want := range map[string]string{"CCC": "2367", "CCCB": "2367", "AB": ""} {
		p := toSolved(play("12348765", word))
		picked := []byte(shortest.Advise(p, p.Start).Picked)
		if slices.Sort(picked); string(picked) != want {
			t.Errorf("after %s: picked %s, want %s", word, picked, want)
		}
	}
}

func TestTheRuleForTwoCsFitsOneGripAndThatIsRight(t *testing.T) {
	for seed := range uint32(200) {
		p := lesson.Begin(named("par"), 2, seed).Puzzle
		var fitting []string
		for _, word := range strings.Fields("C BC BBC BBBC AC ABC ABBC ABBBC") {
			b := play(p.Start, word)
			for column := range 4 {
				if next := (column + 1) % 4; nine(b, column, column+4) && nine(b, next, next+4) {
					fitting = append(fitting, word)
					break
				}
			}
		}
		if len(fitting) != 1 || len(fitting[0])+len(coach.Solve(p, play(p.Start, fitting[0]))) != len(coach.Solve(p, p.Start)) {
			t.Fatalf("on %s the rule fits %v, and a shortest line is %v", p.Start, fitting, coach.Solve(p, p.Start))
		}
	}
}

func TestACThatLacksItsAIsToldSoOnlyWhenThatIsTrue(t *testing.T) {
	told := 0
	eachExercise(t, 60, func(t *testing.T, s lesson.State) {
		if _, ok := coachOf(s).(method); ok {
			return
		}
		for ; s.Phase == lesson.Playing; s = s.Move(s.Hint().Hinted()) {
			after := s.Move("C")
			if !strings.HasPrefix(after.Remark(), text.WhyAFirst.String()) {
				continue
			}
			told++
			if s.Move("A").Move("C").Phase == lesson.Wrong {
				t.Fatalf("at %s, C is answered with %q", s.Position, after.Remark())
			}
		}
	})
	if told == 0 {
		t.Error("no C was told that it lacks its A")
	}
}

// choices reads the summary as a person would, and returns every step that it allows.
func choices(b string) (words []string) {
	flip := strings.ReplaceAll(FlipWord, " ", "")
	rules := []struct {
		word string
		fits func(b string) bool
	}{
		{"C", func(b string) bool { return nine(b, 1, 2) || nine(b, 5, 6) }},
		{"CC", func(b string) bool { return nine(b, 0, 6) || nine(b, 1, 7) || nine(b, 2, 4) || nine(b, 3, 5) }},
		{flip, func(b string) bool { return !nine(b, 3, 7) }},
		{"CC", func(b string) bool {
			one, three := strings.Index(b, "1")%4, strings.Index(b, "3")%4
			return (one+three)%2 == 1 && (one%3 == 0) != (three%3 == 0)
		}},
		{flip, func(b string) bool {
			var small string
			for _, tile := range b[:4] {
				small += map[bool]string{true: "s", false: "L"}[tile < '5']
			}
			return small == "sssL" || small == "LLLs" || strings.Count(small, "s") == 2
		}},
		{"CCBBCC", func(b string) bool { return strings.Contains(b, "4321") }},
		{"", func(b string) bool { return b == "12348765" }},
	}
	for _, rule := range rules {
		for _, grip := range []string{"", "B", "BB", "BBB", "A", "BA", "BAB", "ABBB"} {
			if rule.fits(play(b, grip)) {
				words = append(words, grip+rule.word)
			}
		}
		if len(words) > 0 {
			break
		}
	}
	return words
}

func nine(b string, i, j int) bool { return b[i]-'0'+b[j]-'0' == 9 }

func TestAnyChoiceThatTheRulesAllowIsRight(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	eachExercise(t, 40, func(t *testing.T, s lesson.State) {
		if _, ok := coachOf(s).(method); !ok {
			return
		}
		for s.Phase == lesson.Playing && s.Moves < 200 {
			words := choices(s.Position)
			for _, move := range words[random.IntN(len(words))] {
				s = s.Move(string(move))
			}
		}
		if s.Phase != lesson.Passed && s.Phase != lesson.Finished {
			t.Fatalf("exercise %d from %s, at %s: %s", s.Exercise, s.Puzzle.Start, s.Position, s.Remark())
		}
	})
}

func TestEveryChoiceLeadsHomeFromEveryBoard(t *testing.T) {
	const open = -1
	most := map[string]int{"12348765": 0} // steps, under the worst choices
	var steps func(b string) int
	steps = func(b string) int {
		n, known := most[b]
		if n == open {
			t.Fatalf("the rules can go round for ever from %s", b)
		}
		if !known {
			most[b] = open
			for _, word := range choices(b) {
				n = max(n, 1+steps(play(b, word)))
			}
			if most[b] = n; n == 0 {
				t.Fatalf("no rule fits %s", b)
			}
		}
		return n
	}
	worst, table := 0, board.Classic().Table()
	for distance, count := range table.Counts() {
		for i := range count {
			worst = max(worst, steps(table.At(distance, i).String()))
		}
	}
	if worst != 11 {
		t.Errorf("the most steps are %d, want 11", worst)
	}
}

func TestSummaryShowsEachRuleOnABoardThatCallsForIt(t *testing.T) {
	var got []board.Reason
	for i, stage := range Summary {
		for _, rule := range stage.Rules {
			step := plan(rule.Example)[0]
			if got = append(got, step.Reason); int(step.Stage) != i+1 || rule.Picture().Picked == "" {
				t.Errorf("%s is of stage %d", rule.Example, step.Stage)
			}
		}
	}
	want := []board.Reason{board.SideBySide, board.KnightsMove, board.Unpaired, board.Crowded, board.OddColumn, board.Backwards}
	if !slices.Equal(got, want) {
		t.Errorf("the examples show %v, want %v", got, want)
	}
}

func TestWastefulSolutionsSolveAndAreLonger(t *testing.T) {
	for exercise := range named("shorten").Exercises {
		for seed := range uint32(50) {
			s := lesson.Begin(named("shorten"), exercise, seed)
			word := strings.ReplaceAll(coachOf(s).Subject(s.Puzzle), " ", "")
			if play(s.Position, word) != s.Puzzle.Goal || len(word) <= len(coach.Solve(s.Puzzle, s.Position)) {
				t.Errorf("%s is offered for %s", word, s.Position)
			}
		}
	}
}
