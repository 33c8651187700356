package view

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/editor"
	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
)

// A card is one thing that the panel can show. Its value is kept as a draft.
type card string

const (
	movesCard    card = "moves"
	calendarCard card = "calendar"
	setUpCard    card = "setup"
	boardsCard   card = "boards"
	designCard   card = "design" // under the tab of boardsCard
	linksCard    card = "links"
)

var cards = map[card]struct {
	icon string
	name text.Sentence
	draw func(*Page) app.UI
}{
	movesCard:    {"list", text.MoveList, (*Page).movesCard},
	calendarCard: {"calendar", text.Calendar, (*Page).calendarCard},
	setUpCard:    {"edit", text.SetUp, (*Page).setUpCard},
	boardsCard:   {"grid", text.MoreBoards, (*Page).boardsCard},
	designCard:   {draw: (*Page).designCard},
	linksCard:    {"embed", text.Links, (*Page).linksCard},
}

// tabsOf returns the cards that suit a game, the usual one first.
func tabsOf(s attempt.State) []card {
	switch {
	case s.Daily != 0:
		return []card{calendarCard, movesCard, linksCard}
	case len(s.Game.Rules.Kind().Variants()) == 0:
		return []card{movesCard, setUpCard, linksCard}
	}
	return []card{movesCard, setUpCard, boardsCard, linksCard}
}

func (c card) tab() card {
	if c == designCard {
		return boardsCard
	}
	return c
}

// The panel holds what few people need. It stands beside the game where there is
// room, and is otherwise a sheet that More opens over it.
type panel struct {
	tabs  []card
	card  card
	open  bool // as a sheet
	roomy bool
	// shield runs after a choice has closed the sheet, lest a double tap go on to press Solve.
	shield browser.Timer

	// What each card has half done.
	linePage int
	month    game.Date // the first day of the calendar's
	setUp    setUp
	design   editor.Draft
}

const doubleTap = 400 * time.Millisecond

const twoColumns = "(min-width: 56rem) and (min-height: 34.1rem)" // as in play.css

func (p *Page) mountPanel() {
	p.panel.setUp.page = p
	// A reload comes back to what was being typed.
	if kept := card(browser.Draft("card")); kept == setUpCard || kept == designCard {
		p.panel.card, p.panel.open = kept, true
	}
	browser.FollowMedia(p.ctx, twoColumns, func(holds bool) { p.panel.roomy = holds })
}

// beginPanel fits the panel to another puzzle, and takes the sheet off it.
func (p *Page) beginPanel() {
	s := p.state
	p.panel.setUp.follow(s.Game.Puzzle)
	p.panel.month = s.Daily.FirstOfMonth()

	tabs, before := tabsOf(s), p.panel.tabs
	first := before == nil // the sheet may be open from before a reload
	p.panel.tabs = tabs
	if !slices.Contains(tabs, p.panel.card.tab()) || !first && tabs[0] != before[0] {
		p.panel.card = tabs[0]
	}
	if p.panel.open && !first {
		p.panel.open = false
		p.panel.shield.Start(p.ctx, doubleTap, func() {})
	}
	p.panel.keep()
}

// followLine turns to the page that has the last move made.
func (p *panel) followLine(s attempt.State) { p.linePage = max(s.Game.Step()-1, 0) / movesPerPage }

func (p *panel) shown() bool { return p.open || p.roomy }

// keep notes the card on show for a reload.
func (p *panel) keep() {
	kept := ""
	if p.shown() {
		kept = string(p.card)
	}
	browser.KeepDraft("card", kept)
}

func (p *Page) showCard(c card) {
	p.panel.card = c
	p.panel.keep()
}

func (p *Page) togglePanel() {
	p.panel.open = !p.panel.open
	p.panel.keep()
	p.copier.Reset()
}

func (p *Page) panelView() app.UI {
	if p.Frame.Embedded() {
		return nil
	}
	if !p.panel.shown() {
		return app.If(p.panel.shield.Running(), app.Span().Class("shield"))
	}
	return app.Div().ID("panel").Class("panel").Body(
		&panelTabs{Page: p, Tabs: p.panel.tabs, Chosen: p.panel.card.tab()},
		cards[p.panel.card].draw(p),
	)
}

type panelTabs struct {
	app.Compo
	Page   *Page
	Tabs   []card
	Chosen card
}

func (t *panelTabs) Render() app.UI {
	return app.Div().Class("tools", "card-bar").Body(app.Range(t.Tabs).Slice(t.tab))
}

func (t *panelTabs) tab(i int) app.UI {
	c := t.Tabs[i]
	show := func(app.Context, app.Event) { t.Page.showCard(c) }
	return iconButton(cards[c].icon, cards[c].name.String()).Aria("pressed", c == t.Chosen).OnClick(show, string(c))
}
