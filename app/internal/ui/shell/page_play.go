package shell

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	playview "magicboard/app/internal/play/view"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
)

type playPage struct {
	*playview.Page
	earlyMoves int
	scrambled  bool
}

func (s *Shell) addPlay() {
	frame.Add(s.frame, func(f *frame.Frame) frame.Page {
		s.play.Page = playview.New(f, s.store)
		return s.play.Page
	}, link.Board, link.Relabel, link.Daily)
}

type lateGames struct {
	shell *Shell
	rules game.Rules
}

func (g lateGames) Game() game.Game           { return g.shell.play.Games(g.rules).Game() }
func (g lateGames) Entry() browser.Entry      { return g.shell.play.Games(g.rules).Entry() }
func (g lateGames) Secret(p game.Puzzle) bool { return g.shell.play.Games(g.rules).Secret(p) }
func (g lateGames) Reveal(p game.Puzzle)      { g.shell.play.Games(g.rules).Reveal(p) }

// These two are called before any page is mounted.
func (s *Shell) boardGames() ui.Games   { return lateGames{s, game.Classic()} }
func (s *Shell) relabelGames() ui.Games { return lateGames{s, game.Relabel{}} }

// startPlay runs just before the first Route.
func (s *Shell) startPlay(app.Context) {
	if home := attempt.Home(s.store); s.frame.Entry().Fragment == "" && home.Fragment != "" {
		s.frame.Follow(browser.Entry(home))
	}
	if !s.frame.Embedded() {
		browser.OnStorage(dom.Context, func(key string) {
			if s.store.Changed(key) && s.play.Shown() {
				s.play.Sync()
			}
		})
	}
	browser.AfterPaint(dom.Context, s.play.DrawCards)
}

// takeEarlyInput goes on from what was done on the still frame, and reports whether any of it was new.
func (s *Shell) takeEarlyInput() (taken bool) {
	if !s.play.Shown() {
		return false
	}
	moves := browser.EarlyMoves()
	for ; s.play.earlyMoves < len(moves); s.play.earlyMoves++ {
		s.play.Send(attempt.Moved{Move: string(moves[s.play.earlyMoves])})
		taken = true
	}
	if browser.ScrambleWanted() && !s.play.scrambled {
		s.play.Scramble()
		s.play.scrambled, taken = true, true
	}
	dom.Redraw()
	return taken
}
