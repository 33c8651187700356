package kinds

import (
	"math/rand/v2"
	"slices"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/solver/relabel"
)

func named(t *testing.T, name string) boardgame.Rules {
	t.Helper()
	b, err := boardgame.Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestLevels(t *testing.T) {
	for name, want := range map[string][4][2]int{
		"classic":    {{3, 5}, {6, 9}, {10, 15}, {16, 22}},
		"2x3":        {{2, 3}, {4, 5}, {6, 8}, {9, 12}},
		"2x5":        {{3, 5}, {6, 9}, {10, 15}, {16, 27}},
		"1x2-12-A21": {{1, 1}, {1, 1}, {1, 1}, {1, 1}},
		"1x2-12-A12": {},
	} {
		for _, level := range game.Levels {
			if got := named(t, name).Level(level); [2]int{got.Least, got.Most} != want[level] {
				t.Errorf("%s, level %d: got %v, want %v", name, level, got, want[level])
			}
		}
	}
}

func TestEveryDealHasItsPar(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, rules := range []game.Rules{boardgame.Classic(), relabelgame.Rules{}, named(t, "2x3"), named(t, "2x5"), named(t, "1x5-12345-R51234")} {
		for par := rules.Pars().Least; par <= rules.Pars().Most; par++ {
			p, err := rules.Deal(t.Context(), par, random)
			if err != nil {
				t.Fatal(err)
			}
			line, err := rules.Solve(t.Context(), p.Start, p.Goal)
			played, _ := game.New(p).Play(line...)
			if err != nil || len(line) != par || !played.Won() {
				t.Errorf("%s at par %d: dealt %s, solved by %v, error %v", rules.Name(), par, p.Start, line, err)
			}
			if span := rules.Level(game.LevelOf(rules, par)); par > span.Most {
				t.Errorf("%s: par %d is put in %v", rules.Name(), par, span)
			}
		}
	}
}

func wrongPlaces(digits, goal string) (wrong int) {
	for i := range len(goal) {
		if digits[i] != goal[i] {
			wrong++
		}
	}
	return wrong
}

// greediest tries every step, and returns where those that mend the most lead.
func greediest(p game.Puzzle) []string {
	var next []string
	for to := 1; to <= relabel.Digits; to++ {
		for n := 1; n <= len(p.Start); n++ {
			for _, step := range []relabel.Step{{Place: n, To: to}, {From: n, To: to}} {
				if after, err := step.Apply(p.Start); err == nil {
					next = append(next, after)
				}
			}
		}
	}
	fewest := len(p.Goal)
	for _, after := range next {
		fewest = min(fewest, wrongPlaces(after, p.Goal))
	}
	return slices.DeleteFunc(next, func(after string) bool { return wrongPlaces(after, p.Goal) > fewest })
}

func TestRelabelDealsAreWorthPlaying(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 150 {
		par := relabelgame.Rules{}.Pars().Pick(random)
		p, err := relabelgame.Rules{}.Deal(t.Context(), par, random)
		if err != nil {
			t.Fatal(err)
		}
		if wrongPlaces(p.Start, p.Goal) < par+2 {
			t.Errorf("%s to %s: relabelling saves under two steps", p.Start, p.Goal)
		}
		if game.LevelOf(p.Rules, par) < game.Hard {
			continue
		}
		for _, after := range greediest(p) {
			if left, _ := relabel.Par(after, p.Goal); left < par {
				t.Errorf("%s to %s: the greedy step to %s is a best one", p.Start, p.Goal, after)
			}
		}
	}
}

func BenchmarkDealRelabel(b *testing.B) {
	for _, level := range game.Levels {
		b.Run([]string{"easy", "medium", "hard", "expert"}[level], func(b *testing.B) {
			random := rand.New(rand.NewPCG(9, 10))
			for b.Loop() {
				if _, err := (relabelgame.Rules{}).Deal(b.Context(), relabelgame.Rules{}.Level(level).Pick(random), random); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
