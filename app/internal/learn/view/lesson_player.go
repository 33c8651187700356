package view

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/learn"
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
)

// A lessonPlayer sends input to the lesson in hand, and saves and announces what follows.
type lessonPlayer struct {
	ctx   app.Context
	frame *ui.Frame
	store *store.Store

	state   lesson.State
	stage   stage.Stage
	refusal text.Sentence // why the last gesture was no move
}

// unfinished returns the lesson that was left part way, or nil.
func (p *lessonPlayer) unfinished() *lesson.Lesson {
	if p.state.Phase == lesson.Finished {
		return nil
	}
	return p.state.Lesson
}

// open goes on from where any tab left the lesson. One that was only looked at is
// not saved, and keeps its puzzle for as long as it is the one in hand.
func (p *lessonPlayer) open(l *lesson.Lesson) {
	place, left := p.store.LessonPlace(l.Name)
	switch {
	case left:
		p.state = lesson.Resume(l, place)
	case l != p.unfinished():
		p.state = lesson.Begin(l, 0, rand.Uint32())
	}
	p.refusal = 0
	p.stage = stage.For(p.state.Puzzle.Rules, stage.Player{Scene: p.scene, Move: p.move, Refuse: p.refuse})
	p.stage.Begin()
	p.attend()
}

func (p *lessonPlayer) scene() stage.Scene { return sceneOfLesson(p.state) }

func (p *lessonPlayer) attend() {
	if move := p.state.Hinted(); move != "" {
		p.stage.Attend(move, p.state.Position)
	}
}

func (p *lessonPlayer) move(move string) { p.show(p.state.Move(move)) }

func (p *lessonPlayer) hint() {
	if p.state.Phase == lesson.Playing {
		p.show(p.state.Hint())
	}
}

func (p *lessonPlayer) refuse(why text.Sentence) {
	p.refusal = why
	p.frame.Announce(why.String())
}

// advance takes the main action: back from a wrong move, or on to what comes next.
func (p *lessonPlayer) advance() {
	switch p.state.Phase {
	case lesson.Playing:
	case lesson.Finished:
		p.visitFollowing()
	default:
		p.show(p.state.Continue())
	}
}

func (p *lessonPlayer) visitFollowing() {
	name := ""
	if following := learn.Following(p.state.Lesson); following != nil {
		name = following.Name
	}
	p.frame.Visit(lesson.Address(name).String())
	focusStage(p.ctx)
}

func (p *lessonPlayer) show(next lesson.State) {
	was := p.state
	p.state, p.refusal = next, 0
	p.save()

	said := p.stage.Spoken(next.Position) + ". "
	if was.Done() && !next.Done() {
		p.stage.Begin()
		said = next.Task() + " " + said
	}
	if next.Remark() != was.Remark() || next.Turn == was.Turn {
		said += next.Remark()
	}
	p.frame.Announce(said)
	p.attend()
	if next.Phase != was.Phase {
		focusStage(p.ctx)
	}
}

func (p *lessonPlayer) save() {
	if p.state.Phase == lesson.Finished {
		p.store.FinishLesson(p.state.Lesson.Name)
		return
	}
	place := p.state.Place()
	place.Time = browser.Now()
	p.store.SaveLessonPlace(place)
}

func (p *lessonPlayer) key(e browser.Event) {
	switch {
	case e.Repeat():
		return
	case isEnter(e), isUndo(e) && p.state.Phase == lesson.Wrong:
		p.advance()
	case e.Letter() == "h":
		p.hint()
	case !p.stage.Key(e):
		return
	}
	e.PreventDefault()
}

func (p *lessonPlayer) exercise() app.UI {
	return &exercise{Frame: p.frame, Stage: p.stage, State: p.state, Refusal: p.refusal, OnHint: p.hint, OnAdvance: p.advance}
}
