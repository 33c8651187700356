package view

import (
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/learn"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/stage"
)

// A player sends input to the lesson in hand, and carries out what follows.
type player struct {
	frame    *frame.Frame
	progress Progress
	state    learn.State
	stage    stage.Stage
	refusal  func() string // why the last gesture was no move
}

// unfinished returns the lesson that was left part way, or nil.
func (p *player) unfinished() *learn.Lesson {
	if p.state.Phase == learn.Finished {
		return nil
	}
	return p.state.Lesson
}

// open goes on with a lesson that was left part way. After a reload, the
// history entry still knows the exercise.
func (p *player) open(l *learn.Lesson, seed uint64) {
	if l != p.unfinished() {
		exercise, _ := strconv.Atoi(p.frame.Entry().Note)
		p.state, p.refusal = learn.Begin(l, exercise, seed), nil
		p.stage = stage.For(p.state.Puzzle.Rules,
			func(move string) { p.send(learn.Move(move)) },
			func(why text.Sentence) {
				p.refusal = why.String
				p.frame.Announce(why.String())
			})
		p.stage.Begin(p.scene())
		p.attend()
	}
	p.remember()
}

func (p *player) remember() {
	p.frame.Follow(browser.Entry{Fragment: address(p.state.Lesson.Name), Note: strconv.Itoa(p.state.Exercise)})
}

func (p *player) scene() stage.Scene {
	s := p.state
	return stage.Scene{
		Rules: s.Puzzle.Rules, Position: s.Position, Before: s.Before, Goal: s.Puzzle.Goal, Turn: s.Turn,
		Hinted: s.Hinted(), Picked: s.Picked(), Still: s.Phase != learn.Playing,
	}
}

func (p *player) attend() {
	if move := p.state.Hinted(); move != "" {
		p.stage.Attend(move, p.state.Position)
	}
}

func (p *player) send(e learn.Event) {
	was := p.state
	p.state, p.refusal = was.Step(e), nil
	s := p.state
	said := p.stage.Spoken(s.Puzzle.Rules, s.Position) + ". "
	if was.Phase > learn.Wrong && s.Phase == learn.Playing {
		p.stage.Begin(p.scene())
		p.remember()
		said = s.Task() + " " + said
	}
	if s.Remark() != was.Remark() || s.Turn == was.Turn {
		said += s.Remark()
	}
	p.attend()
	p.frame.Announce(said)
	if s.Phase == learn.Finished {
		p.progress.FinishLesson(s.Lesson.Name)
	}
	if s.Phase != was.Phase {
		// Enter then takes the main action, and cannot press the last move again.
		dom.AfterDraw(func() { browser.Focus("stage") })
	}
}

// advance takes the main action: back from a wrong move, or on to what comes next.
func (p *player) advance() {
	if p.state.Phase != learn.Finished {
		p.send(learn.Continue{})
		return
	}
	next := ""
	if l := p.state.Lesson.Following(); l != nil {
		next = l.Name
	}
	p.frame.Visit(address(next))
	dom.AfterDraw(func() { browser.Focus("stage") })
}

func (p *player) key(e browser.Event) {
	switch {
	case e.Repeat():
		return
	case e.Key() == "Enter" && !e.Within("a, button"):
		p.advance()
	case (e.Key() == "Backspace" || e.Letter() == "z") && p.state.Phase == learn.Wrong:
		p.advance()
	case e.Letter() == "h":
		p.send(learn.Hint{})
	case !p.stage.Key(e, p.scene()):
		return
	}
	e.PreventDefault()
}

func (p *player) render() dom.Node {
	scene := p.scene()
	view := exercise{state: p.state, target: p.stage.Target(scene), position: dom.Component(p.stage.Position(scene)), moves: p.stage.Moves(scene), player: p}
	if p.refusal != nil {
		view.refusal = p.refusal()
	}
	return dom.Component(view)
}
