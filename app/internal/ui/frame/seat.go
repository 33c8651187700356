package frame

import "magicboard/app/internal/game"

// A Seat is a play page as other pages see it.
type Seat interface {
	// Game returns the game in play.
	Game() game.Game
	// Secret reports whether showing p's solution would spoil an unfinished game.
	Secret(p game.Puzzle) bool
	// Reveal marks p's game as helped, after which it is no secret.
	Reveal(p game.Puzzle)
}
