package view

// The cards about the game that a view studies.

import (
	"magicboard/app/internal/explore"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/board"
)

// A curtain stands where a hidden answer would be.
type curtain struct {
	to    *viewer
	byOwn bool // the reader's own game hides it
}

func (s setting) curtain(about *explore.Subject) dom.Node {
	return dom.If(about.Hidden(), dom.Component(curtain{s.to, about.Cover == explore.ByGame}))
}

func (c curtain) Render() *dom.Element {
	why, show := text.ExploreHiddenByLink, text.ExploreShowAnswer
	if c.byOwn {
		why, show = text.ExploreSecret, text.ExploreReveal
	}
	return dom.El("div.explore-curtain",
		dom.El("p").Text(why.String()),
		parts.Button("hint", show.String(), c.to.uncover).ID(c.to.idOf("uncover")))
}

// puzzlePanel says which puzzle is studied, and leads to playing it.
func (s setting) puzzlePanel(about *explore.Subject, contents ...dom.Node) *dom.Element {
	title := text.ExplorePuzzle
	if about.Example {
		title = text.ExploreExample
	}
	play := parts.Button("play", text.ExplorePlay.String(), func() { s.to.open(about.Game.Puzzle, !about.Hidden()) })
	if s.back != "" {
		back := dom.El("a.button", parts.Icon("back"), dom.El("span").Text(text.ExploreBack.String()))
		play = parts.Link(back, s.back, func() { s.to.owner.resume(about.Game.Puzzle) })
	}
	hide := dom.If(!about.Hidden(), parts.Button("", text.ExploreHideAnswer.String(), s.to.cover))
	return panel(title.String(), dom.Group(contents), dom.If(s.onPage(), parts.Row(play, hide))).ID(s.to.idOf("puzzle"))
}

type boardCard struct {
	setting
	board  *explore.Board
	routes *explore.Routes // to spell out, if they are drawn
}

func (c boardCard) Render() *dom.Element {
	b := c.board
	return c.puzzlePanel(&b.Subject,
		dom.El("div.explore-ends",
			captioned(text.Start.String(), mini(b, b.Start)),
			parts.Icon("forward"),
			captioned(text.Goal.String(), mini(b, b.Goal))),
		dom.If(b.Par < 0, dom.El("p").Text(text.Unreachable.String())),
		c.routeWords(),
	)
}

func mini(b *explore.Board, at board.Board) *dom.Element {
	return parts.Mini(at.String(), b.Tree.Puzzle.Cols())
}
