package learn

import (
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
)

// drill coaches the flip alone, with no thought of when to use it.
type drill struct{}

func (drill) advise(p game.Puzzle, position string) advice {
	if position == p.Goal {
		return advice{}
	}
	return wordAdvice(position, FlipWord, "")
}

// subject is kept on one line.
func (drill) subject(game.Puzzle) string { return strings.ReplaceAll(FlipWord, " ", "\u00a0") }

func (drill) allows(State) bool    { return false }
func (drill) status(State) string  { return text.LearnYourTurn.String() }
func (drill) reason(State) string  { return text.LearnKeepGoing.String() }
func (drill) fault(s State) string { return brokenWord(s) }
