package ui

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
)

// Games is the play of one kind of puzzle, as other pages see it.
type Games interface {
	// Game returns the game in play.
	Game() game.Game
	// Entry returns the place that leads back to it, for [Frame.Enter]. Its link alone would only be watched.
	Entry() browser.Entry
	// Secret reports whether showing p's solution would spoil an unfinished game.
	Secret(p game.Puzzle) bool
	// Reveal marks p's game as helped, after which it is no secret.
	Reveal(p game.Puzzle)
}
