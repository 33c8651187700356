// Package ui puts the pages together under one header.
package ui

import (
	"slices"

	"magicboard/app/internal/attempt"
	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/contest"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/explore"
	"magicboard/app/internal/ui/frame"
	"magicboard/app/internal/ui/learn"
	"magicboard/app/internal/ui/play"
	"magicboard/app/internal/ui/results"
)

type shell struct {
	frame       *frame.Frame
	store       *store.Store
	play        *play.Page
	explore     *explore.Page
	updateReady bool
	warned      bool // of not saving, and that was dismissed
}

// Run shows the app, and never returns in a browser.
func Run() {
	dom.Run(func() dom.Source { return start() })
}

func start() *shell {
	s := &shell{frame: frame.New()}
	if s.frame.Embedded() {
		s.store = store.Open(store.Memory())
	} else {
		s.store = store.Open(browser.Storage{})
	}
	text.Use(text.Choose(append([]string{s.store.Setting("language")}, browser.Languages()...)...))
	s.addPages()
	s.listen()
	if home := attempt.Home(s.store); s.frame.Entry().Fragment == "" && home.Fragment != "" {
		s.frame.Follow(browser.Entry(home))
	}
	s.frame.Route()
	if s.play.Shown() {
		s.takeEarlyInput()
	}
	dom.AfterDraw(func() {
		browser.KeepFocus(browser.EarlyFocus())
		browser.Ready()
		browser.AfterPaint(s.play.DrawCards)
	})
	return s
}

func (s *shell) addPages() {
	s.play = play.New(s.frame, s.store)
	s.explore = explore.New(s.frame, s.play.Games(game.Classic()), s.play.Games(game.Relabel{}))
	s.frame.Add(s.play, link.Board, link.Relabel, link.Daily)
	s.frame.Add(learn.New(s.frame, s.store), link.Learn)
	s.frame.Add(contest.New(s.frame), link.Contest)
	s.frame.Add(s.explore, link.Explore)
	s.frame.Add(results.New(s.frame, s.store), link.Results)
}

func (s *shell) listen() {
	browser.Listen("update-ready", func(browser.Event) { s.updateReady = !s.frame.Embedded() })
	browser.Listen("keydown", func(e browser.Event) {
		_, shown := s.frame.Shown()
		// Fields and menus keep their keys.
		if page, ok := shown.(frame.Keyed); ok && !e.Command() && !e.Within("textarea, select, input:not([type=range]), [contenteditable]") {
			page.Key(e)
		}
	})
	if !s.frame.Embedded() {
		browser.OnStorage(func(key string) {
			if s.store.Changed(key) && s.play.Shown() {
				s.play.Sync()
			}
		})
	}
}

// takeEarlyInput goes on from what was done on the still frame.
func (s *shell) takeEarlyInput() {
	for _, move := range browser.EarlyMoves() {
		s.play.Send(attempt.Moved{Move: string(move)})
	}
	if browser.ScrambleWanted() {
		s.play.Scramble()
	}
}

// visit follows a tab, which leads back to its page as it was left.
func (s *shell) visit(route link.Page) {
	switch route {
	case link.Board, link.Relabel, link.Daily:
		s.frame.Enter(s.play.Entry(route))
	case link.Explore:
		s.frame.Visit(s.explore.Fragment())
	default:
		s.frame.Visit(link.Address{Page: route}.String())
	}
}

func (s *shell) speak(language text.Language) {
	text.Use(language)
	dom.RedrawAll()
	s.store.SetSetting("language", string(language))
}

// View runs after each event. It only gathers the components' inputs.
func (s *shell) View() dom.View {
	route, page := s.frame.Shown()
	v := outline{
		header: header{route, text.Current(), s}, alert: alert{s.frame.AlertText(), s},
		notices: notices{!s.store.Saving() && !s.warned, s.updateReady, s},
		page:    page.Render(), slot: slices.Index(s.frame.Pages(), page), frame: s.frame,
	}
	if s.frame.Embedded() {
		v.fullPage = fullPageLink(s.frame.FullPage())
	}
	return v
}

// The outline is the page that is shown, and what surrounds every page.
type outline struct {
	header   header
	fullPage fullPageLink // takes the header's place, if there is one
	alert    alert
	notices  notices
	page     dom.Node
	slot     int
	frame    *frame.Frame
}

func (v outline) Render() *dom.Element {
	top := dom.Component(v.header)
	if v.fullPage != "" {
		top = dom.Component(v.fullPage)
	}
	// Each page has a slot of its own, so that none inherits another's elements.
	slots := make(dom.Group, v.slot+1)
	slots[v.slot] = dom.El("div", v.page)
	// A browser's translation would replace text nodes that go-app goes on writing to.
	return dom.El("div.app", top,
		dom.If(v.alert.words != "", dom.Component(v.alert)),
		dom.El("main", slots).ID("main").Int("tabindex", -1),
		dom.Component(v.notices),
		v.frame.Announcer(),
		dom.Component(title{v.header.shown}),
	).Class("embedded", v.fullPage != "").Attr("translate", "no")
}

// title keeps the document's title and language in step.
type title struct{ route link.Page }

func (v title) Render() *dom.Element {
	words := text.AppName.String()
	if v.route != link.Board {
		words = pageNames[v.route].String() + " · " + words
	}
	return dom.El("template").Drawn(func() { browser.Describe(words, string(text.Current())) })
}
