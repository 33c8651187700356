package play

import (
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// Move makes a move of the player's own.
func (p *Page) Move(move string) {
	next, err := p.game.Play(move)
	if err != nil {
		p.frame.Fault(err)
		return
	}
	p.pause()
	p.transport, p.reviewing, p.watched = false, false, false
	// A win needs its par, even if the search for it was cancelled.
	p.coach.stopped = p.coach.stopped && !next.Won()
	p.show(next, text.MoveName(move))
	if next.Won() {
		p.wonAt = time.Now()
	}
}

// seek goes along the line, as undo, redo, restart and the scrubber do.
func (p *Page) seek(step int) {
	p.pause()
	p.stepTo(step)
}

func (p *Page) stepTo(step int) {
	next, what := p.game.Seek(step), text.StepOf.Of(step, len(p.game.Line()))
	if next.Step() == p.game.Step()+1 {
		move := next.Line()[p.game.Step()]
		p.stage.Attend(move, p.game.Position())
		what = text.MoveName(move)
	}
	if next.Step() != p.game.Step() {
		p.show(next, what)
	}
}

// show takes the game in play to another position, whatever asked for it.
func (p *Page) show(next game.Game, what string) {
	p.before, p.game = p.game.Position(), next
	p.beat++
	p.hint, p.solveWanted, p.wonAt, p.resume, p.moved = noHint, false, time.Time{}, "", true
	p.reviewing = p.reviewing || next.Won()
	p.copier.Reset()
	p.frame.Alert(nil)
	p.followLine()
	p.catchUp()
	p.keep()
	said := text.Moved.With(what, p.stage.Spoken(next.Position()))
	if next.Won() {
		headline, detail := p.verdict()
		said += " " + headline + " " + detail
	}
	p.frame.Announce(said)
}

func (p *Page) undo()    { p.seek(p.game.Step() - 1) }
func (p *Page) redo()    { p.seek(p.game.Step() + 1) }
func (p *Page) restart() { p.seek(0) }

func (p *Page) canUndo() bool { return p.game.Step() > 0 }
func (p *Page) canRedo() bool { return p.game.Step() < len(p.game.Line()) }

func (p *Page) tools() dom.Node {
	return dom.El("div.tools",
		parts.Button("undo", text.Undo.String(), parts.When(p.canUndo(), p.undo)),
		parts.Button("redo", text.Redo.String(), parts.When(p.canRedo(), p.redo)),
		parts.Button("restart", text.Restart.String(), parts.When(p.canUndo(), p.restart)),
		parts.Button("hint", text.Hint.String(), parts.When(p.canAdvise(), p.nextHint)),
		parts.Button("solve", text.Solve.String(), parts.When(p.canAdvise(), p.solve)),
	)
}
