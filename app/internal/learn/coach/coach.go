// Package coach is what lessons and practice ask of whoever watches the player:
// what to do next, whether a move was right, and why. Each puzzle's own coaches
// are in its package beside this one.
package coach

import (
	"strings"

	"magicboard/app/internal/game"
)

// A Coach knows one way to play.
type Coach interface {
	// Advise returns the next step, which has no line once there is nothing left to do.
	Advise(p game.Puzzle, position string) Advice
	// Allows reports whether the last move, which left the advice, is right too.
	Allows(Situation) bool

	// Subject is what {0} stands for in an exercise's sentence.
	Subject(game.Puzzle) string
	// Status is said while the advice is hidden.
	Status(Situation) string
	// Reason is said while the advice is shown.
	Reason(Situation) string
	// Fault is said after a wrong move.
	Fault(Situation) string
	// Outcome says what the player has achieved, once there is no more advice.
	Outcome(Situation) string
}

// Advice is one step: a few moves that are played as a whole.
type Advice struct {
	From   string // the position that it was given in
	Line   []string
	Groups []string // the line as it is spelled out, if it is a word to remember
	Picked string   // the tiles that it is about
}

// Word advises a word whose groups are parted by spaces.
func Word(from, spaced, picked string) Advice {
	groups := strings.Fields(spaced)
	letters := strings.Split(strings.Join(groups, ""), "")
	return Advice{From: from, Line: letters, Groups: groups, Picked: picked}
}

// A Situation is what a coach sees.
type Situation struct {
	Puzzle   game.Puzzle
	Position string
	Before   string // the position before its last change
	Last     string // the last move
	Moves    int    // how many right moves have been made
	Advice   Advice
	Made     int // how much of the advice's line has been played
}
