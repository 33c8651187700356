package explore

import (
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// A ticker plays a view a step at a time.
type ticker struct{ cancel func() }

func (t *ticker) playing() bool { return t.cancel != nil }

// play calls step at each interval until it returns false.
func (t *ticker) play(interval time.Duration, step func() (more bool)) {
	t.cancel = browser.After(interval, func() {
		t.cancel = nil
		if step() {
			t.play(interval, step)
		}
	})
}

func (t *ticker) pause() {
	if t.playing() {
		t.cancel()
		t.cancel = nil
	}
}

// button calls start, or pauses.
func (t *ticker) button(start func()) dom.Node {
	if t.playing() {
		return parts.IconButton("pause", text.Pause.String(), t.pause).Class("primary", true)
	}
	return parts.IconButton("play", text.ExploreSpread.String(), start).Class("primary", true)
}
