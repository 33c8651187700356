package view

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
	"magicboard/app/internal/ui/old/dom"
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
		dom.InSlices(func(pause func()) { st.days = saved.Days(pause) })
	}
}
