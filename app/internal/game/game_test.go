package game_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
)

func played(t *testing.T, g game.Game, moves ...string) game.Game {
	t.Helper()
	g, err := g.Play(moves...)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// The model is two stacks, and every earlier Game must stay as it was.
func TestHistoryAgainstTwoStacks(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	rules := boardgame.Classic()
	g := game.New(rules.Home())
	type snapshot struct {
		game         game.Game
		done, undone string
	}
	var history []snapshot
	var done, undone string
	for range 600 {
		switch action := random.IntN(6); {
		case action < 3:
			move := "ABC"[action : action+1]
			g, done, undone = played(t, g, move), done+move, ""
		case action < 5:
			if g = g.Seek(g.Step() - 1); done != "" {
				done, undone = done[:len(done)-1], done[len(done)-1:]+undone
			}
		default:
			if g = g.Seek(g.Step() + 1); undone != "" {
				done, undone = done+undone[:1], undone[1:]
			}
		}
		history = append(history, snapshot{g, done, undone})
	}
	for i, s := range history {
		want, _ := rules.Puzzle.Apply(rules.Solved(), s.done)
		if s.game.Position() != want.String() || strings.Join(s.game.Line(), "") != s.done+s.undone || strings.Join(s.game.Made().Line(), "") != s.done {
			t.Fatalf("after action %d: at %s with line %v, want %s with %s|%s", i, s.game.Position(), s.game.Line(), want, s.done, s.undone)
		}
	}
}

func TestAnIllegalMoveChangesNothing(t *testing.T) {
	g := played(t, game.New(boardgame.Classic().Home()), "A", "B").Seek(1)
	after, err := g.Play("C", "D")
	if fault, ok := errors.AsType[*game.MoveError](err); !ok || fault.Number != 2 || fault.Move != "D" || !after.Same(g) {
		t.Errorf("got line %v and error %v", after.Line(), err)
	}
}

func TestOnlyAPuzzleCanBeWon(t *testing.T) {
	if played(t, game.New(boardgame.Classic().Home()), "A", "A").Won() {
		t.Error("free play was won")
	}
	if !played(t, game.New(game.Puzzle{Rules: boardgame.Classic(), Start: "87651234", Goal: "12348765"}), "A").Won() {
		t.Error("a solved puzzle was not won")
	}
}

func grades(t *testing.T, g game.Game) (all []game.Grade) {
	t.Helper()
	for i := range g.Line() {
		before, _ := g.Rules.Solve(t.Context(), g.PositionAt(i), g.Goal)
		after, _ := g.Rules.Solve(t.Context(), g.PositionAt(i+1), g.Goal)
		all = append(all, game.GradeMove(before, after))
	}
	return all
}

func TestGrades(t *testing.T) {
	twoAway := game.New(game.Puzzle{Rules: boardgame.Classic(), Start: "12348765", Goal: "58764123"})
	for word, want := range map[string][]game.Grade{
		"AB":  {{}, {}},
		"BA":  {{}, {}},
		"AAB": {{}, {Wasted: 2, Better: "B"}, {}},
		"ABA": {{}, {}, {Wasted: 2}},
	} {
		if got := grades(t, played(t, twoAway, strings.Split(word, "")...)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", word, got, want)
		}
	}
}

func TestStars(t *testing.T) {
	for moves, want := range map[int]int{4: 3, 5: 2, 8: 2, 9: 1} {
		if got := game.Stars(moves, 4); got != want {
			t.Errorf("%d moves at par 4: got %d stars, want %d", moves, got, want)
		}
	}
}
