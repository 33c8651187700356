package board_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"magicboard/solver/board"
)

func TestANilOrZeroPuzzleGivesErrors(t *testing.T) {
	for _, p := range []*board.Puzzle{nil, {}} {
		for _, b := range []board.Board{{}, board.Classic().Solved()} {
			_, parse := p.Parse(b.String())
			_, apply := p.Apply(b, "A")
			_, solve := p.Solve(t.Context(), b, b)
			_, best := p.BestMoves(t.Context(), b, b)
			_, draw := p.Draw(t.Context(), b, 0, rand.New(rand.NewPCG(1, 1)))
			for i, err := range []error{parse, apply, solve, best, draw} {
				if !errors.Is(err, board.NoPuzzle) {
					t.Errorf("call %d on %q: got %v", i, b, err)
				}
			}
			if p.Name() != "" || p.Rows()+p.Cols()+p.MaxPar()+p.Solved().Len()+len(p.Moves()) != 0 || p.Table() != nil || p.Clockwise(b) != b {
				t.Errorf("%#v is not empty", p)
			}
		}
	}
}

func TestANilOrZeroTableHoldsNoBoards(t *testing.T) {
	for _, table := range []*board.Table{nil, {}} {
		for _, b := range []board.Board{{}, board.Classic().Solved()} {
			if _, found := table.AppendWord(nil, b, b); found || table.Par(b, b) != -1 || table.Counts() != nil || table.At(0, 0).Len() != 0 {
				t.Errorf("%#v holds %q", table, b)
			}
		}
	}
}

func TestErrorsIsMatchesTheKind(t *testing.T) {
	_, err := board.New(1, 1)
	err = fmt.Errorf("wrapped: %w", err)
	if !errors.Is(err, board.RepeatedTile) || !errors.Is(err, &board.Error{Kind: board.RepeatedTile}) || errors.Is(err, board.TileRange) {
		t.Errorf("%v matches the wrong kinds", err)
	}
	if got := fmt.Sprintf("%v %v %v", board.BadCharacter, board.NoPuzzle, board.Kind(0)); got != "bad-character no-puzzle 0" {
		t.Errorf("the kinds are named %s", got)
	}
}

func TestABoardMarshalsAsItsText(t *testing.T) {
	const text = `["12345a9876",""]`
	var boards []board.Board
	if err := json.Unmarshal([]byte(text), &boards); err != nil {
		t.Fatal(err)
	}
	if again, err := json.Marshal(boards); string(again) != text || boards[0].Tiles()[5] != 10 {
		t.Errorf("got %s, %v", again, err)
	}
	if err := json.Unmarshal([]byte(`["1224"]`), &boards); !errors.Is(err, board.RepeatedTile) {
		t.Errorf("got %v", err)
	}
}
