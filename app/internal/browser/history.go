package browser

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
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

// History keeps the address bar in step with the page.
type History struct {
	wanted, written Entry
	paidUntil       time.Time // each update moves it on by updateInterval
	stopWaiting     func()
}

// NewHistory calls moved after Back, Forward or an edited address.
func NewHistory(moved func()) *History {
	h := &History{}
	h.read()
	// A reload opens the entry as it was when the reload began, whatever is written meanwhile.
	Listen("beforeunload", func(Event) { h.flushAfter(leavingTime) })
	Listen("pagehide", func(Event) { h.keepUnwritten() })
	Listen("popstate", func(Event) {
		h.keepUnwritten()
		h.read()
		moved()
	})
	return h
}

func (h *History) read() {
	h.written = Entry{Fragment: global("location").Get("hash").String()}
	if note := history().Get("state"); note.Type() == app.TypeString {
		h.written.Note = note.String()
	}
	h.wanted = h.written
	if kept := strings.Split(Draft(unwrittenDraft), "\n"); len(kept) == 4 && h.written == (Entry{kept[0], kept[1]}) {
		h.wanted = Entry{kept[2], kept[3]}
		KeepDraft(unwrittenDraft, "")
	}
}

const unwrittenDraft = "entry"

// keepUnwritten saves a change that was still waiting as its entry was left, for
// the return there. Only a note tells that entry from another with its fragment.
func (h *History) keepUnwritten() {
	if h.wanted != h.written && h.written.Note != "" {
		KeepDraft(unwrittenDraft, strings.Join([]string{h.written.Fragment, h.written.Note, h.wanted.Fragment, h.wanted.Note}, "\n"))
	}
}

// Current returns the entry that the page is at.
func (h *History) Current() Entry { return h.wanted }

// Push adds an entry.
func (h *History) Push(e Entry) {
	h.flush()
	h.wanted = e
	h.write("pushState")
}

// Replace changes the present entry: at once, or shortly if updates are coming fast.
// An entry's first note never waits. Nothing is written as the page unloads,
// since Chromium then reloads the old address with no note at all.
func (h *History) Replace(e Entry) {
	h.wanted = e
	if h.written.Note == "" && e.Note != "" || h.stopWaiting == nil && time.Until(h.paidUntil) < updateBurst*updateInterval {
		h.flush()
	} else {
		h.flushLater()
	}
}

func (h *History) flush() {
	if h.wanted != h.written {
		h.write("replaceState")
	}
}

func (h *History) flushLater() {
	if h.stopWaiting == nil {
		h.flushAfter(updateInterval)
	}
}

func (h *History) flushAfter(delay time.Duration) {
	if h.stopWaiting != nil {
		h.stopWaiting()
	}
	h.stopWaiting = After(delay, func() {
		h.stopWaiting = nil
		h.flush()
	})
}

func (h *History) write(method string) {
	if now := time.Now(); h.paidUntil.Before(now) {
		h.paidUntil = now
	}
	h.paidUntil = h.paidUntil.Add(updateInterval)
	if try(func() { history().Call(method, h.wanted.Note, "", h.wanted.Fragment) }) != nil {
		h.flushLater()
		return
	}
	h.written = h.wanted
}

// URL returns the whole link to a fragment of this site. It leaves out the query
// string, which is only ever somebody's tracking.
func URL(fragment string) string {
	page, _, _ := strings.Cut(global("location").Get("href").String(), "#")
	page, _, _ = strings.Cut(page, "?")
	return page + fragment
}
