package play

import (
	"magicboard/app/internal/attempt"
	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/store"
)

// A standing is what the page takes from the store besides the attempt. It is
// read when it may have changed, and not for each move.
type standing struct {
	difficulty, next game.Difficulty
	days             store.Days
}

func (st *standing) read(s attempt.State, saved *store.Store) {
	st.difficulty = game.Difficulty(saved.Setting("difficulty"))
	if st.next = st.difficulty; s.Finished() {
		st.next = attempt.NextDifficulty(saved, s.Game.Rules, st.difficulty)
	}
	if s.Daily != 0 {
		browser.InSlices(func(pause func()) { st.days = saved.Days(pause) })
	}
}
