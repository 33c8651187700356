// Package results is the "My results" page. web/style/results.css styles it.
package results

import (
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	current "magicboard/app/internal/store"
	store "magicboard/app/internal/store/legacy"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/frame"
	"magicboard/app/internal/ui/parts"
)

// refreshDelay gathers another tab's burst of writes into one reading of storage.
const refreshDelay = 200 * time.Millisecond

// A Page shows what the store holds. Counting is done when that changes, not in Render.
type Page struct {
	frame *frame.Frame
	store *store.Store

	open, refreshDue bool
	saved            store.Survey
	total            store.Summary
	bestStreak       int
	today            time.Time
	daily            string // the link to today's board, as the player left it

	filter  link.Page // "" for both puzzles
	shown   []store.Result
	summary store.Summary // of shown

	recent, unfinished gameList
	transfer           transfer
}

// New reads nothing until the page is opened.
func New(f *frame.Frame, saved *current.Store) *Page {
	s := saved.Store
	p := &Page{frame: f, store: s}
	p.recent = gameList{perPage: 8, row: func(i int) gameRow { return resultRow(p.shown[i]) }}
	p.unfinished = gameList{perPage: 3, row: func(i int) gameRow { return unfinishedRow(p.saved.Unfinished[i]) }}
	p.transfer = transfer{store: s, imported: p.refresh}
	// The store must hear of other tabs on every page, for the streak that it caches.
	browser.Listen("storage", func(e browser.Event) {
		if s.Changed(e.Key()) {
			p.refreshSoon()
		}
	})
	return p
}

// Open implements [frame.Page].
func (p *Page) Open(link.Address) {
	p.open, p.recent.page, p.unfinished.page = true, 0, 0
	p.refresh()
}

// Leave implements [frame.Page].
func (p *Page) Leave() {
	p.open = false
	p.transfer.forgetOutcome()
}

func (p *Page) refreshSoon() {
	if p.open && !p.refreshDue {
		p.refreshDue = true
		browser.After(refreshDelay, func() {
			p.refreshDue = false
			p.refresh()
		})
	}
}

func (p *Page) refresh() {
	p.saved = p.store.Survey()
	p.total = store.Summarize(p.saved.Results)
	p.bestStreak = p.store.BestStreak()
	p.today = time.Now()
	p.daily = link.ToPuzzle(game.Daily(game.Classic(), game.DateOf(p.today))).String()
	if begun, ok := p.store.Game(p.daily); ok {
		p.daily = begun.Link
	}
	p.unfinished.reset(len(p.saved.Unfinished))
	p.applyFilter()
}

// Render implements [frame.Page].
func (p *Page) Render() dom.Node {
	return dom.El("div.results",
		dom.El("h1").Text(text.ResultsTab.String()),
		p.unreadableNotice(),
		p.opening(),
		p.unfinishedGames(),
		p.record(),
		p.transfer.render(),
	)
}

func (p *Page) opening() dom.Node {
	if len(p.saved.Results) == 0 {
		return p.emptyState()
	}
	return dom.El("div.results-pair", p.totals(), p.week())
}

func (p *Page) record() dom.Node {
	if len(p.saved.Results) == 0 {
		return nil
	}
	return dom.El("div.results-record",
		p.filterSwitch(),
		dom.El("div.results-pair", p.chart(), p.bestByLevel()),
		parts.Card(text.ResultsRecent.String(), p.recent.render(p.frame)).ID("results-recent"),
	)
}

func (p *Page) unfinishedGames() dom.Node {
	if len(p.saved.Unfinished) == 0 {
		return nil
	}
	return parts.Card(text.ResultsUnfinished.String(), p.unfinished.render(p.frame)).ID("results-unfinished")
}
