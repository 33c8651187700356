package parts

import (
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
)

// A Ticker plays something a step at a time.
type Ticker struct{ cancel func() } // nil while paused

// Play calls step after the delay, and then at each interval until it returns false.
func (t *Ticker) Play(delay, interval time.Duration, step func() (more bool)) {
	t.cancel = browser.After(dom.Context, delay, func() {
		t.cancel = nil
		if step() {
			t.Play(interval, interval, step)
		}
	})
}

// Pause stops the steps.
func (t *Ticker) Pause() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}

// Playing reports whether a step is due.
func (t *Ticker) Playing() bool { return t.cancel != nil }

// PlayButton draws a button that starts or pauses something.
func PlayButton(label string, playing bool, toggle func()) *dom.Element {
	if playing {
		return IconButton("pause", text.Pause.String(), toggle)
	}
	return IconButton("play", label, toggle)
}
