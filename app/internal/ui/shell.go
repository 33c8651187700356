// Package ui puts the pages together under one header.
package ui

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/boardpage"
	"magicboard/app/internal/ui/contest"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/explore"
	"magicboard/app/internal/ui/frame"
	"magicboard/app/internal/ui/parts"
	"magicboard/app/internal/ui/play"
	"magicboard/app/internal/ui/relabelpage"
	"magicboard/app/internal/ui/results"
)

type shell struct {
	frame          *frame.Frame
	store          *store.Store
	board, relabel *play.Page
	updateReady    bool
	warned         bool // of not saving, and that was dismissed
	title          string
}

// Run shows the app, and never returns in a browser.
func Run() {
	dom.Run(func() func() *dom.Element { return start().render })
}

func start() *shell {
	s := &shell{frame: frame.New(), store: store.Open(browser.Storage{})}
	text.Use(text.Choose(append([]string{s.store.Setting("language")}, browser.Languages()...)...))
	s.board, s.relabel = boardpage.New(s.frame, s.store), relabelpage.New(s.frame, s.store)
	s.frame.Add(link.Board, s.board)
	s.frame.Add(link.Relabel, s.relabel)
	s.frame.Add(link.Contest, contest.New(s.frame))
	s.frame.Add(link.Explore, explore.New(s.frame, s.board, s.relabel))
	s.frame.Add(link.Results, results.New(s.frame, s.store))

	browser.Listen("update-ready", func(browser.Event) { s.updateReady = true })
	browser.Listen("keydown", func(e browser.Event) {
		if p := s.playing(); p != nil {
			p.Key(e)
		}
	})

	s.resumeGame()
	s.frame.Route()
	if p := s.playing(); p != nil && browser.ScrambleWanted() {
		p.Scramble()
	}
	dom.AfterDraw(func() {
		browser.KeepFocus(browser.EarlyFocus())
		browser.Ready()
	})
	return s
}

// resumeGame returns a visitor who came with no link to an unfinished game.
func (s *shell) resumeGame() {
	if s.frame.Entry().Fragment != "" {
		return
	}
	if last, ok := s.store.LastGame(""); ok && last.InProgress {
		s.frame.Follow(browser.Entry{Fragment: last.Link})
	}
}

// playing returns the page that is shown, if it is a game.
func (s *shell) playing() *play.Page {
	_, shown := s.frame.Shown()
	p, _ := shown.(*play.Page)
	return p
}

func (s *shell) render() *dom.Element {
	route, page := s.frame.Shown()
	s.describe(route)
	// Each page has a slot of its own, so that none inherits another's elements.
	main := dom.El("main", dom.Each(link.Pages, func(_ int, slot link.Page) dom.Node {
		if slot != route {
			return nil
		}
		return dom.El("div", page.Render())
	})).ID("main").Int("tabindex", -1)
	keepFocus()
	return dom.El("div.app", s.header(route), s.alert(), main, s.notices(), s.frame.Announcer())
}

// keepFocus catches the keyboard if this drawing removes the element that has it.
func keepFocus() {
	if !browser.FocusLost() {
		dom.AfterDraw(func() {
			browser.KeepFocus("stage")
			browser.KeepFocus("main")
		})
	}
}

func (s *shell) describe(route link.Page) {
	title := text.AppName.String()
	if route != link.Board {
		title = pageName(route) + " · " + title
	}
	if described := title + string(text.Current()); described != s.title {
		s.title = described
		browser.Describe(title, string(text.Current()))
	}
}

func (s *shell) alert() dom.Node {
	words := s.frame.AlertText()
	if words == "" {
		return nil
	}
	return dom.El("div.alert",
		dom.El("p").Role("alert").Text(words),
		parts.IconButton("close", text.Dismiss.String(), func() {
			s.frame.Alert(nil)
			browser.Focus("main")
		}).Class("plain", true),
	).ID("alert")
}

func (s *shell) notices() dom.Node {
	return dom.El("div.notices",
		dom.If(!s.store.Saving() && !s.warned, dom.El("p", dom.Text(text.NotSaving.String()),
			parts.IconButton("close", text.Dismiss.String(), func() { s.warned = true }).Class("plain", true))),
		dom.If(s.updateReady, dom.El("p", dom.Text(text.UpdateReady.String()), parts.Button("", text.Reload.String(), browser.Reload))),
	).Role("status")
}
