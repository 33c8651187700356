// Package view draws Explore, one view at a time: as a [Page], or as a [Figure]
// in another page. Package explore has the state, package diagram the
// mathematics, and docs/explore.md the links.
package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// A Page is the Explore page. It joins a viewer to the address and the reader's games.
type Page struct {
	app.Compo
	Frame *ui.Frame
	Games func(game.Kind) ui.Games

	viewer viewer
	tabs   explore.Tabs
	shown  bool
	copier ui.Copier
}

func (p *Page) OnMount(ctx app.Context) {
	p.viewer = viewer{ctx: ctx, frame: p.Frame, id: "explore", owner: p}
}

// Entry implements [ui.Resumer]. From another page it leads to the game in play.
func (p *Page) Entry(link.Page) browser.Entry {
	if p.shown {
		return browser.Entry{Fragment: p.fragment()}
	}
	return browser.Entry{Fragment: p.tabs.Entrance(p.Games(boardgame.Kind).Game()).String()}
}

func (p *Page) fragment() string { return explore.Address(p.viewer.view).String() }

// Open shows the view that the address names.
func (p *Page) Open(a link.Address) {
	next, err := explore.Read(a, p.secret)
	if !p.shown {
		p.tabs = p.tabs.Offering(p.Games(relabelgame.Kind).Game())
	} else if next.Kind() != p.viewer.view.Kind() {
		p.viewer.ctx.Defer(p.showTitle)
	}
	p.viewer.timer.Stop()
	p.copier.Reset()
	p.viewer.view = next
	p.tabs = p.tabs.Showing(next)
	p.shown = true

	if err != nil {
		p.Frame.Fault(worded(err))
	} else if about := next.About(); about != nil && about.Cover == explore.ByGame {
		p.changed(next)
	}
}

// showTitle takes the keyboard to a new view, but never from a host page.
func (p *Page) showTitle(app.Context) {
	if !p.Frame.Embedded() {
		browser.Focus(p.viewer.idOf("title"))
		browser.ScrollToTop()
	}
}

// Leave stops whatever moves.
func (p *Page) Leave() {
	p.viewer.timer.Stop()
	p.shown = false
}

func (p *Page) changed(v explore.View) {
	p.tabs = p.tabs.Showing(v)
	p.Frame.Follow(browser.Entry{Fragment: explore.Address(v).String()})
}

// games returns the play that the present view is about.
func (p *Page) games() ui.Games {
	if p.viewer.view.Kind().OfBoards() {
		return p.Games(boardgame.Kind)
	}
	return p.Games(relabelgame.Kind)
}

// Secrets are kept in the store, so either kind of play knows them all.
func (p *Page) secret(puzzle game.Puzzle) bool { return p.Games(boardgame.Kind).Secret(puzzle) }

func (p *Page) reveal(puzzle game.Puzzle) { p.games().Reveal(puzzle) }

// chooseBoard opens the present view on another board, at the game in play if it has one.
func (p *Page) chooseBoard(name string) {
	kind := p.viewer.view.Kind()
	a := explore.OfBoard(kind, name)
	if inPlay := p.Games(boardgame.Kind).Game(); inPlay.Rules.Name() == name {
		a = explore.OfGame(kind, inPlay.Made())
	}
	p.Frame.Visit(a.String())
}

func (p *Page) Render() app.UI { return p.Frame.Show(p, p.content) }

func (p *Page) content() app.UI {
	view, title := p.viewer.view, text.ExploreTab.String()
	if p.Frame.Embedded() {
		return app.Div().Class("explore").Body(
			app.H1().Class("unseen").Text(title),
			wideNotice(view),
			p.viewer.setting(alone).component(view),
		)
	}
	setting := p.viewer.setting(onPage)
	setting.back = p.wayBack()
	return app.Div().Class("explore", "explore-page").Body(
		app.Div().Class("explore-top").Body(app.H1().Text(title), p.tabBar()),
		wideNotice(view),
		setting.component(view),
		p.foot(setting),
	)
}

// wayBack returns the entry of the game in play, if the view is about its puzzle.
func (p *Page) wayBack() browser.Entry {
	about := p.viewer.view.About()
	if about == nil || !p.games().Game().Puzzle.Same(about.Game.Puzzle) {
		return browser.Entry{}
	}
	return p.games().Entry()
}

func (p *Page) tabBar() app.UI {
	return app.Nav().Class("explore-tabs").Aria("label", text.ExploreViews.String()).Body(
		p.tabGroup(text.BoardTab.String(), true),
		p.tabGroup(text.RelabelTab.String(), false),
	)
}

func (p *Page) tabGroup(title string, ofBoards bool) app.UI {
	tabs := []app.UI{app.Span().Aria("hidden", true).Text(title)}
	for kind := range explore.Kinds {
		if kind.OfBoards() != ofBoards {
			continue
		}
		tab := p.Frame.Link(p.tabs.Address(kind).String()).ID("explore-tab-" + kind.String()).Text(headings[kind].tab.String())
		if kind == p.viewer.view.Kind() {
			tab.Aria("current", true)
		}
		tabs = append(tabs, tab)
	}
	return app.Div().Role("group").Aria("label", title).Body(tabs...)
}

func (p *Page) foot(setting Setting) app.UI {
	next := (p.viewer.view.Kind() + 1) % explore.Kinds
	return app.Div().Class("explore-foot").Body(
		p.boardMenu(),
		&ui.Button{Icon: "link", Label: text.CopyLink.String(), OnClick: p.copyLink},
		&ui.EmbedOffer{ID: "explore-embed", Fragment: p.fragment()},
		setting.linkTo(p.tabs.Address(next).String(), "forward", text.ExploreNext.With(headings[next].title.String())),
		p.copier.Outcome("explore-link"),
	)
}

func (p *Page) copyLink() { p.copier.Copy(p.viewer.ctx, browser.URL(p.fragment())) }

func (p *Page) boardMenu() app.UI {
	view := p.viewer.view
	if !view.Kind().OfBoards() {
		return app.Text("")
	}
	shown := view.About().Game.Rules.Name()
	names := []string{"classic", "sicily1515", "2x3"}
	if !slices.Contains(names, shown) {
		names = append(names, shown)
	}
	menu := &ui.Select{ID: "explore-board", Label: text.ExploreBoardMenu.String(), Value: shown, OnChoose: p.chooseBoard}
	for _, name := range names {
		menu.Options = append(menu.Options, ui.Option{Value: name, Label: text.PuzzleName(name)})
	}
	return menu
}

// wideNotice says why the board shown is not the one asked for.
func wideNotice(view explore.View) app.UI {
	about := view.About()
	if about == nil || about.TooWide == "" {
		return app.Text("")
	}
	return app.P().Class("explore-notice").Text(text.ExploreTooWide.With(text.PuzzleName(about.TooWide)))
}
