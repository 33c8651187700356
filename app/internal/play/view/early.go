package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/play/attempt"
)

// GoHome leads a visit with no link to the last game, if that is unfinished. It comes before the first route.
func (p *Page) GoHome() {
	if p.Frame.Entry().Fragment != "" {
		return
	}
	if home := attempt.Home(p.Store); home.Fragment != "" {
		p.Frame.Follow(browser.Entry(home))
	}
}

// TakeEarlyInput goes on from what was done on the still frame since the last call,
// and reports whether there was anything.
func (p *Page) TakeEarlyInput() bool {
	input := browser.TakeEarlyInput()
	if !p.Frame.Shows(p) || input.Moves == "" && !input.Scramble {
		return false
	}
	if input.Moves != "" {
		moves := p.state.Game.Rules.Kind().Line(input.Moves)
		p.send(attempt.MovedEarly{From: input.From, Moves: moves})
	}
	if input.Scramble {
		p.scramble(p.standing.difficulty)
	}
	p.Update()
	return true
}
