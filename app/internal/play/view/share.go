package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// share passes the puzzle on: as a link, or after a win with the result.
func (p *Page) share() {
	if !won(p.state) {
		p.copyLink()
		return
	}
	// A review may be looking at an earlier position.
	result := p.state
	result.Game = result.Game.Seek(len(result.Game.Line()))
	words, url := text.Shared(result), browser.URL(result.ResultLink().String())
	copyResult := func() { p.copier.Copy(p.ctx, words+"\n"+url) }
	if browser.CanShare() {
		browser.Share(p.ctx, words, url, copyResult)
	} else {
		copyResult()
	}
}

func (p *Page) copyLink() {
	p.copier.Copy(p.ctx, browser.URL(p.state.PuzzleLink().String()))
	p.tellLeftOut(p.state.Game.Line())
}

func (p *Page) copyWithMoves() {
	made := p.state.Game.Made()
	address, _ := link.ToGame(made)
	p.copier.Copy(p.ctx, browser.URL(address.String()))
	p.tellLeftOut(made.Line())
}

// tellLeftOut says so if a line is too long for any link.
func (p *Page) tellLeftOut(line []string) {
	_, whole := link.ToGame(p.state.Game.Seek(len(line)).Made())
	if !whole {
		p.Frame.Alert(func() string { return text.TooManyMoves.Of(len(line), link.MaxLength) })
	}
}

// linksCard has the links that the share button does not give.
func (p *Page) linksCard() app.UI {
	s := p.state
	return ui.Card(text.Links.String(), ui.Row(
		ui.If(won(s), &ui.Button{Icon: "link", Label: text.CopyLink.String(), OnClick: p.copyLink}),
		&ui.Button{Icon: "list", Label: text.CopyWithMoves.String(), Disabled: !s.CanUndo(), OnClick: p.copyWithMoves},
		&ui.EmbedOffer{ID: "game-embed", Fragment: s.PuzzleLink().String()},
	)).ID("links")
}
