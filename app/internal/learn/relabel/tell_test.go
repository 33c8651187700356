package relabel

import (
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/relabelgame"
)

func puzzle(start, goal string) game.Puzzle {
	return game.Puzzle{Rules: relabelgame.Rules{}, Start: start, Goal: goal}
}

func TestALineIsToldByWhatEachStepIsFor(t *testing.T) {
	for _, c := range []struct {
		start, goal, line string
		grade             int
		want              []string
	}{
		{"111123", "444423", "r1to4", 1, []string{"1→4: Mends 4 places."}},
		{"111112", "333312", "r1to3 p5to1", 3, []string{"1→3: Mends 4 places, and spoils 1 for now.", "#5→1: Edits this place."}},
		{"111222", "222333", "r2to3 r1to2", 3, []string{"2→3: Mends 3 places, and frees 2.", "1→2: Mends 3 places."}},
		{"111222", "222111", "r1to3 r2to1 r3to2", 7, []string{"1→3: Parks the 1s on 3, which is spare.", "2→1: Mends 3 places, and frees 2.", "3→2: Mends 3 places."}},
		{"1234", "5634", "p1to5 p2to6", 0, []string{"#1→5 #2→6: Edits these places."}},
	} {
		p := puzzle(c.start, c.goal)
		var got []string
		for _, part := range (Tutor{}).Tell(p, strings.Fields(c.line)) {
			got = append(got, part.Spelled+": "+part.Words)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s is told as %q, want %q", c.line, got, c.want)
		}
		if grade := (Tutor{}).Grade(p); c.grade > 0 && grade != c.grade {
			t.Errorf("%s to %s has the grade %d, want %d", c.start, c.goal, grade, c.grade)
		}
	}
}

func TestAWastedStepIsExplained(t *testing.T) {
	for move, want := range map[string]string{"p1to2": "just that one digit", "r1to2": "The old 1s now look like the 2s", "r1to6": "That relabel saves no move"} {
		if got := (Tutor{}).WhyWasted(puzzle("111222", "222333"), move, nil); !strings.Contains(got, want) {
			t.Errorf("%s: %q", move, got)
		}
	}
}
