package view

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/learn"
	"magicboard/app/internal/learn/practice"
	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
)

// Practice is the page of positions at the player's level.
//
// Its whole state is in the store, and every step begins by reading it. So a reload
// goes on where it was, and two tabs are one practice: no position counts twice.
type Practice struct {
	app.Compo
	Frame *ui.Frame
	Store *store.Store

	ctx     app.Context
	state   practice.State
	stage   stage.Stage
	before  string // the position that the tiles slide from
	turn    int    // counts the changes of position
	won     bool   // by the last move on this page
	refusal text.Sentence
}

func (p *Practice) OnMount(ctx app.Context) {
	p.ctx = ctx
	browser.OnStorage(ctx, p.storageChanged)
}

func world() practice.World { return practice.World{Now: browser.Now(), Seed: rand.Uint64()} }

// Open implements [ui.Page].
func (p *Practice) Open(address link.Address) {
	kind, err := address.Practice()
	if err != nil {
		p.Frame.Fault(err)
	}
	p.stage = stage.For(kind.Standard(), stage.Player{Scene: p.scene, Move: p.move, Refuse: p.refuse})
	p.state = practice.State{}

	w, subject := world(), learn.Subject(kind)
	saved := practice.Gather(subject, p.Store.Practice(kind.Name()), p.Store.Recent(practice.RecentGames), w.Now)
	p.show(practice.Open(subject, saved, w))
	p.Store.SavePractice(p.state.Saved)
}

// Leave implements [ui.Page].
func (p *Practice) Leave() {}

// stored returns the practice as the store has it, which another tab may have changed.
func (p *Practice) stored() practice.State {
	saved := p.Store.Practice(p.state.Kind.Name())
	if saved.Round.Position == (progress.Position{}) {
		saved.Round.Position = p.state.Saved.Round.Position // everything was deleted; this position begins again
	}
	return practice.Resume(p.state.Subject, saved, world())
}

// storageChanged only reads. If it wrote, two tabs would answer each other for ever.
func (p *Practice) storageChanged(key string) {
	if !p.Frame.Shows(p) || !p.Store.Changed(key) {
		return
	}
	p.show(p.stored())
}

// step applies the player's input, unless it was meant for a board that another tab has changed since.
func (p *Practice) step(apply func(practice.State, practice.World) practice.State) {
	was, next := p.state, p.stored()
	if next.Game.Same(was.Game) {
		next = apply(next, world())
	}
	p.Store.SavePractice(next.Saved)
	p.show(next)
	p.won = next.Solved() && !was.Solved()
	p.announce()
	if next.Judged() != was.Judged() || next.Game.AtGoal() || !next.Game.Puzzle.Same(was.Game.Puzzle) {
		focusStage(p.ctx)
	}
}

func (p *Practice) show(next practice.State) {
	was := p.state.Game
	p.state, p.refusal = next, 0
	switch {
	case was.Rules == nil || !was.Puzzle.Same(next.Game.Puzzle):
		p.slideFrom(next.Game.Position())
		p.stage.Begin()
	case was.Position() != next.Game.Position():
		p.slideFrom(was.Position())
	}
	if move, _ := next.Pointed(); move != "" {
		p.stage.Attend(move, next.Game.Position())
	}
}

func (p *Practice) slideFrom(position string) {
	p.before = position
	p.turn++
	p.won = false
}

func (p *Practice) announce() {
	said := p.stage.Spoken(p.state.Game.Position()) + ". " + p.state.Remark()
	if p.state.Missed() && !p.state.Game.AtGoal() {
		parts, _ := p.state.Way()
		for _, part := range parts {
			said += " " + text.Labelled.With(part.Spelled, part.Words)
		}
	}
	p.Frame.Announce(said)
}

func (p *Practice) scene() stage.Scene {
	g := p.state.Game
	scene := stage.Scene{Position: g.Position(), Before: p.before, Goal: g.Goal, Turn: p.turn, Still: g.AtGoal(), Cheering: p.won}
	scene.Hinted, scene.Picked = p.state.Pointed()
	if p.won && p.state.LevelledUp() {
		scene.Stars = 2
	}
	return scene
}

func (p *Practice) move(move string) {
	p.step(func(s practice.State, w practice.World) practice.State { return s.Move(move, w) })
}

func (p *Practice) undo() { p.step(practice.State.Undo) }
func (p *Practice) hint() { p.step(practice.State.Hint) }
func (p *Practice) next() { p.step(practice.State.Next) }

func (p *Practice) refuse(why text.Sentence) {
	p.refusal = why
	p.Frame.Announce(why.String())
}

// Key implements [ui.Keyed].
func (p *Practice) Key(e browser.Event) {
	switch {
	case e.Repeat():
		return
	case isEnter(e) && p.state.Game.AtGoal():
		p.next()
	case isEnter(e) && p.state.Strayed(), isUndo(e):
		p.undo()
	case e.Letter() == "h":
		p.hint()
	case !p.stage.Key(e):
		return
	}
	e.PreventDefault()
}

func (p *Practice) Render() app.UI {
	return p.Frame.Show(p, func() app.UI {
		return &round{
			Frame: p.Frame, Stage: p.stage, State: p.state, Scene: p.scene(), Refusal: p.refusal,
			OnUndo: p.undo, OnHint: p.hint, OnNext: p.next,
		}
	})
}
