package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Measure runs work and records its time as a performance measure.
func Measure(name string, work func()) {
	performance := global("performance")
	start := performance.Call("now")
	work()
	performance.Call("measure", name, map[string]any{"start": start})
}

// TakeOver removes go-app's handlers for links and history. They stop the app
// at a stray % and scroll on every fragment, so [History] does their work.
func TakeOver() {
	app.Window().Set("onpopstate", app.Null())
	app.Window().Set("onclick", app.Null())
}

// Ready tells the loader, tests and scripts that the app takes input.
func Ready() { document().Get("documentElement").Call("setAttribute", "data-ready", "") }

// loader returns what web/loader.js leaves for the app.
func loader() app.Value { return global("magicBoardLoader") }

// ScrambleWanted reports whether Scramble was clicked while the page was loading.
func ScrambleWanted() bool { return loader().Get("scramble").Truthy() }

// EarlyFocus returns the id of the element that had the keyboard before the app started.
func EarlyFocus() string { return stringOrEmpty(loader().Get("focus")) }

// EarlyMoves returns the letters, such as "ABB", that were played from the link's start while the page was loading.
func EarlyMoves() string { return stringOrEmpty(loader().Get("moves")) }
