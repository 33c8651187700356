package view

import (
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
)

// An owner hears of a viewer's changes, and knows the reader's games.
type owner interface {
	changed(explore.View)
	secret(game.Puzzle) bool
	reveal(game.Puzzle)
	resume(game.Puzzle) // goes back to the game in play
}

// A viewer holds one view, and is where that view's components send their events.
type viewer struct {
	frame *frame.Frame
	id    string // begins the ids of its elements
	owner owner
	view  explore.View
	seen  string // the link to the last puzzle whose answer was shown or hidden by hand

	ticker  parts.Ticker
	saving  bool // a picture of the map is being painted
	surface surface
}

func (v *viewer) idOf(part string) string { return v.id + "-" + part }

// show goes to the next value of the view, by the reader's hand.
func (v *viewer) show(next explore.View) {
	v.ticker.Pause()
	v.advance(next)
}

// say is show, and has a screen reader tell what came of it.
func (v *viewer) say(next explore.View, words string) {
	v.show(next)
	v.frame.Announce(words)
}

func (v *viewer) advance(next explore.View) {
	v.surface.hideTip()
	v.view = next
	v.owner.changed(next)
}

// play shows first, and then what step makes of each view in turn while there is more.
func (v *viewer) play(first explore.View, interval time.Duration, step func(explore.View) (next explore.View, more bool)) {
	v.show(first)
	v.ticker.Play(interval, interval, func() bool {
		next, more := step(v.view)
		v.advance(next)
		return more
	})
}

// stop is for when the view leaves the document.
func (v *viewer) stop() {
	v.ticker.Pause()
	v.surface.close()
}

func (v *viewer) uncover() {
	s := v.view.About()
	if s.Cover == explore.ByGame {
		v.owner.reveal(s.Game.Puzzle)
	}
	v.seen = link.PuzzleFragment(s.Game.Puzzle)
	v.say(explore.Uncovered(v.view), text.ExploreRevealed.String())
	dom.AfterDraw(func() { browser.KeepFocus(v.idOf("title")) })
}

func (v *viewer) cover() {
	v.seen = link.PuzzleFragment(v.view.About().Game.Puzzle)
	v.say(explore.Covered(v.view), text.ExploreHiddenByLink.String())
	dom.AfterDraw(func() { browser.KeepFocus(v.idOf("uncover")) })
}

// open starts a game, which counts as helped if its answer is or was on show.
func (v *viewer) open(puzzle game.Puzzle, answerShown bool) {
	fragment := link.PuzzleFragment(puzzle)
	v.frame.Visit(fragment)
	if answerShown || fragment == v.seen {
		v.owner.reveal(puzzle)
	}
}
