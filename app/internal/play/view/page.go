// Package view is the page of the games and of the daily puzzle. The rules are in
// package attempt: this sends it events, carries out its effects, and draws its state.
//
// The page is drawn again at each move. So its parts take the *Page to send events
// to, and no callbacks, which would have go-app redraw every part every time.
package view

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
)

const playbackPace = 650 * time.Millisecond

// A Page holds the one state, which only send replaces. Add it for each of
// link.GamePages, and for link.Daily.
type Page struct {
	app.Compo
	Frame *ui.Frame
	Store *store.Store

	ctx   app.Context
	state attempt.State
	left  map[link.Page]attempt.State // as each game was last seen, but for daily puzzles

	stage         stage.Stage
	refusal       text.Sentence // of a gesture that was no move
	standing      standing
	searcher      searcher
	panel         panel
	copier        ui.Copier
	playback      browser.Timer
	recount       browser.Timer
	watchingClock bool
}

func (p *Page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.left = map[link.Page]attempt.State{}
	p.searcher.send = p.send
	p.searcher.worker.Context = ctx
	p.mountPanel()
	if !p.Frame.Embedded() {
		browser.OnStorage(ctx, p.storageChanged)
	}
}

// Open shows what the address and its history entry say.
func (p *Page) Open(a link.Address) {
	p.send(attempt.Opened{Address: a, Note: p.Frame.Entry().Note})
	p.readStanding()
}

// Leave is called when another page is shown.
func (p *Page) Leave() { p.send(attempt.Left{}) }

// Entry returns the place that leads back to a route's game as it stands.
func (p *Page) Entry(route link.Page) browser.Entry {
	if s, ok := p.left[route]; ok {
		return browser.Entry(s.Entry())
	}
	return browser.Entry{Fragment: link.Address{Page: route}.String()}
}

// send applies an event, and carries out its effects.
func (p *Page) send(e attempt.Event) {
	before := p.state
	world := attempt.World{Now: browser.Now(), Seed: rand.Uint64(), Archive: p.Store}
	after, effects := attempt.Step(before, e, world)
	p.state = after

	if after.Turn != before.Turn {
		p.refusal = 0
		p.copier.Reset()
		p.panel.followLine(after)
	}
	if before.Game.Rules == nil || before.Game.Rules.Name() != after.Game.Rules.Name() {
		p.stage = stage.For(after.Game.Rules, stage.Player{Scene: p.scene, Move: p.move, Refuse: p.refuse})
	}
	for _, effect := range effects {
		p.carryOut(effect)
	}
	_, opened := e.(attempt.Opened)
	if !opened && standingChanges(before, after) {
		p.readStanding()
	}
	p.searcher.follow(p.state)
	p.keepPace()
	p.watchClock()
}

func (p *Page) move(move string) { p.send(attempt.Moved{Move: move}) }

func (p *Page) refuse(why text.Sentence) {
	p.refusal = why
	p.Frame.Announce(why.String())
}

// scramble deals a puzzle of a difficulty, which stays chosen.
func (p *Page) scramble(d game.Difficulty) {
	if d != p.standing.difficulty {
		p.choose(d)
	}
	p.send(attempt.Scrambled{Difficulty: d})
}

func (p *Page) carryOut(effect attempt.Effect) {
	switch e := effect.(type) {
	case attempt.Save:
		p.Store.Save(e.Saved)
		if e.Finished() && !p.Frame.Embedded() {
			browser.KeepStorage()
		}
	case attempt.Locate:
		p.locate(e)
	case attempt.Began:
		p.began(e.Asked)
	case attempt.Shifted:
		p.shifted(e)
	case attempt.Advised:
		p.pointAtAdvice()
		p.Frame.Announce(text.Advice(p.state))
	case attempt.Refuse:
		p.Frame.Fault(e.Err)
	}
}

func (p *Page) locate(e attempt.Locate) {
	if p.state.Daily == 0 {
		p.left[link.PageOf(p.state.Game.Rules)] = p.state
	}
	switch {
	case !p.Frame.Shows(p):
		// Another page has the address, as when a search ends meanwhile.
	case e.Push:
		p.Frame.Push(browser.Entry(e.Entry))
	default:
		p.Frame.Follow(browser.Entry(e.Entry))
	}
}

func (p *Page) began(asked bool) {
	p.stage.Begin()
	p.pointAtAdvice()
	p.beginPanel()
	if asked {
		g := p.state.Game
		p.Frame.Alert(nil)
		p.Frame.Announce(text.NewPuzzle.With(p.stage.Spoken(g.Position()), p.stage.Spoken(g.Goal)))
	}
}

// shifted tells a screen reader what the eye would see.
func (p *Page) shifted(e attempt.Shifted) {
	s, g := p.state, p.state.Game
	if e.Replayed {
		p.stage.Attend(e.Move, e.From)
		p.pointAtAdvice()
	}
	what := text.StepOf.Of(g.Step(), len(g.Line()))
	if e.Move != "" {
		what = moveName(g.Rules, e.Move)
	}
	said := []string{text.Moved.With(what, p.stage.Spoken(g.Position()))}
	if s.Still() {
		headline, detail := text.Verdict(s.Attempt)
		said = append(said, headline, detail, text.Comparison(s.Attempt))
	} else if s.Hint != "" {
		said = append(said, text.Advice(s))
	} else if m, ok := mistakeOf(s); ok {
		words, effect := m.brief()
		said = append(said, words, effect)
	}
	p.Frame.Alert(nil)
	p.Frame.Announce(strings.Join(said, " "))
}

func moveName(rules game.Rules, move string) string { return text.WordsOf(rules.Kind()).Move(move) }

func (p *Page) pointAtAdvice() {
	if _, move := p.state.Advice(); move != "" {
		p.stage.Attend(move, p.state.Game.Position())
	}
}

// keepPace runs the timer for as long as the state is playing.
func (p *Page) keepPace() {
	switch {
	case !p.state.Playing:
		p.playback.Stop()
	case !p.playback.Running():
		p.playback.Start(p.ctx, playbackPace, func() { p.send(attempt.Ticked{}) })
	}
}

// watchClock sends the time each minute, for as long as a daily puzzle is shown.
func (p *Page) watchClock() {
	onDaily := func() bool {
		route, _ := p.Frame.Shown()
		return route == link.Daily
	}
	if p.watchingClock || !onDaily() {
		return
	}
	p.watchingClock = true
	browser.NextMinute(p.ctx, func() {
		p.watchingClock = false
		if onDaily() {
			p.send(attempt.Clocked{})
		}
	})
}

func (p *Page) scene() stage.Scene {
	s := p.state
	scene := stage.Scene{
		Position: s.Game.Position(), Before: s.Before, Goal: s.Game.Goal, Turn: s.Turn,
		Still: s.Still(), Cheering: s.Celebrating, Stars: s.Stars(),
	}
	_, scene.Hinted = s.Advice()
	if step, ok := s.MethodStep(); ok {
		for _, tile := range step.Tiles {
			scene.Picked += string(rune('0' + tile))
		}
	}
	return scene
}
