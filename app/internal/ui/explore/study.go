package explore

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/frame"
	"magicboard/app/internal/ui/parts"
)

// A subject is what several views are about: a game of one of the two puzzles.
type subject interface {
	// open takes the link's game, or else the one in play, and reports whether it took the latter.
	open(*keys) (seated bool)
	gameAddress() link.Address
}

// A study is the part of a subject that both puzzles share.
type study struct {
	seat    frame.Seat
	game    game.Game
	address link.Address // of the game; bare until it is opened
	example bool         // it stands in for a game that cannot be shown
}

func (s *study) gameAddress() link.Address { return s.address }

func (s *study) seated(k *keys) bool { return !k.hasGame() && !s.example }

// asked returns the game in the link, or else the one in play, and whether it
// differs from the one studied.
func (s *study) asked(k *keys, read func() (game.Game, error)) (g game.Game, differs bool) {
	g = s.seat.Game().Made()
	if k.hasGame() {
		var err error
		g, err = read()
		k.report(err)
	}
	return g, s.address.Bare() || !g.Same(s.game)
}

func (s *study) take(g game.Game, example bool) {
	s.game, s.example, s.address = g, example, addressOf("", g)
}

func (s *study) secret() bool { return s.seat.Secret(s.game.Puzzle) }

// curtain stands where the answer to the game in play would be.
func (p *Page) curtain(s *study, note string) dom.Node {
	if !s.secret() {
		return nil
	}
	return dom.El("div.explore-curtain",
		dom.El("p").Text(text.ExploreSecret.String()),
		parts.Button("hint", text.ExploreReveal.String(), func() {
			s.seat.Reveal(s.game.Puzzle)
			p.Open(p.shown.address())
			p.follow()
			p.frame.Announce(text.ExploreRevealed.String())
			dom.AfterDraw(func() { browser.KeepFocus(titleID) })
		}),
		dom.If(note != "", parts.Note(note)),
	)
}

// play opens a puzzle as a game, which counts as helped if its answer was on show.
func (p *Page) play(s *study, puzzle game.Puzzle, answerShown bool) {
	p.frame.Visit(link.ToPuzzle(puzzle).String())
	if answerShown {
		s.seat.Reveal(puzzle)
	}
}

// puzzleCard says which puzzle is studied, and leads back to play.
func (p *Page) puzzleCard(s *study, contents ...dom.Node) dom.Node {
	title := text.ExplorePuzzle
	if s.example {
		title = text.ExploreExample
	}
	play := parts.Button("play", text.ExplorePlay.String(), func() { p.play(s, s.game.Puzzle, !s.secret()) })
	if inPlay := s.seat.Game(); inPlay.Puzzle.Same(s.game.Puzzle) {
		back, _ := link.ToGame(inPlay)
		play = p.linkTo(back, "back", text.ExploreBack.String())
	}
	return panel(title.String(), dom.Group(contents), parts.Row(play)).ID("explore-puzzle")
}
