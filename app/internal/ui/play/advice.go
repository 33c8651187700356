package play

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
)

// A hintStep is how much Hint has told about the present position.
type hintStep int

const (
	noHint hintStep = iota
	hintDistance
	hintMove
)

func (p *Page) adviceAt(step int) advice {
	return p.coach.ask(p.game.Rules, p.game.PositionAt(step), p.game.Goal)
}

func (p *Page) findPar() {
	if p.par == unknown {
		p.par = p.adviceAt(0).distance
	}
}

// catchUp does whatever was waiting for an answer from the coach.
func (p *Page) catchUp() {
	p.findPar()
	p.recordWin()
	if p.hint == noHint && !p.solveWanted {
		return
	}
	here := p.adviceAt(p.game.Step())
	switch {
	case here.distance < 0:
	case p.solveWanted:
		p.playSolution(here.line)
	default:
		if move := p.HintedMove(); move != "" {
			p.stage.Attend(move, p.game.Position())
		}
		p.frame.Announce(p.hintText())
	}
}

func (p *Page) canAdvise() bool { return !p.game.AtGoal() && p.par != unreachable }

func (p *Page) nextHint() {
	if p.canAdvise() {
		p.pause()
		p.hint = min(p.hint+1, hintMove)
		p.askForHelp()
	}
}

func (p *Page) solve() {
	p.solveWanted = true
	p.askForHelp()
}

func (p *Page) askForHelp() {
	p.Reveal(p.game.Puzzle)
	p.resumeSearch()
}

func (p *Page) resumeSearch() {
	p.coach.stopped = false
	p.catchUp()
}

func (p *Page) cancelSearch() {
	p.hint, p.solveWanted = noHint, false
	p.coach.stop()
}

// hintText returns "" while there is no hint to give.
func (p *Page) hintText() string {
	if p.hint == noHint {
		return ""
	}
	here := p.adviceAt(p.game.Step())
	switch {
	case here.distance <= 0:
		return ""
	case p.hint == hintDistance:
		return text.HintDistance.Of(here.distance)
	}
	return text.HintMove.With(text.Number(here.distance), text.MoveName(here.line[0]))
}

// HintedMove returns the move that Hint has given away, or "".
func (p *Page) HintedMove() string {
	if p.hint == hintMove {
		if line := p.adviceAt(p.game.Step()).line; len(line) > 0 {
			return line[0]
		}
	}
	return ""
}

// grade judges move i of the line, if both of its ends are known yet.
func (p *Page) grade(i int) (game.Grade, bool) {
	before, after := p.adviceAt(i), p.adviceAt(i+1)
	return game.GradeMove(before.line, after.line), before.distance >= 0 && after.distance >= 0
}
