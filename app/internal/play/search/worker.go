// Package search runs the long searches of wide boards in a Web Worker.
//
// Messages are words with spaces between. The page sends "ID solve BOARD FROM
// GOAL", "ID deal BOARD PAR SEED" or "cancel". The worker answers "ID progress
// BOARDS" now and then, and last "ID done WORD", "ID done START" or "ID failed".
package search

import (
	"context"
	"math/rand/v2"
	"runtime/debug"
	"strconv"
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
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
		previous, done := finished, make(chan struct{})
		cancel, finished = stop, done
		go func() {
			defer close(done)
			<-previous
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

func answer(ctx context.Context, question string) string {
	words := strings.Fields(question)
	if len(words) != 4 {
		return "failed"
	}
	rules, err := game.BoardNamed(words[1])
	if err != nil {
		return "failed"
	}
	switch words[0] {
	case "solve":
		if line, err := rules.Solve(ctx, words[2], words[3]); err == nil {
			return "done " + strings.Join(line, "")
		}
	case "deal":
		par, parErr := strconv.Atoi(words[2])
		seed, seedErr := strconv.ParseUint(words[3], 10, 64)
		if parErr != nil || seedErr != nil {
			break
		}
		if p, err := rules.Deal(ctx, par, rand.New(rand.NewPCG(seed, 0))); err == nil {
			return "done " + p.Start
		}
	}
	return "failed"
}
