package view

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// An owner hears of a viewer's changes, and knows the reader's games.
type owner interface {
	changed(explore.View)
	secret(game.Puzzle) bool
	reveal(game.Puzzle)
}

// A viewer holds the view of a page or a figure. That view's components send it their events.
type viewer struct {
	ctx   app.Context // the holder's
	frame *ui.Frame
	id    string // begins the ids of its elements
	owner owner
	view  explore.View
	seen  string // the link to the last puzzle whose answer was shown or hidden by hand

	timer    browser.Timer // runs while a search is played
	painting browser.Job[[]byte]
}

func (v *viewer) idOf(part string) string { return v.id + "-" + part }

// latest returns the view as it is now, which after fast input is ahead of the one that is drawn.
func latest[V explore.View](v *viewer, drawn V) V {
	if view, ok := v.view.(V); ok {
		return view
	}
	return drawn
}

// advance goes to the next value of the view.
func (v *viewer) advance(next explore.View) {
	v.view = next
	v.owner.changed(next)
}

// show is advance, and pauses a search that is playing.
func (v *viewer) show(next explore.View) {
	v.timer.Stop()
	v.advance(next)
}

// say is show, and has a screen reader tell what came of it.
func (v *viewer) say(next explore.View, words string) {
	v.show(next)
	v.frame.Announce(words)
}

// play shows first, and then what step makes of each view in turn while there is more.
func play[V explore.View](v *viewer, first V, interval time.Duration, step func(V) (next V, more bool)) {
	v.show(first)
	v.timer.Repeat(v.ctx, interval, interval, func() bool {
		next, more := step(latest(v, first))
		v.advance(next)
		return more
	})
}

func (v *viewer) uncover() {
	about := v.view.About()
	if about.Cover == explore.ByGame {
		v.owner.reveal(about.Game.Puzzle)
	}
	v.seen = link.PuzzleFragment(about.Game.Puzzle)
	v.say(explore.Uncovered(v.view), text.ExploreRevealed.String())
	v.keepFocus("title")
}

func (v *viewer) cover() {
	v.seen = link.PuzzleFragment(v.view.About().Game.Puzzle)
	v.say(explore.Covered(v.view), text.ExploreHiddenByLink.String())
	v.keepFocus("uncover")
}

func (v *viewer) keepFocus(part string) {
	v.ctx.Defer(func(app.Context) { browser.KeepFocus(v.idOf(part)) })
}

// open starts a game, which counts as helped if its answer is or was on show.
func (v *viewer) open(puzzle game.Puzzle, answerShown bool) {
	fragment := link.PuzzleFragment(puzzle)
	v.frame.Visit(fragment)
	if answerShown || fragment == v.seen {
		v.owner.reveal(puzzle)
	}
}
