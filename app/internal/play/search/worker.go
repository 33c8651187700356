// Package search runs the long searches of wide boards in a Web Worker.
//
// Messages are words with spaces between, and a PUZZLE is spelled as its link.
// The page sends "ID solve PUZZLE", "ID deal PUZZLE PAR" or "cancel". The worker
// answers "ID progress BOARDS" now and then, and last "ID done WORD",
// "ID done START GOAL" or "ID failed".
package search

import (
	"context"
	"math/rand/v2"
	"runtime/debug"
	"strconv"
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/solver/board"
)

// Serve answers the page's questions, and never returns.
func Serve() {
	// Wasm never gives memory back, so collect early; the tables hold no pointers to trace.
	debug.SetGCPercent(10)
	cancel := func() {}
	finished := make(chan struct{})
	close(finished)
	browser.ServePage(func(message string) {
		cancel()
		id, question, ok := strings.Cut(message, " ")
		if !ok {
			return
		}
		ctx, stop := context.WithCancel(context.Background())
		cancel = stop
		previous := finished
		done := make(chan struct{})
		finished = done
		go func() {
			defer close(done)
			<-previous // two searches would share one board's memory
			browser.TellPage(id + " " + answer(reporting(ctx, id), question))
		}()
	})
	select {}
}

// reporting pauses the search now and then, which is when a cancel can arrive.
func reporting(ctx context.Context, id string) context.Context {
	var pacer browser.Pacer
	return board.WithProgress(ctx, func(boards int) {
		if pacer.Pause() {
			browser.TellPage(id + " progress " + strconv.Itoa(boards))
		}
	})
}

const failed = "failed"

func answer(ctx context.Context, question string) string {
	verb, rest, _ := strings.Cut(question, " ")
	puzzle, par, _ := strings.Cut(rest, " ")
	g, err := link.ReadGame(puzzle)
	switch {
	case err != nil:
		return failed
	case verb == "solve":
		return solve(ctx, g.Puzzle)
	case verb == "deal":
		return deal(ctx, g.Rules, par)
	}
	return failed
}

func solve(ctx context.Context, p game.Puzzle) string {
	line, err := p.Rules.Solve(ctx, p.Start, p.Goal)
	if err != nil {
		return failed
	}
	return "done " + p.Rules.Kind().Word(line)
}

func deal(ctx context.Context, rules game.Rules, spelledPar string) string {
	par, err := strconv.Atoi(spelledPar)
	if err != nil {
		return failed
	}
	p, err := rules.Deal(ctx, par, rand.New(rand.NewPCG(rand.Uint64(), 0)))
	if err != nil {
		return failed
	}
	return "done " + p.Start + " " + p.Goal
}
