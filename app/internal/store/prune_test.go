package store

import (
	"testing"
	"time"
)

// history saves games numbered from the newest, a fixed gap apart.
func history(count int, gap time.Duration, unfinished func(n int) bool) *memory {
	m := newMemory()
	for n := range count {
		g := playing(numbered(n), "r1to2", noon.Add(-time.Duration(n)*gap))
		g.InProgress = unfinished(n)
		m.values[prefix+"game:"+g.Puzzle] = encode(g)
	}
	return m
}

func kept(s *Store, count int) (numbers []int) {
	for n := range count {
		if _, ok := s.Game(numbered(n)); ok {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func span(from, to int) (numbers []int) {
	for n := from; n < to; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

func TestPruning(t *testing.T) {
	for name, c := range map[string]struct {
		count int
		gap   time.Duration
		want  []int
	}{
		"few games":    {pruneAbove - 1, 24 * time.Hour, span(0, pruneAbove-1)},
		"recent games": {400, time.Minute, span(0, 400)},
		// The game in play takes one place of each kind.
		"old games": {400, 24 * time.Hour, append(span(0, keptGames-1), span(350, 350+keptUnfinished-1)...)},
	} {
		s := Open(history(c.count, c.gap, func(n int) bool { return n >= 350 }))
		s.AddResult(won(aBoard, noon.AddDate(-5, 0, 0)))
		for range firstPrune {
			s.SaveGame(playing(aBoard, "A", noon.Add(time.Second)))
		}
		same(t, name, kept(s, c.count), c.want)
		same(t, "results", len(s.Survey().Results), 1)
	}
}

func TestFullStorageGivesUpOldGamesForNewOnes(t *testing.T) {
	m := history(30, 24*time.Hour, func(n int) bool { return n == 25 })
	s := Open(m)
	m.room = m.used()
	s.AddResult(won(aBoard, noon))
	s.SaveGame(playing(aBoard, "A", noon))
	same(t, "saving", s.Saving(), true)
	same(t, "kept", kept(s, 30), append(span(0, 8), 25))
	same(t, "results", len(Open(m).Survey().Results), 1)
}
