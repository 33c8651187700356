package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// After is ctx.After for a callback that may have to be called off.
func After(ctx app.Context, delay time.Duration, callback func()) (stop func()) {
	stopped := false // the timer may have fired already, with the callback waiting its turn
	timer := time.AfterFunc(delay, func() {
		dispatch(ctx, func() {
			if !stopped {
				callback()
			}
		})
	})
	return func() {
		stopped = true
		timer.Stop()
	}
}

// A Timer holds at most one waiting callback. The zero Timer has none.
type Timer struct{ stop func() }

// Start calls back after the delay, in place of any callback that is waiting.
func (t *Timer) Start(ctx app.Context, delay time.Duration, callback func()) {
	t.Stop()
	t.stop = After(ctx, delay, func() {
		t.stop = nil
		callback()
	})
}

// Repeat calls step after the delay, and then at each interval until it returns false.
func (t *Timer) Repeat(ctx app.Context, delay, interval time.Duration, step func() (more bool)) {
	t.Start(ctx, delay, func() {
		if step() {
			t.Repeat(ctx, interval, interval, step)
		}
	})
}

// Stop calls off the waiting callback, if there is one.
func (t *Timer) Stop() {
	if t.stop != nil {
		t.stop()
		t.stop = nil
	}
}

// Running reports whether a callback is waiting.
func (t *Timer) Running() bool { return t.stop != nil }
