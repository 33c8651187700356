package play

import (
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

func (p *Page) dailyCard() dom.Node {
	now := time.Now()
	playing := p.daily == now.Format(time.DateOnly)
	words := text.DailyInvitation.String()
	switch {
	case playing && p.marks.Finished:
		words = text.DailyDone.Of(p.store.Streak(game.DateOf(now)))
	case p.daily != "":
		words = text.DailyPlaying.With(p.daily)
	}
	return parts.Card(text.Daily.String(),
		parts.Note(words),
		dom.If(!playing, parts.Row(parts.Button("calendar", text.PlayDaily.String(), p.playDaily))),
	)
}

// playDaily opens today's puzzle as the player left it.
func (p *Page) playDaily() {
	rules := p.game.Rules
	if link.PageOf(rules) == link.Board {
		rules = game.Classic()
	}
	g := game.New(game.Daily(rules, time.Now()))
	if saved, ok := p.saved(g.Puzzle); ok {
		if played, err := link.ReadGame(saved.Link); err == nil && played.Puzzle.Same(g.Puzzle) {
			g = played
		}
	}
	p.Start(g)
}
