package learn

import (
	"strings"

	"magicboard/app/internal/game"
)

// A coach knows one way to play: what to do next, what else is right, and why.
type coach interface {
	// advise returns the next step, with no line once the exercise is done.
	advise(p game.Puzzle, position string) advice
	// allows reports whether the last move, which left the advice, is right too.
	allows(State) bool

	// subject is what {0} stands for in the exercise's sentence.
	subject(game.Puzzle) string
	// status is said while the advice is hidden, reason while it is shown, and fault after a wrong move.
	status(State) string
	reason(State) string
	fault(State) string
}

// An advice is one step: a few moves that are played as a whole.
type advice struct {
	from   string // the position that it was given in
	line   []string
	groups []string // the line as it is spelled out, if it is a word
	picked string   // the tiles that it is about
}

// wordAdvice advises a word whose groups are parted by spaces.
func wordAdvice(from, spaced, picked string) advice {
	groups := strings.Fields(spaced)
	return advice{from, strings.Split(strings.Join(groups, ""), ""), groups, picked}
}
