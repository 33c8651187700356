package judge_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"magicboard/solver/judge"
)

func ExampleReader() {
	r := judge.NewReader(strings.NewReader("Sample Input\n2\n5 8 7 6\n4 1 2 3\n1\n5876 4123\n-1\n"), "")
	var answers []byte
	for r.Next() {
		answers = r.AppendAnswer(answers)
	}
	if err := r.Err(); err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(answers))
	for _, note := range r.Notes() {
		fmt.Println(note)
	}
	// Output:
	// 2 AB
	// -1
	// line 1: skipped the heading "Sample Input"
	// read as sicily (tiles row by row, from the solved board to the goal); the same shape also fits sicily1515
}

func ExampleChecker() {
	input, output := strings.NewReader("2 6 8 4 5 7 3 1\n"), strings.NewReader("7\nCCBCBBB\n")
	c := judge.NewChecker(input, output, judge.USACO)
	for c.Next() {
		result := c.Result()
		fmt.Println(result)
		for _, cause := range result.Causes {
			fmt.Println(cause.Explain(result.Format))
		}
		fmt.Println(result.Replay)
	}
	if err := c.Err(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// wrong answer: the word does not reach the goal; it ends at 81745263, not 26845731
	// solved backwards, from the goal to the start; B and C are not their own inverses
	// #/board?goal=26841375&moves=CCBCBBB
}

func ExampleGenerate() {
	input, err := judge.Generate(judge.Rainy, judge.Options{Seed: 1, Cases: 3})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := io.Copy(os.Stdout, input); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 4
	// 4
	// 1
	// 6
	// 122
	// 111
}

// A test file and its answers, in one pass.
func ExampleGenerate_withAnswers() {
	input, err := judge.Generate(judge.Toy, judge.Options{Seed: 1, Cases: 4})
	if err != nil {
		log.Fatal(err)
	}
	var file strings.Builder
	for r := judge.NewReader(io.TeeReader(input, &file), judge.Toy); r.Next(); {
		fmt.Print(r.Case().Answer)
	}
	fmt.Print(file.String())
	// Output:
	// 0
	// 1
	// 2
	// 22
	// 4
	// 1 2 3 4 5 6 7 8
	// 2 3 4 1 8 5 6 7
	// 7 6 5 8 1 4 3 2
	// 3 4 2 1 5 6 7 8
}

func ExampleFormat_Spec() {
	spec := judge.HDU1430.Spec()
	fmt.Println(spec.Judges, spec.Puzzle, spec.Clockwise, spec.Direction == judge.FirstToSecond)
	// Output: HDU 1430 classic true true
}

func ExampleReadBoard() {
	b, _ := judge.ReadBoard("[1, 2, 3, 4, 5], [10, 9, 8, 7, 6]", 10)
	fmt.Println(b)

	_, err := judge.ReadBoard("1 2 3 4\n8 7 4 5", 8)
	if fault, ok := errors.AsType[*judge.Error](err); ok && fault.Kind == judge.RepeatedTile {
		fmt.Println(fault.Line, fault.Column, fault.Got, fault.Want)
	}
	fmt.Println(err)
	// Output:
	// 12345a9876
	// 2 5 4 6
	// line 2, column 5: tile 4 appears twice and 6 is missing
}
