package attempt

import (
	"context"
	"errors"

	"magicboard/app/internal/game"
)

// Scrambled deals a new puzzle under the present rules.
type Scrambled struct{ Difficulty game.Difficulty }

// ErrNothingToScramble means that no move of the rules changes anything.
var ErrNothingToScramble = errors.New("nothing to scramble")

// redeals is how often a scramble tries for a puzzle other than the present one, and other than the position on show.
const redeals = 20

func (e Scrambled) apply(c *change) {
	rules := c.Game.Rules
	pars := e.Difficulty.Pars(rules)
	if pars.Most == 0 {
		c.emit(Refuse{ErrNothingToScramble})
		return
	}
	if rules.Slow() {
		c.Playing = false
		c.search.dealing = pars.Pick(c.random)
		c.search.stopped = false
		return
	}
	for tries := 0; ; tries++ {
		par := pars.Pick(c.random)
		dealt, err := rules.Deal(context.Background(), par, c.random)
		if err != nil {
			c.emit(Refuse{err})
			return
		}
		looksNew := !dealt.Same(c.Game.Puzzle) && dealt.Start != c.Game.Position()
		if looksNew || tries == redeals {
			Dealt{dealt, par}.apply(c)
			return
		}
	}
}

// Dealt brings a scramble.
type Dealt struct {
	Puzzle game.Puzzle
	Par    int
}

func (e Dealt) apply(c *change) {
	c.ask(game.New(e.Puzzle), Player, FromScramble)
	c.setPar(e.Par)
}

// SetUp begins a puzzle that was typed in, or another board. Moves typed with it are watched.
type SetUp struct{ Game game.Game }

func (e SetUp) apply(c *change) {
	origin := FromSetUp
	if len(e.Game.Line()) > 0 {
		origin = Watched
	}
	c.ask(e.Game, Link, origin)
	c.offer()
}

// winsToStepUp is how many wins in a row at par earn the next level.
const winsToStepUp = 3

// NextDifficulty returns what Next deals: the one chosen, or the level above it
// once the last few results are the player's own at par.
func NextDifficulty(archive Archive, rules game.Rules, chosen game.Difficulty) game.Difficulty {
	level, ok := chosen.Level()
	recent := archive.Recent(winsToStepUp)
	if !ok || level == game.Expert || len(recent) < winsToStepUp {
		return chosen
	}
	for _, result := range recent {
		theirs, _ := game.Difficulty(result.Level).Level()
		atPar := result.Outcome == Own && result.Step == result.Par
		if !atPar || theirs < level || result.Kind() != rules.Kind() {
			return chosen
		}
	}
	return (level + 1).Difficulty()
}
