// Package view is the "My results" page. Package summary has its state, and
// web/style/results.css styles it.
package view

import (
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/results"
	"magicboard/app/internal/store"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
)

const (
	// recountDelay gathers another tab's burst of writes into one reading of storage.
	recountDelay = 200 * time.Millisecond
	// The date is asked for again and again, since a timer set for midnight
	// would not follow sleep or a change of the clock.
	clockInterval = time.Second
)

// A Page keeps the state in step with the store and the clock while it is open.
type Page struct {
	frame    *frame.Frame
	store    *store.Store
	transfer transfer

	state  results.State
	shown  results.Shown
	atRisk bool

	stopClock       func() // nil unless the page is open
	counting, stale bool   // stale: the store has changed since the count began
}

// New reads nothing until the page is opened.
func New(f *frame.Frame, s *store.Store) *Page {
	p := &Page{frame: f, store: s}
	p.transfer = transfer{store: s, imported: p.count}
	browser.Listen(dom.Context, "storage", func(e browser.Event) {
		if s.Changed(e.Key()) && p.stopClock != nil && !p.stale {
			p.stale = true
			browser.After(dom.Context, recountDelay, p.count)
		}
	})
	return p
}

// Open implements [frame.Page].
func (p *Page) Open(link.Address) {
	p.Leave()
	p.atRisk = browser.StorageAtRisk()
	p.watchClock()
	p.count()
}

// Leave implements [frame.Page].
func (p *Page) Leave() {
	if p.stopClock != nil {
		p.stopClock()
	}
	p.stopClock, p.stale, p.transfer.report = nil, false, report{}
	p.change(func(s *results.State) { *s = results.State{Filter: s.Filter} })
}

func (p *Page) change(edit func(*results.State)) {
	edit(&p.state)
	p.shown = p.state.Shown()
}

func (p *Page) watchClock() {
	if now := browser.Now(); game.DateOf(now) != game.DateOf(p.state.Now) {
		p.change(func(s *results.State) { s.Now = now })
	}
	p.stopClock = browser.After(dom.Context, clockInterval, p.watchClock)
}

// count reads the store, and does so again if that changed meanwhile.
func (p *Page) count() {
	if p.stale = p.stopClock != nil; p.counting {
		return
	}
	p.counting = true
	dom.InSlices(func(pause func()) {
		for p.stale {
			p.stale = false
			if counts := results.Count(p.store, pause); p.stopClock != nil {
				p.change(func(s *results.State) { s.Counts = counts })
			}
		}
		p.counting = false
	})
}

// Render implements [frame.Page].
func (p *Page) Render() dom.Node {
	return dom.Component(pageView{p.shown, p.atRisk, p.transfer.report, p})
}
