package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Measure runs work and records its time as a performance measure.
func Measure(name string, work func()) {
	performance := global("performance")
	start := performance.Call("now")
	work()
	performance.Call("measure", name, map[string]any{"start": start})
}

// Ready takes the still frame away, and tells tests and scripts that the app takes input.
func Ready() { loader().Call("handOver") }

// loader returns what web/loader.js leaves for the app.
func loader() app.Value { return global("magicBoardLoader") }

// ScrambleWanted reports whether Scramble was clicked while the page was loading.
func ScrambleWanted() bool { return loader().Get("scramble").Truthy() }

// EarlyMoves returns the letters, such as "ABB", that were played from the link's start while the page was loading.
func EarlyMoves() string { return stringOrEmpty(loader().Get("moves")) }
