// Package stage draws a position of each kind of puzzle, and turns input into
// its moves. Games and lessons both use it.
package stage

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
)

// A Scene is what a stage shows.
type Scene struct {
	Rules                  game.Rules
	Position, Before, Goal string // Before is where the tiles slide from
	Turn                   int    // each change restarts the animation
	Hinted                 string // a move to point at
	Picked                 string // the tiles that matter, as links spell them; the rest are dimmed
	Still                  bool   // it takes no move
}

// A Stage keeps only what is half done: a finger that is down, a digit that is picked.
type Stage interface {
	// Begin is called when another puzzle takes the stage.
	Begin(Scene)
	// Attend gets ready for a move that is hinted at or played back from a position.
	Attend(move, from string)
	// Key makes the move that a key stands for, if there is one.
	Key(browser.Event, Scene) (used bool)

	Position(Scene) dom.View // it belongs in a div.arena
	Moves(Scene) dom.Node    // the buttons that move
	Target(Scene) dom.Node   // beside the score

	Intro() (beforeScramble, inPlay text.Sentence)
	Controls(game.Rules) (byPointer, byKeyboard string)
	Spoken(rules game.Rules, position string) string
}

// For returns a stage for every puzzle of the rules' kind. It calls move for
// each move, and refuse for a gesture that is none.
func For(rules game.Rules, move func(move string), refuse func(why text.Sentence)) Stage {
	if rules == (game.Relabel{}) {
		return &relabelStage{move: move}
	}
	return &boardStage{move: move, refuse: refuse}
}

// parity names a turn so that it differs from the last.
func parity(turn int) string { return [...]string{"even", "odd"}[turn%2] }
