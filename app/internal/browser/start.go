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
