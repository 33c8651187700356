package board_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"magicboard/solver/board"
)

func eachClassicBoard(visit func(board.Board)) {
	table := board.Classic().Table()
	for distance, count := range table.Counts() {
		for i := range count {
			visit(table.At(distance, i))
		}
	}
}

func TestMethodSolvesEveryBoard(t *testing.T) {
	p := board.Classic()
	for _, spelled := range []string{"12348765", "61835472"} {
		goal, _ := p.Parse(spelled)
		var total, most [board.StageHome + 1]int // by stage, with the whole at 0
		eachClassicBoard(func(start board.Board) {
			steps, err := board.Method(start, goal)
			b, stage := start, board.StagePair
			var moves [len(total)]int
			for _, step := range steps {
				if step.Stage < stage || !seen(step, b, goal) {
					t.Fatalf("%v to %v: at %v, %+v does not follow", start, goal, b, step)
				}
				b, _ = p.Apply(b, step.Word)
				stage = step.Stage
				moves[0] += len(step.Word)
				moves[stage] += len(step.Word)
			}
			if b != goal || err != nil {
				t.Fatalf("%v to %v: ended at %v, %v", start, goal, b, err)
			}
			for i, n := range moves {
				total[i], most[i] = total[i]+n, max(most[i], n)
			}
		})
		var figures []string
		for i := range total {
			figures = append(figures, fmt.Sprintf("%.1f/%d", float64(total[i])/40320, most[i]))
		}
		if got, want := strings.Join(figures, " "), "38.2/78 13.8/36 1.7/3 17.8/29 5.0/10"; got != want {
			t.Errorf("to %v, the mean and most in all and by stage are %s, want %s", goal, got, want)
		}
	}
}

// seen reports whether a step's reason is true of the board, and of the tiles that it names.
func seen(step board.Step, b, goal board.Board) bool {
	var rows, columns, homes []int
	for _, tile := range step.Tiles {
		place := slices.Index(b.Tiles(), tile)
		rows, columns = append(rows, place/4), append(columns, place%4)
		homes = append(homes, slices.Index(goal.Tiles(), tile))
	}
	apart := func() int { return (columns[1] - columns[0] + 4) % 4 }
	partners := len(homes) > 1 && homes[0]%4 == homes[1]%4
	turned := 0
	for _, tile := range goal.Tiles()[:4] {
		turned += slices.Index(b.Tiles(), tile) / 4
	}
	switch step.Reason {
	case board.SideBySide:
		return partners && apart() == 1 && rows[0] == rows[1]
	case board.KnightsMove:
		return partners && apart() == 2 && rows[0] != rows[1]
	case board.Unpaired:
		return !partners && apart() == 0
	case board.Crowded:
		return slices.Equal(homes, []int{0, 2}) && apart()%2 == 1
	case board.OddColumn:
		return partners && apart() == 0 && (turned == 1 && rows[0] == 1 || turned == 3 && rows[0] == 0)
	case board.TwoAndTwo:
		return turned == 2 && len(rows) == 4 && rows[0] == rows[2]
	case board.Backwards:
		return slices.Equal(homes, []int{0, 1, 2, 3}) && turned%4 == 0 && apart() == 3
	}
	return step.Reason == board.OnlyGrip && slices.Equal(homes, []int{0}) && !strings.Contains(step.Word, "C")
}

func TestMethodKeepsToItsPlan(t *testing.T) {
	p, random := board.Classic(), rand.New(rand.NewPCG(1, 2))
	eachClassicBoard(func(start board.Board) {
		goal := p.Table().At(17, random.IntN(6240))
		steps, _ := board.Method(start, goal)
		if len(steps) == 0 {
			return
		}
		// The plan holds after the whole first step, or after just one of the Bs that open it.
		made := steps[0].Word
		if len(made) > 1 && made[0] == 'B' && random.IntN(2) == 0 {
			made, steps[0].Word = "B", made[1:]
		} else {
			steps = steps[1:]
		}
		next, _ := p.Apply(start, made)
		if rest, _ := board.Method(next, goal); len(rest)+len(steps) > 0 && !reflect.DeepEqual(rest, steps) {
			t.Fatalf("%v to %v: after %s the plan is %v, want %v", start, goal, made, rest, steps)
		}
	})
}

func TestMethodRefusesOtherSizes(t *testing.T) {
	small, _ := board.New(1, 2, 3, 4)
	solved := board.Classic().Solved()
	for _, pair := range [][2]board.Board{{small, solved}, {solved, {}}, {small, small}} {
		var fault *board.Error
		if _, err := board.Method(pair[0], pair[1]); !errors.As(err, &fault) || fault.Kind != board.TileCount {
			t.Errorf("%v: got %v", pair, err)
		}
	}
}

func ExampleMethod() {
	p := board.Classic()
	start, _ := p.Parse("43128765")
	steps, _ := board.Method(start, p.Solved())
	for _, step := range steps {
		fmt.Println(step.Stage, step.Tiles, step.Word)
	}
	// Output:
	// Pair the columns [1 8] CC
	// Pair the columns [8 1] BC
	// Pair the columns [7 2] BBC
	// Pair the columns [3 5] BBCBCBBBCBCBBBC
	// Pair the columns [3 6] BBC
	// Space the columns [1 3] CC
	// Turn them upright [3 6] BBCBCBBBCBCBBBC
	// Go home [1 2 3 4] CCBBCC
}
