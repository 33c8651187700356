// Package view is the page of both games and of the daily puzzle. The rules are
// in package attempt: this sends it events, carries out its effects, and draws its state.
package view

import (
	"math/rand/v2"
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/embed"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/app/internal/ui/old/stage"
)

const (
	playbackPace = 650 * time.Millisecond
	recountDelay = 200 * time.Millisecond
)

// A Page holds the one state, which only [Page.Send] replaces.
type Page struct {
	frame *frame.Frame
	store *store.Store
	state attempt.State
	left  map[link.Page]attempt.State // as each game was last seen, but for daily puzzles

	stage             stage.Stage
	remark            text.Sentence // on a gesture that was no move
	standing          standing
	ticker, recounter parts.Ticker
	watchingClock     bool
	searcher          searcher
	sharer            sharer
	cards             cards
}

// New returns the page, to be added for link.Board, link.Relabel and link.Daily.
func New(f *frame.Frame, s *store.Store) *Page {
	p := &Page{frame: f, store: s, left: map[link.Page]attempt.State{}}
	p.searcher.send = p.Send
	p.searcher.worker.Context = dom.Context
	p.sharer = sharer{page: p, copier: parts.Copier{ID: "copy-by-hand"}, embed: embed.Offer{ID: "game-embed"}}
	p.cards = newCards(p)
	return p
}

// Open shows what the address and its history entry say.
func (p *Page) Open(a link.Address) { p.Send(attempt.Opened{Address: a, Note: p.frame.Entry().Note}) }

// Leave is called when another page is shown.
func (p *Page) Leave() { p.Send(attempt.Left{}) }

// Send applies an event, and carries out its effects.
func (p *Page) Send(e attempt.Event) {
	before := p.state
	var effects []attempt.Effect
	p.state, effects = attempt.Step(before, e, attempt.World{Now: browser.Now(), Seed: rand.Uint64(), Archive: p.store})
	if p.state.Turn != before.Turn {
		p.remark = 0
		p.sharer.copier.Reset()
		p.cards.follow(p.state)
	}
	if before.Game.Rules == nil || link.PageOf(before.Game.Rules) != link.PageOf(p.state.Game.Rules) {
		p.stage = stage.For(p.state.Game.Rules, func(move string) { p.Send(attempt.Moved{Move: move}) }, p.refuse)
	}
	for _, effect := range effects {
		p.carryOut(effect)
	}
	if _, opened := e.(attempt.Opened); opened || p.state.ID != before.ID || p.state.Finished() != before.Finished() || p.state.Today != before.Today {
		p.standing.read(p.state, p.store)
	}
	p.searcher.follow(p.state)
	p.keepPace()
	p.watchClock()
}

func (p *Page) carryOut(effect attempt.Effect) {
	switch e := effect.(type) {
	case attempt.Save:
		p.store.Save(e.Saved)
		if e.Finished() && !p.frame.Embedded() {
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
		p.frame.Announce(text.Advice(p.state))
		dom.AfterDraw(func() { browser.Reveal("moves") })
	case attempt.Refuse:
		p.frame.Fault(e.Err)
	}
}

// locate leaves the address alone while another page has it, as when a search ends meanwhile.
func (p *Page) locate(e attempt.Locate) {
	if p.state.Daily == 0 {
		p.left[link.PageOf(p.state.Game.Rules)] = p.state
	}
	switch entry := browser.Entry(e.Entry); {
	case !p.Shown():
	case e.Push:
		p.frame.Push(entry)
	default:
		p.frame.Follow(entry)
	}
}

// Shown reports whether the address is at one of this page's routes.
func (p *Page) Shown() bool {
	_, shown := p.frame.Shown()
	return shown == frame.Page(p)
}

func (p *Page) began(asked bool) {
	p.stage.Begin(p.scene())
	p.pointAtAdvice()
	p.cards.begin(p.state, asked)
	if asked {
		g := p.state.Game
		p.frame.Alert(nil)
		p.frame.Announce(text.NewPuzzle.With(p.stage.Spoken(g.Rules, g.Position()), p.stage.Spoken(g.Rules, g.Goal)))
	}
	// The first game has nothing to scroll back from.
	if p.state.Turn > 1 {
		dom.AfterDraw(func() { browser.Reveal("stage") })
	}
}

func (p *Page) shifted(e attempt.Shifted) {
	g := p.state.Game
	what := text.StepOf.Of(g.Step(), len(g.Line()))
	if e.Move != "" {
		what = text.MoveName(e.Move)
	}
	if e.Replayed {
		p.stage.Attend(e.Move, e.From)
		p.pointAtAdvice()
	}
	said := text.Moved.With(what, p.stage.Spoken(g.Rules, g.Position()))
	if p.state.Still() {
		headline, detail := text.Verdict(p.state.Attempt)
		said += " " + headline + " " + detail + " " + text.Comparison(p.state.Attempt)
	} else if p.state.Hint != "" {
		said += " " + text.Advice(p.state)
	}
	p.frame.Alert(nil)
	p.frame.Announce(said)
}

func (p *Page) pointAtAdvice() {
	if _, move := p.state.Advice(); move != "" {
		p.stage.Attend(move, p.state.Game.Position())
	}
}

func (p *Page) refuse(why text.Sentence) {
	p.remark = why
	p.frame.Announce(why.String())
}

// keepPace runs the timer for as long as the state is playing.
func (p *Page) keepPace() {
	switch {
	case !p.state.Playing:
		p.ticker.Pause()
	case !p.ticker.Playing():
		p.ticker.Play(playbackPace, 0, func() bool {
			p.Send(attempt.Ticked{})
			return false
		})
	}
}

// watchClock sends the time each minute, for as long as a daily puzzle is shown.
func (p *Page) watchClock() {
	onDaily := func() bool {
		route, _ := p.frame.Shown()
		return route == link.Daily
	}
	if p.watchingClock || !onDaily() {
		return
	}
	p.watchingClock = true
	browser.NextMinute(dom.Context, func() {
		if p.watchingClock = false; onDaily() {
			p.Send(attempt.Clocked{})
		}
	})
}

// Sync takes up another tab's writes. An import there brings thousands, so the
// other results are read again only once they pause.
func (p *Page) Sync() {
	p.Send(attempt.Synced{})
	p.recounter.Pause()
	p.recounter.Play(recountDelay, 0, func() bool {
		p.standing.read(p.state, p.store)
		return false
	})
}

// Scramble deals a puzzle of the difficulty chosen.
func (p *Page) Scramble() { p.Send(attempt.Scrambled{Difficulty: p.standing.difficulty}) }

func (p *Page) choose(d game.Difficulty) {
	p.store.SetSetting("difficulty", string(d))
	p.standing.read(p.state, p.store)
}

// Entry returns the place that leads back to a route's game as it stands.
func (p *Page) Entry(route link.Page) browser.Entry {
	if s, ok := p.left[route]; ok {
		return browser.Entry(s.Entry())
	}
	return browser.Entry{Fragment: link.Address{Page: route}.String()}
}

func (p *Page) scene() stage.Scene {
	s := p.state
	scene := stage.Scene{Rules: s.Game.Rules, Position: s.Game.Position(), Before: s.Before, Goal: s.Game.Goal, Turn: s.Turn, Still: s.Still()}
	_, scene.Hinted = s.Advice()
	if lesson, ok := s.MethodStep(); ok {
		for _, tile := range lesson.Tiles {
			scene.Picked += string(rune('0' + tile))
		}
	}
	return scene
}

// Render hands the components their inputs.
func (p *Page) Render() dom.Node { return dom.Component(pageView{stageOf(p), p.cards.view()}) }
