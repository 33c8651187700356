package main

import (
	"context"
	"fmt"
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

func path(c console, args []string) error {
	f := newFlags()
	name := f.String("puzzle", "classic", "")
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
	start, err := judge.ReadBoard(boards[0], puzzle.Solved().Len())
	if err != nil {
		return fmt.Errorf("start: %w", err)
	}
	goal, err := judge.ReadBoard(boards[1], puzzle.Solved().Len())
	if err != nil {
		return fmt.Errorf("goal: %w", err)
	}
	word, err := puzzle.Solve(context.Background(), start, goal)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.out, strings.TrimSpace(fmt.Sprintf("%d %s", len(word), word)))
	return err
}
