package play

import (
	"magicboard/app/internal/attempt"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
)

// A standing is what the page takes from the store besides the attempt. It is
// read when it may have changed, and not for each move.
type standing struct {
	difficulty, next game.Difficulty
	streak           int
	dailies          map[game.Date]attempt.Saved
}

func standingOf(s attempt.State, saved *store.Store) standing {
	st := standing{difficulty: game.Difficulty(saved.Setting("difficulty"))}
	if st.next = st.difficulty; s.Finished() {
		st.next = attempt.NextDifficulty(saved, s.Game.Rules, st.difficulty)
	}
	if s.Daily != 0 {
		st.streak, st.dailies = saved.Streak(s.Today), saved.Dailies(link.PageOf(s.Game.Rules))
	}
	return st
}
