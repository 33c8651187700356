package browser

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// NewHistory takes the address over from go-app, and calls moved after Back,
// Forward or an edited address. go-app's own handlers for links and history
// stop the app at a stray %, and scroll on every fragment.
func NewHistory(ctx app.Context, moved func()) *History {
	app.Window().Set("onpopstate", app.Null())
	app.Window().Set("onclick", app.Null())

	h := &History{tab: &realTab{ctx: ctx, history: global("history")}}
	h.arrive()
	// A reload opens the entry as it was when the reload began, whatever is written meanwhile.
	Listen(ctx, "beforeunload", func(Event) { h.beginLeaving() })
	Listen(ctx, "pagehide", func(Event) { h.unload() })
	Listen(ctx, "popstate", func(Event) {
		h.depart()
		h.arrive()
		moved()
	})
	return h
}

// Fragment returns what the address bar has from its # on.
func Fragment() string { return global("location").Get("hash").String() }

// URL returns the whole link to a fragment of this site. It leaves out the query
// string, which is only ever somebody's tracking.
func URL(fragment string) string {
	page, _, _ := strings.Cut(global("location").Get("href").String(), "#")
	page, _, _ = strings.Cut(page, "?")
	return page + fragment
}

type realTab struct {
	ctx     app.Context
	history app.Value
	timer   Timer
}

const unwrittenDraft = "entry"

func (t *realTab) entry() Entry { return Entry{Fragment(), stringOrEmpty(t.history.Get("state"))} }

func (t *realTab) write(e Entry, push bool) error {
	method := "replaceState"
	if push {
		method = "pushState"
	}
	return try(func() { t.history.Call(method, e.Note, "", e.Fragment) })
}

func (t *realTab) unwritten() string { return Draft(unwrittenDraft) }

func (t *realTab) keepUnwritten(text string) { KeepDraft(unwrittenDraft, text) }

func (t *realTab) now() time.Time { return time.Now() }

func (t *realTab) later(delay time.Duration, callback func()) { t.timer.Start(t.ctx, delay, callback) }
