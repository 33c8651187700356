package relabel_test

import (
	"errors"
	"fmt"
	"log"

	"magicboard/solver/relabel"
)

func Example() {
	digits, goal := "1112223", "2223331"
	script, err := relabel.Solve(digits, goal)
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range script {
		digits, err = step.Apply(digits)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(step, digits)
	}
	// Output:
	// r2to3 1113333
	// r1to2 2223333
	// p7to1 2223331
}

// A relabel can merge two digits, but only edits can part them.
func ExamplePar() {
	fmt.Println(relabel.Par("122", "111"))
	fmt.Println(relabel.Par("111", "122"))
	// Output:
	// 1 <nil>
	// 2 <nil>
}

// Swapping two digits takes a spare one, and with all six in use there is none.
func ExampleMap_Steps() {
	swap := relabel.Map{2, 1, 3, 4, 5, 5}
	fmt.Println(swap.Cost(), swap.Steps())

	crowded := relabel.Map{2, 1, 3, 4, 5, 6}
	fmt.Println(crowded.Cost(), crowded.Steps())
	// Output:
	// 4 [r6to5 r2to6 r1to2 r6to1]
	// -1 []
}

// The par is a map's relabels plus the edits that it leaves.
func ExamplePairs_Best() {
	pairs, err := relabel.Count("1112223", "2223331")
	if err != nil {
		log.Fatal(err)
	}
	best, par := pairs.Best()
	fmt.Printf("123456 becomes %v: %d + %d = %d\n", best, best.Cost(), pairs.Edits(best), par)
	// Output: 123456 becomes 233456: 2 + 1 = 3
}

func ExampleMaps() {
	var counts [8]int
	for m := range relabel.Maps() {
		if cost := m.Cost(); cost >= 0 {
			counts[cost]++
		}
	}
	fmt.Println(counts)
	// Output: [1 30 360 2280 8460 17496 15900 1410]
}

func ExampleParseStep() {
	step, err := relabel.ParseStep("p5to3")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(step.Apply("11122"))
	// Output: 11123 <nil>
}

func ExampleError() {
	_, err := relabel.Par("1272", "1111")
	if fault, ok := errors.AsType[*relabel.Error](err); ok && fault.Kind == relabel.BadDigit {
		fmt.Printf("look at the %s in place %d\n", fault.Text, fault.Position)
	}
	// Output: look at the 7 in place 3
}
