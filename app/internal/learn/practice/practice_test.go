package practice_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/kinds"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/learn"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/practice"
	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/play/attempt"
)

var noon = time.Date(2027, 1, 10, 12, 0, 0, 0, time.FixedZone("", 8*60*60))

// A session is a player at the page.
type session struct {
	practice.State
	t      *testing.T
	now    time.Time
	random *rand.Rand
}

func begin(t *testing.T, kind game.Kind, saved progress.Practice) *session {
	s := &session{t: t, now: noon, random: rand.New(rand.NewPCG(1, 2))}
	s.set(practice.Open(learn.Subject(kind), saved, s.world()))
	return s
}

// at begins on the board, with a given position in hand, at level 3.
func at(t *testing.T, start string) *session {
	round := progress.Round{Position: progress.Position{Start: start, Goal: "12348765"}}
	return begin(t, boardgame.Kind, progress.Practice{Time: noon, Points: 9, Placed: true, Round: round})
}

func (s *session) world() practice.World { return practice.World{Now: s.now, Seed: s.random.Uint64()} }

func (s *session) set(next practice.State) {
	s.t.Helper()
	if err := next.Saved.Check(); err != nil {
		s.t.Fatalf("%v: %+v", err, next.Saved)
	}
	if said := next.Remark(); said == "" || strings.Contains(said, "{") {
		s.t.Fatalf("%+v says %q", next.Saved.Round, said)
	}
	s.State = next
}

// reopen comes back some days later, or reloads for 0.
func (s *session) reopen(days int) {
	s.now = s.now.AddDate(0, 0, days)
	var saved progress.Practice
	stored, _ := json.Marshal(s.Saved)
	if err := json.Unmarshal(stored, &saved); err != nil {
		s.t.Fatal(err)
	}
	s.set(practice.Open(s.Subject, saved, s.world()))
}

func (s *session) play(moves ...string) {
	for _, move := range moves {
		s.set(s.Move(move, s.world()))
	}
}

func (s *session) next()  { s.set(s.Next(s.world())) }
func (s *session) hint()  { s.set(s.Hint(s.world())) }
func (s *session) undo()  { s.set(s.Undo(s.world())) }
func (s *session) solve() { s.play(coach.Solve(s.Game.Puzzle, s.Game.Position())...) }

func (s *session) way() (lines []string) {
	parts, _ := s.Way()
	for _, part := range parts {
		lines = append(lines, part.Spelled+": "+part.Words)
	}
	return lines
}

func eachKind(t *testing.T, test func(t *testing.T, kind game.Kind)) {
	for _, kind := range kinds.All {
		t.Run(kind.Name(), func(t *testing.T) { test(t, kind) })
	}
}

// twoTurns is solved by B C, then B C.
const twoTurns = "45136782"

func TestNothingIsGivenAwayUnasked(t *testing.T) {
	s := at(t, twoTurns)
	s.play("B")
	if move, picked := s.Pointed(); s.Judged() || s.way() != nil || move != "" || picked != "" {
		t.Errorf("after a right move it shows %q, %q and %q", s.way(), move, picked)
	}
}

func TestAWastedMoveIsAMissAtOnceWithAShorterLine(t *testing.T) {
	s := at(t, twoTurns)
	s.play("B", "B")
	if !s.Missed() || s.Saved.Points != 6 || s.Remark() != "Missed by 4 moves. The middle four were ready: C was next, not B. Undo, then:" {
		t.Fatalf("%+v says %q", s.Saved, s.Remark())
	}
	want := []string{"B C: Pairs 4 with 5.", "B C: Pairs 2 with 7, and 3 with 6."}
	if _, played := s.Way(); !slices.Equal(s.way(), want) || played != 1 {
		t.Errorf("the way is %q with %d played, want %q", s.way(), played, want)
	}

	s.play("A", "C")
	s.undo()
	if move, _ := s.Pointed(); s.Game.Step() != 1 || move != "C" {
		t.Fatalf("Undo went back to step %d, and points at %q", s.Game.Step(), move)
	}
	s.solve()
	if !s.Game.AtGoal() || s.Solved() || s.Saved.Points != 6 || len(s.Saved.Misses) != 1 {
		t.Errorf("following the way ended in %+v", s.Saved)
	}
}

func TestTheCoachSaysWhereTheLevelStands(t *testing.T) {
	for _, c := range []struct {
		points int
		hinted bool
		want   string
	}{
		{8, false, "Solved! 3 more for level 4."},
		{10, false, "Solved! 1 more for level 4."},
		{11, false, "Solved! You are up to level 4."},
		{76, false, "Solved, with no move wasted!"},
		{10, true, "That is the way. You are at level 2 for now, and this position will come back in a few days."},
		{11, true, "That is the way. This position will come back in a few days."},
		{2, true, "That is the way. This position will come back in a few days."},
	} {
		s := at(t, twoTurns)
		s.Saved.Points = c.points
		if c.hinted {
			s.hint()
		}
		s.solve()
		if got := s.Remark(); got != c.want {
			t.Errorf("from %d points: got %q, want %q", c.points, got, c.want)
		}
	}
}

func TestAHintIsAMissAndShowsOneTurnAtATime(t *testing.T) {
	s := at(t, twoTurns)
	s.hint()
	s.hint()
	for !s.Game.AtGoal() {
		if len(s.way()) != 1 {
			t.Fatalf("at %s it shows %q", s.Game.Position(), s.way())
		}
		move, _ := s.Pointed()
		s.play(move)
	}
	if s.Game.Step() != s.Par || s.Saved.Points != 6 {
		t.Errorf("the hints ended in %+v", s.Saved)
	}
}

func TestAPositionCountsOnce(t *testing.T) {
	s := at(t, twoTurns)
	s.play("B")
	s.reopen(0)
	if s.Game.Start != twoTurns || s.Game.Step() != 1 {
		t.Fatalf("a reload led to %+v", s.Saved.Round)
	}
	s.solve()
	s.reopen(0)
	s.undo()
	s.hint()
	s.play("A")
	s.next()
	s.next()
	want := []progress.Day{{Date: game.DateOf(noon), Level: 3, Solved: 1}}
	if s.Saved.Points != 10 || !slices.Equal(s.Saved.Days, want) || len(s.Saved.Misses) != 0 {
		t.Errorf("one position left %+v", s.Saved)
	}
}

func TestAPositionThatIsHalfPlayedIsKept(t *testing.T) {
	s := at(t, twoTurns)
	s.play("B")
	s.reopen(3)
	s.next()
	if s.Game.Start != twoTurns || s.Game.Step() != 1 || s.Saved.Points != 9 {
		t.Errorf("three days and a tap on Next left %+v", s.Saved)
	}
}

func TestAMissComesBackDaysLaterUntilItIsSolvedTwice(t *testing.T) {
	s := at(t, twoTurns)
	s.hint()
	for _, visit := range []struct {
		after     int
		comesBack bool
		act       func()
	}{
		{after: 1},
		{after: 1, comesBack: true, act: s.hint},
		{after: 2, comesBack: true, act: s.solve},
		{after: 6},
		{after: 1, comesBack: true, act: s.solve},
		{after: 100},
	} {
		s.reopen(visit.after)
		if cameBack := s.Game.Start == twoTurns; cameBack != visit.comesBack || s.Saved.Round.Returned != cameBack {
			t.Fatalf("on %s the round is %+v", s.now.Format(time.DateOnly), s.Saved.Round)
		}
		if visit.comesBack {
			visit.act()
		}
	}
	if len(s.Saved.Misses) != 0 {
		t.Errorf("at the end it has %+v", s.Saved)
	}
}

func TestMissesTakeTurnsWithNewPositions(t *testing.T) {
	eachKind(t, func(t *testing.T, kind game.Kind) {
		s := begin(t, kind, progress.Practice{})
		for range 3 {
			s.hint()
			s.next()
		}
		s.reopen(2)
		var returned []bool
		for range 8 {
			returned = append(returned, s.Saved.Round.Returned)
			s.solve()
			s.next()
		}
		if want := []bool{true, false, true, false, true, false, false, false}; !slices.Equal(returned, want) {
			t.Errorf("got %v, want %v", returned, want)
		}
	})
}

func TestAMissFarAboveTheLevelOnlyOpensADay(t *testing.T) {
	var saved progress.Practice
	for _, start := range []string{"43128765", "87216534", "83215674"} {
		saved.Misses = append(saved.Misses, progress.Miss{Position: progress.Position{Start: start, Goal: "12348765"}, FromGame: true})
	}
	s := begin(t, boardgame.Kind, saved)
	for range 2 {
		for position := range 4 {
			if s.Saved.Round.Returned != (position == 0) {
				t.Fatalf("position %d of the day is %+v", position, s.Saved.Round)
			}
			if position == 0 {
				s.hint()
			} else {
				s.solve()
			}
			s.next()
		}
		s.reopen(1)
	}
	if s.Saved.Level() != 7 {
		t.Errorf("six solved positions, and two missed from games, led to level %d", s.Saved.Level())
	}
}

func TestPracticeGoesOnWhenEveryEasyPositionHasBeenMissed(t *testing.T) {
	s := begin(t, boardgame.Kind, progress.Practice{})
	for range 2 * progress.MaxMisses {
		last := s.Game.Start
		s.hint()
		s.next()
		if s.Game.Start == last || s.Tutor.Grade(s.Game.Puzzle) > 2 {
			t.Fatalf("after %s came %s, of grade %d", last, s.Game.Start, s.Tutor.Grade(s.Game.Puzzle))
		}
	}
}

func result(puzzle, moves, authors string, step int, when time.Time) attempt.Saved {
	facts := attempt.Facts{ID: moves, Time: when, Outcome: attempt.Helped}
	return attempt.Saved{Facts: facts, Puzzle: puzzle, Moves: moves, Authors: authors, Step: step}
}

func TestOwnWastedMovesComeBackFromGames(t *testing.T) {
	results := []attempt.Saved{
		result("#/relabel?start=111222&goal=222333", "p1to2-r2to3-r1to2-p1to2", "", 4, noon),
		result("#/board?puzzle=2x3&start=312465", "AABB", "", 4, noon),
		result("#/board?start=17248635", "AACCC", "llppp", 5, noon.Add(-time.Minute)),
		result("#/board?goal=41235876", "AAB", "", 3, noon.Add(-2*time.Minute)),
		result("#/board?start=87651234", "A", "", 1, noon.Add(-3*time.Minute)),
	}
	due := game.DateOf(noon) + 2
	for kind, want := range map[game.Kind]progress.Position{
		boardgame.Kind:   {Start: "23417658", Goal: "12348765"}, // one B from its goal, renamed
		relabelgame.Kind: {Start: "111222", Goal: "222333"},
	} {
		subject := learn.Subject(kind)
		saved := practice.Gather(subject, progress.Practice{}, results, noon)
		if !slices.Equal(saved.Misses, []progress.Miss{{Position: want, Due: due, FromGame: true}}) {
			t.Fatalf("%s gathered %+v", kind.Name(), saved.Misses)
		}

		s := begin(t, kind, saved)
		s.reopen(2)
		if s.Saved.Round.Position != want || !strings.Contains(s.Remark(), "your games") {
			t.Errorf("%s deals %+v, and says %q", kind.Name(), s.Saved.Round, s.Remark())
		}
		s.solve()
		s.reopen(7)
		s.solve()
		if again := practice.Gather(subject, s.Saved, results, s.now); len(again.Misses) != 0 {
			t.Errorf("%s gathered %+v a second time", kind.Name(), again.Misses)
		}
	}
}

func TestSpoiledPositionsAreNotDealtAndTheLevelIsKept(t *testing.T) {
	spoiled := []progress.Position{
		{}, {Start: "1234", Goal: "12348765"}, {Start: "11111111", Goal: "12348765"}, {Start: "12348765", Goal: "12348765"},
		{Start: "12348765", Goal: "87651234"}, {Start: "<b>", Goal: "17"}, {Start: strings.Repeat("1", 99), Goal: strings.Repeat("2", 99)},
	}
	eachKind(t, func(t *testing.T, kind game.Kind) {
		for _, position := range spoiled {
			saved := progress.Practice{Time: noon, Points: 21, Round: progress.Round{Position: position}, Misses: []progress.Miss{{Position: position}}}
			s := begin(t, kind, saved)
			if s.Saved.Round.Position == position || s.Saved.Level() != 6 {
				t.Errorf("%+v opens as %+v", position, s.Saved)
			}
		}
	})
}

func TestNoStepChangesTheStateThatItIsGiven(t *testing.T) {
	s := at(t, twoTurns)
	for step := range 300 {
		before := s.State
		stored, _ := json.Marshal(before.Saved)
		actions := []func(){s.next, s.hint, s.undo, s.solve, func() { s.reopen(1) }, func() { s.play("ABC"[step%3:][:1]) }, func() { s.play("Z") }}
		actions[s.random.IntN(len(actions))]()
		if now, _ := json.Marshal(before.Saved); !reflect.DeepEqual(now, stored) {
			t.Fatalf("step %d changed\n%s to\n%s", step, stored, now)
		}
	}
}
