package board

import (
	"math"
	"testing"
)

func errOf[T Board | *Puzzle | string](_ T, err error) error { return err }

func TestErrors(t *testing.T) {
	p, two, three := Classic(), boardOf(t, "21"), boardOf(t, "123")
	swap := Move{"A", two}
	badShape := Error{Kind: BadShape, Want: 9}
	for _, c := range []struct {
		err  error
		want Error
		text string // checked once for each kind
	}{
		{errOf(p.Parse("1 2 3 4 8 7 6 5")), Error{Kind: BadCharacter, Position: 2, Text: " "},
			`" " at place 2 is not a tile; judge.ReadBoard reads tiles that are written apart`},
		{errOf(p.Parse("1234x765")), Error{Kind: BadCharacter, Position: 5, Text: "x"}, `"x" at place 5 is not a tile`},
		{errOf(p.Parse("12魔板")), Error{Kind: BadCharacter, Position: 3, Text: "魔"}, ""},
		{errOf(p.Parse("1234 8765")), Error{Kind: BadCharacter, Position: 5, Text: " "}, ""},
		{errOf(p.Parse("1234876")), Error{Kind: TileCount, Got: 7, Want: 8}, "the board needs 8 tiles, not 7"},
		{errOf(p.Parse("")), Error{Kind: TileCount, Want: 8}, ""},
		{errOf(p.Parse("12349765")), Error{Kind: TileRange, Position: 5, Got: 9, Want: 8}, "place 5 holds 9, but tiles are 1 to 8"},
		{errOf(p.Parse("02348765")), Error{Kind: TileRange, Position: 1, Want: 8}, ""},
		{errOf(p.Parse("12348761")), Error{Kind: RepeatedTile, Position: 8, Got: 1, Want: 5}, "tile 1 appears twice and 5 is missing"},
		{errOf(New(1, 1, -7, 99)), Error{Kind: RepeatedTile, Position: 2, Got: 1, Want: 2}, ""},
		{errOf(New(2, 17)), Error{Kind: TileRange, Position: 2, Got: 17, Want: 2}, ""},
		{errOf(New(make([]int, 15)...)), Error{Kind: TileCount, Got: 15, Want: 14}, "a board has at most 14 tiles, not 15"},
		{errOf(p.Apply(p.solved, "ABD")), Error{Kind: UnknownMove, Position: 3, Text: "D"}, `move 3 is "D", which this board does not have`},
		{errOf(p.Apply(p.solved, "a")), Error{Kind: UnknownMove, Position: 1, Text: "a"}, ""},
		{errOf(p.Apply(three, "")), Error{Kind: TileCount, Got: 3, Want: 8}, ""},
		{errOf(Lookup("2x8")), Error{Kind: UnknownPuzzle, Text: "2x8"}, `no board is called "2x8"; there are classic, sicily1515, 2x3, 2x5, 2x6, 2x7`},
		{errOf(Lookup("")), Error{Kind: UnknownPuzzle}, ""},
		{errOf(Lookup("2x5-123456789a-A23456789a1")), badShape, "a custom board has 2 to 9 tiles"},
		{errOf(Lookup("1x2-11-A21")), Error{Kind: RepeatedTile, Position: 2, Got: 1, Want: 2}, ""},
		{errOf(Lookup("1x2-12")), Error{Kind: MoveCount, Want: 8}, "a custom board has 1 to 8 moves, not 0"},
		{errOf(Lookup("1x2-12-A21-")), Error{Kind: TileCount, Want: 2}, ""},
		{errOf(Lookup("1x2-12-A21-a12")), Error{Kind: MoveName, Position: 2, Text: "A"}, `move 2 is named "A", but each move needs its own letter, A to Z`},
		{errOf(Lookup("1x2-12-121")), Error{Kind: MoveName, Position: 1, Text: "1"}, ""},
		{errOf(Custom(1, 1, two, swap)), badShape, ""},
		{errOf(Custom(-1, -2, two, swap)), badShape, ""},
		{errOf(Custom(math.MaxInt, math.MaxInt-1, two, swap)), badShape, ""}, // the product wraps round to 2
		{errOf(Custom(1, 2, two, make([]Move, 9)...)), Error{Kind: MoveCount, Got: 9, Want: 8}, ""},
		{errOf(Custom(1, 2, three, swap)), Error{Kind: TileCount, Got: 3, Want: 2}, ""},
		{errOf(Custom(1, 2, two, Move{"A", three})), Error{Kind: TileCount, Got: 3, Want: 2}, ""},
		{errOf(Custom(1, 2, two, Move{"AB", two})), Error{Kind: MoveName, Position: 1, Text: "AB"}, ""},
		{errOf(Custom(1, 2, two, Move{"a", two})), Error{Kind: MoveName, Position: 1, Text: "a"}, ""},
		{errOf(Custom(1, 2, two, Move{"", two})), Error{Kind: MoveName, Position: 1}, ""},
		{errOf(lookup(t, "1x3-123-A231").Solve(t.Context(), three, boardOf(t, "213"))), Error{Kind: Unreachable}, "the goal cannot be reached from the start"},
		{errOf(p.Draw(t.Context(), p.solved, 23, seeded(1))), Error{Kind: ParRange, Got: 23, Want: 22}, "a par of 23 cannot be drawn; the most is 22"},
	} {
		wantError(t, c.err, c.want)
		if got := c.want.Error(); c.text != "" && got != c.text {
			t.Errorf("got the text %q, want %q", got, c.text)
		}
	}
}

func TestQuestionsRefuseBoardsOfAnotherSize(t *testing.T) {
	for _, name := range Names() {
		p := lookup(t, name)
		for _, misfit := range []Board{{}, boardOf(t, "123456789")} {
			for _, err := range []error{
				errOf(p.Solve(t.Context(), misfit, p.solved)),
				errOf(p.Solve(t.Context(), p.solved, misfit)),
				errOf(p.BestMoves(t.Context(), misfit, p.solved)),
				errOf(p.BestMoves(t.Context(), p.solved, misfit)),
				errOf(p.Draw(t.Context(), misfit, 1, seeded(1))),
			} {
				wantError(t, err, Error{Kind: TileCount, Got: misfit.Len(), Want: p.size()})
			}
		}
	}
}
