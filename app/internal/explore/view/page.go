// Package view draws every board and every digit map, one view at a time: as
// a page, or as a [Figure] in another. Package study has the state, package
// atlas the mathematics, and docs/explore.md the links.
package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/embed"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
)

// A Page is the Explore page. It joins a viewer to the address and the reader's games.
type Page struct {
	viewer
	boards, relabel frame.Games
	tabs            explore.Tabs
	shown           bool
	copier          parts.Copier
	embedding       embed.Offer
}

// New returns the page, which does no work until it is opened.
func New(f *frame.Frame, boards, relabel frame.Games) *Page {
	p := &Page{boards: boards, relabel: relabel, copier: parts.Copier{ID: "explore-link"}, embedding: embed.Offer{ID: "explore-embed"}}
	p.viewer = viewer{frame: f, id: "explore", owner: p}
	return p
}

// Fragment returns the link into Explore from the other pages, which names the game in play.
func (p *Page) Fragment() string {
	if p.shown {
		return explore.Address(p.view).String()
	}
	return p.tabs.Entrance(p.boards.Game()).String()
}

// Open shows the view that the address names.
func (p *Page) Open(a link.Address) {
	next, err := explore.Read(a, p.secret)
	if !p.shown {
		p.tabs = p.tabs.Offering(p.relabel.Game())
	} else if next.Kind() != p.view.Kind() {
		p.stop()
		dom.AfterDraw(p.showTitle)
	}
	p.ticker.Pause()
	p.copier.Reset()
	p.view, p.tabs, p.shown = next, p.tabs.Showing(next), true
	if err != nil {
		p.frame.Fault(worded(err))
	} else if s := next.About(); s != nil && s.Cover == explore.ByGame {
		p.changed(next)
	}
}

// showTitle takes the keyboard to a new view, but never from a host page.
func (p *Page) showTitle() {
	if !p.frame.Embedded() {
		browser.Focus(p.idOf("title"))
		browser.ScrollToTop()
	}
}

// Leave stops whatever moves.
func (p *Page) Leave() {
	p.stop()
	p.shown = false
}

func (p *Page) changed(v explore.View) {
	p.tabs = p.tabs.Showing(v)
	p.frame.Follow(browser.Entry{Fragment: explore.Address(v).String()})
}

func (p *Page) gamesOf(puzzle game.Puzzle) frame.Games {
	if link.PageOf(puzzle.Rules) == link.Relabel {
		return p.relabel
	}
	return p.boards
}

func (p *Page) secret(puzzle game.Puzzle) bool { return p.gamesOf(puzzle).Secret(puzzle) }

func (p *Page) reveal(puzzle game.Puzzle) { p.gamesOf(puzzle).Reveal(puzzle) }

func (p *Page) resume(puzzle game.Puzzle) { p.frame.Enter(p.gamesOf(puzzle).Entry()) }

func (p *Page) copyLink() { p.copier.Copy(browser.URL(p.Fragment())) }

// chooseBoard opens the present view on another board, at the game in play if it has one.
func (p *Page) chooseBoard(name string) {
	a := explore.OfBoard(p.view.Kind(), name)
	if inPlay := p.boards.Game(); inPlay.Rules.Name() == name {
		a = explore.OfGame(p.view.Kind(), inPlay.Made())
	}
	p.frame.Visit(a.String())
}

// Render gives the page's components their inputs.
func (p *Page) Render() dom.Node {
	if p.frame.Embedded() {
		return dom.Component(embeddedView{p.view, p.setting(alone)})
	}
	set := p.setting(onPage)
	if s := p.view.About(); s != nil {
		if inPlay := p.gamesOf(s.Game.Puzzle).Game(); inPlay.Puzzle.Same(s.Game.Puzzle) {
			set.back = link.PuzzleFragment(inPlay.Puzzle)
		}
	}
	tabs := tabBar{frame: p.frame, shown: p.view.Kind()}
	for kind := range explore.Kinds {
		tabs.fragments[kind] = p.tabs.Address(kind).String()
	}
	return dom.Component(pageView{p, p.view, set, tabs, p.copier.Render(), p.embedding.Node(p.Fragment())})
}

// wording is an error that follows the page's language.
type wording func() string

func (w wording) Error() string { return w() }

// worded gives a fault in one of Explore's own keys its words.
func worded(err error) error {
	e, ok := err.(*explore.Error)
	if !ok {
		return err
	}
	return &link.Error{Kind: link.BadValue, Key: e.Key, Cause: wording(func() string {
		value := text.Excerpt(e.Value)
		switch e.Problem {
		case explore.NoSuchView:
			return text.ExploreBadView.With(value)
		case explore.NotADigitMap:
			return text.ExploreBadMap.With(value)
		case explore.NotOnTheMap:
			return text.ExploreOffMap.With(value)
		case explore.NotHidden:
			return text.ExploreBadAnswer.With(value)
		}
		return text.ExploreBadNumber.With(value, text.Number(e.Least), text.Number(e.Most))
	})}
}
