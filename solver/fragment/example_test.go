package fragment_test

import (
	"fmt"
	"slices"

	"magicboard/solver/board"
	"magicboard/solver/fragment"
)

func ExampleGame() {
	g := fragment.Board(board.Classic(), "12348765", "58764123")
	g.Moves, g.Ahead = []string{"A", "B"}, 1
	fmt.Println(g)
	fmt.Println(fragment.Game{Relabel: true, Start: "11122", Goal: "22223", Moves: []string{"r1to2", "p5to3"}})
	// Output:
	// #/board?goal=58764123&moves=AB&step=1
	// #/relabel?start=11122&goal=22223&moves=r1to2-p5to3
}

func ExampleGame_Fit() {
	g := fragment.Board(board.Classic(), "58764123", "12348765")
	g.Moves = slices.Repeat([]string{"A"}, fragment.MaxLength)
	fmt.Println(g.Fit())
	// Output: #/board?start=58764123 false
}
