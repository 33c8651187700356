// Package view draws Learn and Practice, which are two pages under one tab.
package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/learn"
	"magicboard/app/internal/learn/board"
	"magicboard/app/internal/learn/editorial"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// A screen is one of the things that the page can show.
type screen int

const (
	listScreen screen = iota
	lessonScreen
	summaryScreen
	editorialScreen
)

// Page is the list of lessons, a lesson, the method's summary or the editorial.
type Page struct {
	app.Compo
	Frame *ui.Frame
	Store *store.Store

	ctx     app.Context
	screen  screen
	player  lessonPlayer
	reading editorial.Visit
	listed  listing
}

func (p *Page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.player = lessonPlayer{ctx: ctx, frame: p.Frame, store: p.Store}
	browser.OnStorage(ctx, p.storageChanged)
}

func (p *Page) storageChanged(key string) {
	if p.Frame.Shows(p) && p.screen == listScreen && p.Store.Changed(key) {
		p.listed = readListing(p.Store, browser.Now())
	}
}

// Open implements [ui.Page].
func (p *Page) Open(address link.Address) {
	name := address.Get("lesson")
	switch l := learn.Named(name); {
	case l != nil:
		p.screen = lessonScreen
		p.player.open(l)
	case name == board.SummaryName:
		p.screen = summaryScreen
	case name == editorial.Lesson:
		p.screen = editorialScreen
		p.reading = p.reading.Next(address.Get("section"))
		return // it scrolls to its section
	default:
		p.openList(name)
	}
	p.ctx.Defer(func(app.Context) { browser.ScrollToTop() })
}

func (p *Page) openList(unknownName string) {
	p.screen = listScreen
	p.listed = readListing(p.Store, browser.Now())
	if unknownName != "" {
		p.Frame.Alert(func() string { return text.LearnUnknown.With(text.Excerpt(unknownName)) })
	}
}

// Leave implements [ui.Page]. The editorial's figures stop when they are dismounted.
func (p *Page) Leave() {}

// Key implements [ui.Keyed].
func (p *Page) Key(e browser.Event) {
	if p.screen == lessonScreen {
		p.player.key(e)
	}
}

func (p *Page) Render() app.UI { return p.Frame.Show(p, p.content) }

// content gives each screen a component of its own, so that none inherits another's elements or focus.
func (p *Page) content() app.UI {
	switch p.screen {
	case lessonScreen:
		return p.player.exercise()
	case summaryScreen:
		return &summary{Frame: p.Frame, From: p.player.unfinished()}
	case editorialScreen:
		return app.Div().Class("editorial-page").Body(
			head(p.Frame, app.H1().Text(text.LearnProgrammers.String())),
			&editorial.Article{Frame: p.Frame, Visit: p.reading},
		)
	}
	return &list{Frame: p.Frame, Listing: p.listed}
}
