package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/embed"
	"magicboard/app/internal/ui/old/parts"
)

// A sharer passes the puzzle, the moves or the result on.
type sharer struct {
	page   *Page
	copier parts.Copier
	embed  embed.Offer
}

func (s *sharer) copyLink() {
	state := s.page.state
	s.copier.Copy(browser.URL(state.PuzzleLink().String()))
	s.tellLeftOut(state.Game.Line())
}

func (s *sharer) copyWithMoves() {
	made := s.page.state.Game.Made()
	address, _ := link.ToGame(made)
	s.copier.Copy(browser.URL(address.String()))
	s.tellLeftOut(made.Line())
}

// tellLeftOut says so if a line is too long for any link.
func (s *sharer) tellLeftOut(line []string) {
	g := s.page.state.Game
	if _, whole := link.ToGame(g.Seek(len(line)).Made()); !whole {
		s.page.frame.Alert(func() string { return text.TooManyMoves.Of(len(line), link.MaxLength) })
	}
}

func (s *sharer) message() (words, url string) {
	if words = text.Shared(s.page.state); words == "" {
		words = text.Challenge.String()
	}
	return words, browser.URL(s.page.state.ResultLink().String())
}

func (s *sharer) copyResult() {
	words, url := s.message()
	s.copier.Copy(words + "\n" + url)
}

// share uses the system's share sheet, or else the clipboard.
func (s *sharer) share() {
	if !browser.CanShare() {
		s.copyResult()
		if !s.page.frame.Embedded() {
			s.page.cards.show(shareCard)
		}
		return
	}
	words, url := s.message()
	browser.Share(dom.Context, words, url, s.copyResult)
}

func (s *sharer) view() dom.Node {
	state := s.page.state
	return dom.Component(shareView{text.Shared(state), state.CanUndo(), browser.CanShare(), s.embed.Node(state.PuzzleLink().String()), s})
}

type shareView struct {
	result       string
	moved, sheet bool
	embed        dom.Node
	sharer       *sharer
}

func (v shareView) Render() *dom.Element {
	return parts.Card(text.ShareTitle.String(),
		dom.If(v.result != "", dom.El("p.result").ID("result").Text(v.result)),
		parts.Row(
			dom.If(v.sheet, parts.Button("share", text.SendTo.String(), v.sharer.share)),
			dom.If(v.result != "", parts.Button("copy", text.CopyResult.String(), v.sharer.copyResult)),
			parts.Button("link", text.CopyWithMoves.String(), parts.When(v.moved, v.sharer.copyWithMoves)),
			v.embed,
		),
	)
}
