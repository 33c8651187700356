package view

import (
	"magicboard/app/internal/browser"
	editorview "magicboard/app/internal/editor/view"
	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/board"
)

// A card is something beside the game, one tap away.
type card string

const (
	noCard     card = ""
	movesCard  card = "moves"
	shareCard  card = "share"
	boardsCard card = "boards"
	designCard card = "design"
	setUpCard  card = "setup"
)

// cards knows which card is open, and keeps what each has half done.
type cards struct {
	page     *Page
	open     card
	drawn    bool // the stage has been, so the cards may be
	roomy    bool // the cards stand beside the game, and the moves are shown unasked
	linePage int
	months   int // how far back the calendar is turned
	setUp    *setUp
	editor   *editorview.Editor // nil until it is first opened
}

func newCards(p *Page) cards {
	c := cards{page: p, setUp: newSetUp(p)}
	// A reload comes back to what was being typed.
	if open := card(browser.Draft("card")); open == setUpCard || open == designCard {
		c.open = open
	}
	return c
}

// DrawCards lets the cards be drawn. The first drawing is of the stage alone.
func (p *Page) DrawCards() {
	p.cards.drawn = true
	browser.FollowMedia(dom.Context, twoColumns, func(holds bool) { p.cards.roomy = holds })
}

const twoColumns = "(min-width: 56rem)" // as in play.css

func (c *cards) begin(s attempt.State, asked bool) {
	c.setUp.follow(s.Game.Puzzle)
	if _, isBoard := s.Game.Rules.(game.Board); !isBoard && (c.open == boardsCard || c.open == designCard) || asked && c.open == shareCard {
		c.show(noCard)
	}
	if c.open == designCard && c.editor == nil {
		c.show(designCard)
	}
}

// follow turns to the page that has the last move made.
func (c *cards) follow(s attempt.State) { c.linePage = max(s.Game.Step()-1, 0) / movesPerPage }

func (c *cards) show(open card) {
	c.open = open
	browser.KeepDraft("card", string(open))
	if open != designCard {
		return
	}
	if c.editor == nil {
		c.editor = editorview.New(c.page.frame, func(p *board.Puzzle) {
			c.playBoard(game.Board{Puzzle: p})
			browser.Focus("stage")
		})
	}
	c.editor.Open(c.page.state.Game.Rules.(game.Board).Puzzle)
}

// toggle opens a card and brings it into view, or closes it.
func (c *cards) toggle(which card) {
	if c.open == which {
		c.show(noCard)
		return
	}
	c.show(which)
	dom.AfterDraw(func() { browser.Reveal("card") })
}

func (c *cards) playBoard(rules game.Board) { c.page.Send(attempt.SetUp{Game: game.New(rules.Home())}) }

func (c *cards) view() dom.Node {
	p := c.page
	if p.frame.Embedded() {
		return p.sharer.copier.Render()
	}
	if !c.drawn {
		return nil
	}
	_, isBoard := p.state.Game.Rules.(game.Board)
	v := cardsView{bar: cardBar{c.open, isBoard, p.state.Graded(), p}, copied: p.sharer.copier.Render()}
	switch c.open {
	case shareCard:
		v.card = p.sharer.view()
	case boardsCard:
		v.card = dom.Component(boardList{p.state.Game.Rules.Name(), c})
	case designCard:
		v.card = dom.Component(designer{c.editor.View()})
	case setUpCard:
		v.card = c.setUp.view()
	default:
		if c.open == movesCard || c.roomy {
			v.card = lineOf(p)
		}
	}
	if p.state.Daily != 0 {
		v.calendar = calendarOf(p.state, p.standing, c.months, p)
	}
	return dom.Component(v)
}

type cardsView struct {
	card, calendar, copied dom.Node
	bar                    cardBar
}

func (v cardsView) Render() *dom.Element {
	return dom.El("div.cards", dom.Component(v.bar), v.copied, dom.El("div", v.card).ID("card").Flag("hidden", v.card == nil), v.calendar)
}

type cardBar struct {
	open          card
	board, graded bool
	to            *Page
}

func (v cardBar) Render() *dom.Element {
	toggle := func(which card, icon string, label text.Sentence) dom.Node {
		open := v.open == which || which == boardsCard && v.open == designCard
		return parts.Button(icon, label.String(), func() { v.to.cards.toggle(which) }).Bool("aria-expanded", open)
	}
	moves := text.MoveList
	if v.graded {
		moves = text.Review
	}
	return dom.El("div.tools.card-bar",
		toggle(movesCard, "list", moves),
		parts.Button("link", text.CopyLink.String(), v.to.sharer.copyLink),
		toggle(shareCard, "share", text.ShareTitle),
		toggle(setUpCard, "edit", text.SetUp),
		dom.If(v.board, toggle(boardsCard, "grid", text.MoreBoards)),
	)
}

type designer struct{ editor dom.Node }

func (v designer) Render() *dom.Element {
	return parts.Card(text.DesignBoard.String(), v.editor).ID("editor")
}

type boardList struct {
	current string
	cards   *cards
}

func (v boardList) Render() *dom.Element {
	names := []string{"2x3", "classic", "2x5", "2x6", "2x7"}
	return parts.Card(text.MoreBoards.String(),
		dom.El("div.ladder", dom.Each(names, func(_ int, name string) dom.Node {
			return parts.Button("", text.PuzzleName(name), func() {
				if rules, err := game.BoardNamed(name); err == nil && name != v.current {
					v.cards.playBoard(rules)
				}
			}).Bool("aria-pressed", name == v.current)
		})),
		parts.Button("plus", text.DesignBoard.String(), func() { v.cards.toggle(designCard) }),
	)
}
