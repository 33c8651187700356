package frame

import "magicboard/app/internal/game"

// Games is the play of one kind of puzzle, as other pages see it.
type Games interface {
	// Game returns the game in play.
	Game() game.Game
	// Secret reports whether showing p's solution would spoil an unfinished game.
	Secret(p game.Puzzle) bool
	// Reveal marks p's game as helped, after which it is no secret.
	Reveal(p game.Puzzle)
}

// Seat is the old name of Games.
type Seat = Games
