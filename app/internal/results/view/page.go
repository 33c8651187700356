// Package view draws My results. Package results has its state, and
// web/style/results.css styles it.
package view

import (
	"context"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/kinds"
	"magicboard/app/internal/link"
	"magicboard/app/internal/results"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
)

const (
	// recountDelay gathers another tab's burst of writes into one reading of storage.
	recountDelay = 200 * time.Millisecond
	// The date is asked for again and again, since a timer set for midnight
	// would not follow sleep or a change of the clock.
	clockInterval = time.Second
)

// A Page keeps its state in step with the store and the clock while it is shown.
type Page struct {
	app.Compo
	Frame *ui.Frame
	Store *store.Store

	ctx            app.Context
	state          results.State
	shown          results.Shown
	atRisk         bool
	counting       browser.Job[*results.Counts]
	clock, recount browser.Timer

	report    report
	justAsked browser.Timer
	exportJob browser.Job[[]byte]
	deleting  string // the id of the attempt that the player is being asked about, or everything
}

// everything is the id of no attempt.
const everything = "*"

func (p *Page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.state.InZone = browser.InZone
	browser.OnStorage(ctx, func(key string) {
		if p.Store.Changed(key) && p.Frame.Shows(p) && !p.recount.Running() {
			p.recount.Start(ctx, recountDelay, p.count)
		}
	})
}

// Open implements [ui.Page].
func (p *Page) Open(link.Address) {
	p.Leave()
	p.atRisk = browser.StorageAtRisk()
	p.clock.Repeat(p.ctx, clockInterval, clockInterval, func() bool {
		p.readClock()
		return true
	})
	p.readClock()
	p.count()
}

// Leave implements [ui.Page].
func (p *Page) Leave() {
	p.clock.Stop()
	p.recount.Stop()
	p.counting.Cancel()
	p.report, p.deleting = report{}, ""
	p.state.Counts = nil
	p.state.ResultsPage, p.state.UnfinishedPage = 0, 0
	p.refresh()
}

// refresh follows every change of the state.
func (p *Page) refresh() { p.shown = p.state.Shown() }

func (p *Page) readClock() {
	if today := game.DateOf(browser.Now()); today != p.state.Today {
		p.state.Today = today
		p.refresh()
	}
}

func (p *Page) count() {
	read := func(_ context.Context, pause func()) *results.Counts { return results.Count(p.Store, pause) }
	p.counting.Start(p.ctx, read, func(counts *results.Counts) {
		p.state.Counts = counts
		p.refresh()
	})
}

func (p *Page) choose(filter string) {
	p.state.Filter, p.state.ResultsPage = link.Page(filter), 0
	p.refresh()
}

func (p *Page) turn(finished bool, page int) {
	if finished {
		p.state.ResultsPage = page
	} else {
		p.state.UnfinishedPage = page
	}
	p.refresh()
}

func (p *Page) Render() app.UI { return p.Frame.Show(p, p.content) }

func (p *Page) content() app.UI {
	s := p.shown
	return app.Div().Class("results").Body(
		app.H1().Text(text.ResultsTab.String()),
		ui.If(s.Damaged+s.Newer > 0, unreadable(s.Damaged, s.Newer)),
		p.opening(),
		ui.If(p.atRisk && s.Totals.Streak > 0, app.P().ID("results-at-risk").Class("results-warning").Text(text.ResultsAtRisk.String())),
		ui.If(s.Unfinished.Pages > 0, p.list(s.Unfinished, false)),
		p.figures(),
		p.dataCard(),
	)
}

func (p *Page) opening() app.UI {
	switch {
	case !p.shown.Ready:
		return app.P().Class("note", "results-reading").Role("status").Text(text.ResultsReading.String())
	case p.shown.Totals.Solved == 0:
		return p.noResults()
	}
	return app.Div().Class("results-pair").Body(
		&totals{Totals: p.shown.Totals},
		&week{Week: p.shown.Week, Frame: p.Frame},
	)
}

func (p *Page) figures() app.UI {
	s := p.shown
	levels := &levelChart{Curves: s.Curves, Frame: p.Frame}
	if s.Totals.Solved == 0 {
		return ui.If(len(s.Curves) > 0, levels)
	}
	return app.Div().Class("results-figures").Body(
		p.filter(),
		app.Div().Class("results-pair").Body(&parChart{Counts: s.Figures.ByBand}, levels),
		p.list(s.Results, true),
	)
}

func (p *Page) filter() app.UI {
	options := []ui.Option{{Label: text.All.String()}}
	for _, kind := range kinds.All {
		options = append(options, ui.Option{Value: string(link.PageOfKind(kind)), Label: text.WordsOf(kind).Tab.String()})
	}
	return &ui.Switch{ID: "results-filter", Label: text.ResultsShow.String(), Options: options, Value: string(p.shown.Filter), OnChoose: p.choose}
}

func (p *Page) list(l results.List, finished bool) app.UI {
	return &list{List: l, Finished: finished, Question: p.question(), Page: p}
}

func (p *Page) noResults() app.UI {
	classic := boardgame.Classic()
	solved := classic.Solved().String()
	return app.Section().Class("card", "results-empty").Body(
		stage.MiniBoard(solved, solved, classic.Cols()).Aria("hidden", true),
		app.H2().Text(text.ResultsNone.String()),
		app.P().Text(text.ResultsNoneHelp.String()),
		ui.Row(
			dailyButton(p.Frame),
			p.Frame.Link(link.Address{Page: link.Board}.String()).Class("button").Text(text.ResultsPlayBoard.String()),
		),
		app.Dl().Class("results-no-streak").Body(app.Dt().Text(text.ResultsStreak.String()), streakFigure(0)),
	)
}

// unreadable is the word about stored data that is damaged or too new.
func unreadable(damaged, newer int) app.UI {
	return app.Div().ID("results-unreadable").Class("results-warning").Role("alert").Body(
		app.If(damaged > 0, app.P().Text(text.ResultsDamaged.Of(damaged))),
		app.If(newer > 0, app.P().Text(text.ResultsNewer.Of(newer))),
		app.P().Text(text.ResultsLeftAlone.String()),
	)
}
