// Command app is the page, compiled to WebAssembly. The same program serves as
// the Web Worker for long searches.
package main

import (
	"runtime/debug"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/search"
	"magicboard/app/internal/ui"
	"magicboard/solver/board"
	"magicboard/solver/relabel"
)

func main() {
	if browser.InWorker() {
		search.Serve()
	}
	// The heap is small, and each collection would stall a frame.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(256 << 20)
	browser.Measure("tables", func() {
		board.Classic().Table()
		relabel.Identity().Cost()
	})
	ui.Run()
}
