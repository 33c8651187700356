package frame

import "magicboard/app/internal/game"

// A Seat is a play page as other pages see it.
type Seat interface {
	// Game returns the game in play.
	Game() game.Game
	// Secret reports whether showing p's solution would spoil the game in play.
	Secret(p game.Puzzle) bool
	// Reveal marks the game in play as helped, after which it is no secret.
	Reveal()
}
