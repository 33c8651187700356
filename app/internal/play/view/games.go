package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/ui"
)

// Games returns the play of one kind of puzzle, as other pages see it.
func (p *Page) Games(kind game.Kind) ui.Games { return games{p, kind} }

type games struct {
	page *Page
	kind game.Kind
}

func (g games) latest() attempt.State {
	route := link.PageOfKind(g.kind)
	for _, s := range [...]attempt.State{g.page.state, g.page.left[route]} {
		if s.Game.Rules != nil && link.PageOf(s.Game.Rules) == route {
			return s
		}
	}
	return attempt.State{Attempt: attempt.Attempt{Game: game.New(g.kind.Standard().Home())}}
}

func (g games) Game() game.Game { return g.latest().Game }

func (g games) Entry() browser.Entry {
	if s := g.latest(); s.ID != "" {
		return browser.Entry(s.Entry())
	}
	return g.page.Entry(link.PageOfKind(g.kind))
}

func (g games) Secret(p game.Puzzle) bool { return attempt.Secret(g.page.Store, p) }

// Reveal leaves the page's state alone: it is read from the store again when the page is opened.
func (g games) Reveal(p game.Puzzle) {
	for _, helped := range attempt.Reveal(g.page.Store, p) {
		g.page.Store.Save(helped)
	}
}
