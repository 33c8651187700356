package browser

import (
	"iter"
	"time"
)

const longestSlice = 25 * time.Millisecond

// InSlices does long work without freezing the page. The work calls pause often,
// which now and then lets the browser draw and handle events. Nothing else runs
// between pauses, and the first slice is done before InSlices returns.
func InSlices(work func(pause func())) {
	var began time.Time
	next, _ := iter.Pull(func(yield func(struct{}) bool) {
		work(func() {
			if time.Since(began) > longestSlice {
				yield(struct{}{})
			}
		})
	})
	var slice func()
	slice = func() {
		began = time.Now()
		if _, more := next(); more {
			go func() {
				Breathe()
				deliver(slice)
			}()
		}
	}
	slice()
}
