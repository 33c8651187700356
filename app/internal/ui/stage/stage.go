// Package stage draws a position of each kind of puzzle, and turns input into
// its moves. Games, lessons and practice all use it, in the layout of web/style/stage.css.
//
// A kind of puzzle has its files here, named after it, and a line in [kinds].
package stage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/text"
)

// A Scene is what a stage shows.
type Scene struct {
	Position, Before, Goal string // Before is where the tiles slide from
	Turn                   int    // each change restarts the animation
	Hinted                 string // a move to point at
	Picked                 string // the tiles that matter, as links spell them; the rest are dimmed
	Still                  bool   // it takes no move
	Cheering               bool   // the player's own move has just won
	Stars                  int    // of that win, or 0 for no confetti
}

// A Player is the page that a stage works for.
type Player struct {
	// Scene returns the scene as it is now. The drawing may be some moves behind.
	Scene func() Scene
	// Move makes a move. It is not called while the scene is still.
	Move func(move string)
	// Refuse tells of a gesture that is no move.
	Refuse func(why text.Sentence)
}

// A Stage keeps only what is half done, such as a digit that is picked.
type Stage interface {
	// Begin is called when another puzzle takes the stage, the first included.
	Begin()
	// Attend gets ready for a move that is hinted at or played back from a position.
	Attend(move, from string)
	// Key makes the move that a key stands for, if there is one.
	Key(browser.Event) (used bool)

	// Target draws what there is to aim for, small enough to stand beside the score.
	Target(Scene) app.UI
	// Arena draws the position, as large as the room that the other rows leave.
	Arena(Scene) app.UI
	// Moves draws the buttons that move.
	Moves(Scene) app.UI
	// Chip draws one move, small enough for a list.
	Chip(move string) app.UI

	// Intro returns what to tell a newcomer.
	Intro() (beforeScramble, inPlay text.Sentence)
	// Legend says how to read the position, or is "".
	Legend() string
	// Controls says how moves are made. Either may be "".
	Controls() (byPointer, byKeyboard string)
	// Spoken spells a position for a screen reader.
	Spoken(position string) string
}

var kinds = map[string]func(game.Rules, Player) Stage{
	boardgame.Kind.Name():   newBoardStage,
	relabelgame.Kind.Name(): newRelabelStage,
}

// For returns a stage for the puzzles of some rules.
func For(rules game.Rules, player Player) Stage { return kinds[rules.Kind().Name()](rules, player) }

// parity names a turn so that it differs from the last.
func parity(turn int) string { return [...]string{"even", "odd"}[turn%2] }
