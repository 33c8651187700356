package legacy

import (
	"slices"
	"time"
)

// Results are kept for ever, and games only while they may matter.
const (
	keptGames      = 200
	keptUnfinished = 20
	keptAge        = 7 * 24 * time.Hour // so that a hinted daily cannot be replayed clean

	pruneAbove = 300 // games
	firstPrune = 10  // saves into a visit, so never at start-up
	pruneEvery = 500 // saves
)

// tidy prunes now and then, and harder the first time that storage is full.
func (s *Store) tidy(now time.Time) {
	s.saves++
	switch {
	case s.refused && !s.squeezed:
		s.squeezed = true
		s.prune(s.backend.Keys(), 0, now)
		s.flush()
	case s.saves%pruneEvery == firstPrune:
		keys := slices.DeleteFunc(s.backend.Keys(), func(key string) bool { return !s.games.holds(key) })
		if len(keys) > pruneAbove {
			s.prune(keys, keptGames, now)
		}
	}
}

// prune removes the games after the newest keep, but for those that are recent
// or that someone may come back to.
func (s *Store) prune(keys []string, keep int, now time.Time) {
	last := s.lastPuzzles()
	unfinished := 0
	for i, g := range s.allGames(keys) {
		if worthContinuing(g, last) {
			if unfinished++; unfinished <= keptUnfinished {
				continue
			}
		}
		if i >= keep && now.Sub(g.Played) > keptAge && !slices.Contains(last, g.Puzzle) {
			s.games.remove(g.Puzzle)
		}
	}
}

// worthContinuing leaves out puzzles that were dealt and passed over.
func worthContinuing(g Game, last latest) bool {
	return g.unfinished() && (g.Link != g.Puzzle || slices.Contains(last, g.Puzzle))
}
