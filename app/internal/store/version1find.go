package store

import (
	"slices"
	"strings"

	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

// v1Original returns the record of version 1 that an attempt was made from, if it is here.
func (s *Store) v1Original(a attempt.Saved) (original entry) {
	switch {
	case strings.HasPrefix(a.ID, v1GameIDs):
		original = s.v1Game(a.Puzzle).unfinished()
	case strings.HasPrefix(a.ID, v1ResultIDs):
		if key, d := s.locate(v1ResultKey(a)); d.ID != "" {
			original = s.attemptAt(key, d.value)
		}
	}
	if original.ID != a.ID {
		return entry{}
	}
	return original
}

func (s *Store) v1Game(puzzle string) v1Game {
	if _, d := s.locate(v1GameKeys + puzzle); d.v1 != nil {
		return *d.v1
	}
	return v1Game{}
}

// lastVersion1 returns the game that version 1 last saved on a page, or on either for "".
func (s *Store) lastVersion1(page link.Page) v1Game {
	_, latest := s.locate(v1LatestKey)
	if puzzle := pointerTo(latest.pages, page).ID; puzzle != "" {
		return s.v1Game(puzzle)
	}
	return v1Game{}
}

// v1Keys returns keys among which is that of the record that has become an id.
func (s *Store) v1Keys(id string) []string {
	if rest, ok := strings.CutPrefix(id, v1ResultIDs); ok {
		return s.backend.KeysFrom(v1ResultKeys + rest[:max(0, strings.LastIndexByte(rest, '-'))] + ":")
	}
	if !strings.HasPrefix(id, v1GameIDs) {
		return nil
	}
	return slices.DeleteFunc(s.backend.KeysFrom(v1GameKeys), func(key string) bool {
		return !strings.HasPrefix(id, v1GameIDs+digest(strings.TrimRight(key[len(v1GameKeys):], spareSuffix))+"-")
	})
}

// Version1 implements [attempt.Archive].
func (s *Store) Version1(puzzle string) (attempt.Saved, bool) {
	g := s.v1Game(puzzle)
	e := g.unfinished()
	if g.won {
		for key, value := range s.backend.Find(v1ResultKeys, puzzle) {
			if g.gave(s.decode(key, value).Saved) {
				e = s.attemptAt(key, value)
			}
		}
	}
	if e.ID != "" {
		e = s.current(e.ID).over(e)
	}
	return e.Saved, e.ID != ""
}

// addV1Game adds a puzzle's game to some stored values.
func (s *Store) addV1Game(values map[string]string, puzzle string) {
	if key, d := s.locate(v1GameKeys + puzzle); d.v1 != nil {
		values[key] = d.value
	}
}
