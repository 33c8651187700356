package board_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"magicboard/solver/board"
)

// The way back is often longer, because B and C go only one way.
func Example() {
	p := board.Classic()
	scrambled, err := p.Parse("58764123") // row by row: 5 8 7 6 above 4 1 2 3
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Solve(context.Background(), p.Solved(), scrambled))
	fmt.Println(p.Solve(context.Background(), scrambled, p.Solved()))
	// Output:
	// AB <nil>
	// ABBB <nil>
}

// Wide boards are searched from both ends. Keep the Puzzle, and later questions
// reuse the search.
func ExampleLookup() {
	p, err := board.Lookup("2x6")
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"a392451b87c6", "a83156427cb9"} {
		start, err := p.Parse(text)
		if err != nil {
			log.Fatal(err)
		}
		word, err := p.Solve(context.Background(), start, p.Solved())
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(start, "has par", len(word))
	}
	// Output:
	// a392451b87c6 has par 32
	// a83156427cb9 has par 30
}

// A square that can be mirrored and turned reaches 8 of its 24 boards.
func ExampleCustom() {
	solved, _ := board.New(1, 2, 3, 4)
	mirrored, _ := board.New(2, 1, 4, 3)
	turned, _ := board.New(3, 1, 4, 2)
	p, err := board.Custom(2, 2, solved, board.Move{Name: "M", After: mirrored}, board.Move{Name: "T", After: turned})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Name(), p.Table().Counts())

	swapped, _ := board.New(2, 1, 3, 4)
	_, err = p.Solve(context.Background(), solved, swapped)
	fmt.Println(err)
	// Output:
	// 2x2-1234-M2143-T3142 [1 2 3 2]
	// the goal cannot be reached from the start
}

// Most puzzles have several shortest words, so a hint may have several moves.
func ExamplePuzzle_BestMoves() {
	p := board.Classic()
	start, err := p.Apply(p.Solved(), "AB")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.BestMoves(context.Background(), start, p.Solved()))
	// Output: AB <nil>
}

// A seed gives everyone the same puzzle, of exactly the par that was asked for.
func ExamplePuzzle_Draw() {
	p := board.Classic()
	start, err := p.Draw(context.Background(), p.Solved(), 12, rand.New(rand.NewPCG(20260101, 0)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(start, p.Table().Par(start, p.Solved()))
	// Output: 45236178 12
}

// Several contest judges spell a board clockwise from the top left. Parse always
// reads row by row, so such a board must be converted.
func ExamplePuzzle_Clockwise() {
	p := board.Classic()
	start, _ := p.Parse("41236785")
	goal, _ := p.Parse("17245368")
	fmt.Println(p.Solve(context.Background(), p.Clockwise(start), p.Clockwise(goal)))
	// Output: BBBC <nil>
}

// The boards that are farthest from the solved one.
func ExampleTable_At() {
	table := board.Classic().Table()
	counts := table.Counts()
	farthest := len(counts) - 1
	for i := range counts[farthest] {
		fmt.Println(table.At(farthest, i), farthest)
	}
	// Unordered output:
	// 43128765 22
	// 87216534 22
	// 83215674 22
	// 45273816 22
	// 61835472 22
}

// A search can be given a budget. One that is cancelled keeps its work.
func ExampleWithProgress() {
	p, _ := board.Lookup("2x7")
	start, _ := p.Parse("e3ab1c79d42568")

	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	ctx = board.WithProgress(ctx, func(boards int) {
		if boards > 100_000 {
			cancel()
		}
	})
	_, err := p.Solve(ctx, start, p.Solved())
	fmt.Println(err)

	word, err := p.Solve(context.Background(), start, p.Solved())
	fmt.Println(len(word), err)
	// Output:
	// context canceled
	// 37 <nil>
}

func ExampleError() {
	_, err := board.Classic().Parse("12348761")
	if fault, ok := errors.AsType[*board.Error](err); ok && fault.Kind == board.RepeatedTile {
		fmt.Printf("place %d: did you mean %d?\n", fault.Position, fault.Want)
	}
	// Output: place 8: did you mean 5?
}
