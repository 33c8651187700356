package view

import (
	"context"
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
)

// A standing is what the page takes from the store besides the attempt. It is
// read when it may have changed, and not for each move.
type standing struct {
	difficulty game.Difficulty // as chosen
	next       game.Difficulty // what Next deals
	days       store.Days
	reading    browser.Job[store.Days]
}

func standingChanges(before, after attempt.State) bool {
	return after.ID != before.ID || after.Finished() != before.Finished() || after.Today != before.Today
}

func (p *Page) readStanding() {
	st, s := &p.standing, p.state
	st.difficulty = game.Difficulty(p.Store.Setting("difficulty"))
	st.next = st.difficulty
	if s.Finished() {
		st.next = attempt.NextDifficulty(p.Store, s.Game.Rules, st.difficulty)
	}
	if s.Daily != 0 {
		read := func(_ context.Context, pause func()) store.Days { return p.Store.Days(pause) }
		st.reading.Start(p.ctx, read, func(days store.Days) { st.days = days })
	}
}

// choose keeps a difficulty. It holds even where the last results would have Next step up.
func (p *Page) choose(d game.Difficulty) {
	p.Store.SetSetting("difficulty", string(d))
	p.standing.difficulty, p.standing.next = d, d
}

// storageChanged takes up another tab's write. An import there brings thousands,
// so the other results are read again only once they pause.
func (p *Page) storageChanged(key string) {
	if p.Store.Changed(key) && p.Frame.Shows(p) {
		p.send(attempt.Synced{})
		p.recount.Start(p.ctx, 200*time.Millisecond, p.readStanding)
	}
}
