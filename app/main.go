// Command app is the page, compiled to WebAssembly. The same program serves as
// the Web Worker for long searches.
package main

import (
	"runtime/debug"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/play/search"
	"magicboard/app/internal/ui/shell"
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
	// Any narrower route gives a 404 under a sub-path.
	app.RouteWithRegexpFunc(".*", func() app.Composer { return &shell.Shell{} })
	app.RunWhenOnBrowser()
}
