package main

import (
	"context"
	"fmt"
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

var pathCommand = command{"path", "[--puzzle P] START GOAL", "find a shortest word on any board", pathHelp, path}

func pathHelp() string {
	return `Usage: magicboard path [--puzzle P] [--method] START GOAL

Print the par from START to GOAL, then the alphabetically first shortest word.
Boards are spelled row by row. Tiles above 9 are a to e, or 10 to 14 set off by
spaces or commas.

` + options(
		option{"--puzzle P", strings.Join(board.Names(), ", ") + ", or a custom board: " + customBoard + " (default classic)"},
		option{"--method", "solve the classic board as a person can, by the method that the page teaches; " +
			"after the length and the word, print each stage's, and the board that it leaves"},
	) + `
Examples:
  magicboard path 12348765 58764123
  magicboard path --method 37526481 12348765
  magicboard path --puzzle 2x5 "2 4 8 1 7 / 9 6 3 5 10" 12345a9876
  magicboard path --puzzle 2x2-1234-R2143-T3142 1234 4321
`
}

func path(c console, args []string) error {
	f := newFlags()
	name := f.String("puzzle", "classic", "")
	byMethod := f.Bool("method", false, "")
	boards, err := f.operands(args)
	if err != nil {
		return err
	}
	if len(boards) != 2 {
		return usageError("path takes two boards, the start and the goal; put quotes round one that has spaces")
	}
	puzzle, err := board.Lookup(*name)
	if err != nil {
		return fmt.Errorf("puzzle: %w", err)
	}
	if *byMethod && puzzle.Name() != board.Classic().Name() {
		return usageError("--method is for the classic board only")
	}
	start, err := judge.ReadBoard(boards[0], puzzle.Solved().Len())
	if err != nil {
		return fmt.Errorf("start: %w", err)
	}
	goal, err := judge.ReadBoard(boards[1], puzzle.Solved().Len())
	if err != nil {
		return fmt.Errorf("goal: %w", err)
	}
	if *byMethod {
		return printMethod(c, start, goal)
	}
	word, err := puzzle.Solve(context.Background(), start, goal)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.out, withLength(word))
	return err
}

func printMethod(c console, start, goal board.Board) error {
	steps, err := board.Method(start, goal)
	if err != nil {
		return err
	}
	whole, stages := "", ""
	for stage := board.StagePair; stage <= board.StageHome; stage++ {
		word := ""
		for _, step := range steps {
			if step.Stage == stage {
				word += step.Word
			}
		}
		whole += word
		reached, err := board.Classic().Apply(start, whole)
		if err != nil {
			return err
		}
		stages += fmt.Sprintf("%v: %s -> %v\n", stage, withLength(word), reached)
	}
	_, err = fmt.Fprint(c.out, withLength(whole), "\n", stages)
	return err
}

func withLength(word string) string { return strings.TrimSpace(fmt.Sprintf("%d %s", len(word), word)) }
