package browser

import (
	"strings"
	"time"
)

// An Entry is a place in the tab's history.
type Entry struct {
	Fragment string // with its #
	Note     string // kept across a reload, but no part of the link
}

// Safari refuses more than 100 updates in 30 seconds; a burst and then a steady
// rate stay under that.
const (
	updateBurst    = 30
	updateInterval = 500 * time.Millisecond
)

// leavingTime is how long updates wait once the page has begun to leave. It may stay after all.
const leavingTime = 10 * time.Second

// A tab is what a History needs of the browser.
type tab interface {
	entry() Entry
	write(e Entry, push bool) error

	// The unwritten text outlives a reload.
	unwritten() string
	keepUnwritten(text string)

	now() time.Time
	// later calls back after the delay, in place of any callback that is waiting.
	later(delay time.Duration, callback func())
}

// History keeps the address bar in step with the page.
type History struct {
	tab             tab
	wanted, written Entry
	paidUntil       time.Time // each update moves it on by updateInterval
	waiting         bool      // a flush is due later
	leftFrom        Entry     // what was written when the page last began to leave
}

// Current returns the entry that the page is at.
func (h *History) Current() Entry { return h.wanted }

// Push adds an entry.
func (h *History) Push(e Entry) {
	h.flush()
	h.wanted = e
	h.write(true)
}

// Replace changes the present entry: at once, or shortly if updates are coming fast.
// An entry's first note never waits. Nothing is written as the page unloads,
// since Chromium then reloads the old address with no note at all.
func (h *History) Replace(e Entry) {
	h.wanted = e
	firstNote := h.written.Note == "" && e.Note != ""
	withinBurst := h.paidUntil.Sub(h.tab.now()) < updateBurst*updateInterval
	if firstNote || withinBurst && !h.waiting {
		h.flush()
	} else {
		h.flushLater()
	}
}

// arrive takes up the entry that the browser is at, with any change that had
// not reached it when it was left.
func (h *History) arrive() {
	h.written = h.tab.entry()
	h.wanted = h.written
	h.leftFrom = Entry{}
	kept := strings.Split(h.tab.unwritten(), "\n")
	if len(kept) == 4 && h.written == (Entry{kept[0], kept[1]}) {
		h.wanted = Entry{kept[2], kept[3]}
		h.tab.keepUnwritten("")
	}
}

// beginLeaving holds updates back, as a reload would lose them.
func (h *History) beginLeaving() {
	h.leftFrom = h.written
	h.flushAfter(leavingTime)
}

// unload is the page going at last. If it waited so long that the entry was
// written meanwhile, a reload comes back to the old fragment with no note.
func (h *History) unload() {
	if h.leftFrom.Fragment != "" && h.leftFrom != h.written {
		h.keepFor(Entry{Fragment: h.leftFrom.Fragment})
		return
	}
	h.depart()
}

// depart saves a change that is still waiting, for the return to its entry.
// Only a note tells that entry from another with its fragment.
func (h *History) depart() {
	if h.wanted != h.written && h.written.Note != "" {
		h.keepFor(h.written)
	}
}

// keepFor saves the wanted entry, to take the place of another on arrival there.
func (h *History) keepFor(arrival Entry) {
	lines := []string{arrival.Fragment, arrival.Note, h.wanted.Fragment, h.wanted.Note}
	h.tab.keepUnwritten(strings.Join(lines, "\n"))
}

func (h *History) flush() {
	if h.wanted != h.written {
		h.write(false)
	}
}

func (h *History) flushLater() {
	if !h.waiting {
		h.flushAfter(updateInterval)
	}
}

func (h *History) flushAfter(delay time.Duration) {
	h.waiting = true
	h.tab.later(delay, func() {
		h.waiting = false
		h.flush()
	})
}

func (h *History) write(push bool) {
	now := h.tab.now()
	if h.paidUntil.Before(now) {
		h.paidUntil = now
	}
	h.paidUntil = h.paidUntil.Add(updateInterval)
	if err := h.tab.write(h.wanted, push); err != nil {
		h.flushLater()
		return
	}
	h.written = h.wanted
}
