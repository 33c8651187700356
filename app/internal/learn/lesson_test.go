//go:build !js

package learn

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

func eachExercise(t *testing.T, seeds int, test func(t *testing.T, s State)) {
	for _, l := range All() {
		t.Run(l.Name, func(t *testing.T) {
			for exercise := range l.Exercises {
				for seed := range seeds {
					test(t, Begin(l, exercise, uint64(seed)))
				}
			}
		})
	}
}

func wellSaid(t *testing.T, s State) {
	t.Helper()
	for _, said := range []string{s.Task(), s.Remark()} {
		if said == "" || strings.Contains(said, "{") {
			t.Fatalf("exercise %d at %s says %q", s.Exercise, s.Position, said)
		}
	}
}

func everyMove(s State) (moves []string) {
	if s.Puzzle.Rules != (game.Relabel{}) {
		return []string{"A", "B", "C"}
	}
	for _, to := range "123456" {
		for _, from := range "123456" {
			moves = append(moves, "r"+string(from)+"to"+string(to))
		}
		moves = append(moves, "p1to"+string(to))
	}
	return moves
}

func TestNamesAreDistinctAndFitALink(t *testing.T) {
	seen := map[string]bool{"summary": true, "programmers": true}
	for _, l := range All() {
		if seen[l.Name] || !regexp.MustCompile(`^[a-z-]+$`).MatchString(l.Name) || Named(l.Name) != l || l.Title.String() == "" {
			t.Errorf("%q cannot be a lesson's name", l.Name)
		}
		seen[l.Name] = true
	}
}

func TestAdvicePassesEveryExercise(t *testing.T) {
	eachExercise(t, 10, func(t *testing.T, s State) {
		if s.Phase != Playing {
			t.Fatalf("exercise %d is dealt done: %s", s.Exercise, s.Position)
		}
		for s.Phase == Playing && s.moves < 80 {
			wellSaid(t, s)
			wellSaid(t, s.Step(Hint{}))
			s = s.Step(Move(s.Step(Hint{}).Hinted()))
		}
		wellSaid(t, s)
		last := s.Exercise == len(s.Lesson.Exercises)-1
		if next := s.Step(Continue{}); last && s.Phase != Finished || !last && next.Exercise != s.Exercise+1 {
			t.Fatalf("exercise %d from %s ended in phase %d", s.Exercise, s.Puzzle.Start, s.Phase)
		}
	})
}

func TestAWrongMoveHasAReasonAndAWayBack(t *testing.T) {
	eachExercise(t, 3, func(t *testing.T, s State) {
		wrong := 0
		for ; s.Phase == Playing; s = s.Step(Move(s.Step(Hint{}).Hinted())) {
			for _, move := range everyMove(s) {
				after := s.Step(Move(move))
				wellSaid(t, after)
				if after.Phase != Wrong {
					continue
				}
				wrong++
				if !reflect.DeepEqual(after.Step(Move(move)).Step(Hint{}), after) {
					t.Fatalf("at %s, play went on after the wrong move %s", s.Position, move)
				}
				if back := after.Step(Continue{}); back.Position != s.Position || back.Hinted() != s.Step(Hint{}).Hinted() {
					t.Fatalf("at %s, taking back %s led to %s and the advice %q", s.Position, move, back.Position, back.Hinted())
				}
			}
		}
		if wrong == 0 && s.moves > 1 {
			t.Fatalf("no move was wrong from %s", s.Puzzle.Start)
		}
	})
}

func TestHelpMeansAnotherPuzzle(t *testing.T) {
	s := Begin(&space, 1, 1)
	if s.Advising() || s.Hinted() != "" || s.Picked() != "" {
		t.Fatal("the advice is given unasked")
	}
	first := s.Puzzle.Start
	for s = s.Step(Hint{}); s.Phase == Playing; {
		s = s.Step(Move(s.Hinted()))
	}
	if again := s.Step(Continue{}); s.Phase != Again || again.Exercise != 1 || again.Puzzle.Start == first || again.Advising() {
		t.Errorf("after a hint: phase %d, then %+v", s.Phase, again)
	}
}

func TestAShortestLinePicksOutWhatItsNextCTurns(t *testing.T) {
	for word, want := range map[string]string{"CCC": "2367", "CCCB": "2367", "AB": ""} {
		p := toSolved(play("12348765", word))
		picked := []byte(shortest{}.advise(p, p.Start).picked)
		if slices.Sort(picked); string(picked) != want {
			t.Errorf("after %s: picked %s, want %s", word, picked, want)
		}
	}
}

func TestTheRuleForTwoCsFitsOneGripAndThatIsRight(t *testing.T) {
	for seed := range uint64(200) {
		p := Begin(&seePar, 2, seed).Puzzle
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
		if len(fitting) != 1 || len(fitting[0])+len(solve(p, play(p.Start, fitting[0]))) != len(solve(p, p.Start)) {
			t.Fatalf("on %s the rule fits %v, and a shortest line is %v", p.Start, fitting, solve(p, p.Start))
		}
	}
}

func TestACThatLacksItsAIsToldSoOnlyWhenThatIsTrue(t *testing.T) {
	told := 0
	eachExercise(t, 60, func(t *testing.T, s State) {
		if _, ok := s.exercise().coach.(method); ok || s.Puzzle.Rules == (game.Relabel{}) {
			return
		}
		for ; s.Phase == Playing; s = s.Step(Move(s.Step(Hint{}).Hinted())) {
			after := s.Step(Move("C"))
			if after.Remark() != text.EarlyWithoutA.String() {
				continue
			}
			told++
			top := after.Position[:4]
			if !strings.ContainsAny(top, "1234") || !strings.ContainsAny(top, "5678") || s.Step(Move("A")).Step(Move("C")).Phase == Wrong {
				t.Fatalf("at %s, C is answered with %q", s.Position, after.Remark())
			}
		}
	})
	if told == 0 {
		t.Error("no C was told that it lacks its A")
	}
}

func TestWordKeepsThePlace(t *testing.T) {
	for exercise, want := range []string{FlipWord, "CBC B"} {
		s := Begin(&flip, exercise, 1)
		for _, move := range "CBCB" {
			s = s.Step(Move(move))
		}
		if groups, played := s.Word(); strings.Join(groups, " ") != want || played != 4 {
			t.Errorf("exercise %d shows %v with %d played", exercise, groups, played)
		}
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
	eachExercise(t, 40, func(t *testing.T, s State) {
		if _, ok := s.exercise().coach.(method); !ok {
			return
		}
		for s.Phase == Playing && s.moves < 200 {
			words := choices(s.Position)
			for _, move := range words[random.IntN(len(words))] {
				s = s.Step(Move(move))
			}
		}
		if s.Phase < Passed {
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
			step := plan(rule.Example, "12348765")[0]
			if got = append(got, step.Reason); int(step.Stage) != i+1 || rule.Picked() == "" {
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
	for exercise := range shorten.Exercises {
		for seed := range uint64(50) {
			s := Begin(&shorten, exercise, seed)
			word := strings.ReplaceAll(s.exercise().coach.subject(s.Puzzle), " ", "")
			if play(s.Position, word) != s.Puzzle.Goal || len(word) <= len(solve(s.Puzzle, s.Position)) {
				t.Errorf("%s is offered for %s", word, s.Position)
			}
		}
	}
}

func TestRelabelExercisesHaveTheParThatTheirIdeaGives(t *testing.T) {
	for l, pars := range map[*Lesson][]int{&relabelMany: {1, 2, 2}, &relabelOrder: {2, 3}, &relabelSpare: {3, 4}, &relabelGiveUp: {4, 4}} {
		for exercise, want := range pars {
			if s := Begin(l, exercise, 7); len(solve(s.Puzzle, s.Position)) != want {
				t.Errorf("%s %d: %+v is not of par %d", l.Name, exercise, s.Puzzle, want)
			}
		}
	}
}
