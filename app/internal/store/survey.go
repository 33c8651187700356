package store

import (
	"cmp"
	"slices"
	"strings"
)

// A Survey is everything that is saved, the newest first.
type Survey struct {
	Results    []Result
	Games      []Game
	Unfinished []Game // those of Games that are worth continuing
	Unreadable []Unreadable
}

// An Unreadable is a stored value that is left exactly as it was found.
type Unreadable struct {
	Key, Value string
	Newer      bool // from a later version, and not damaged
}

// Survey reads all of storage. Only what has changed is decoded again.
func (s *Store) Survey() Survey {
	keys := s.backend.Keys()
	results, badResults := s.results.all(keys, "")
	games, badGames := s.games.all(keys, "")
	_, badLatest := s.latest.all(keys, "")
	slices.SortFunc(results, newerResult)
	slices.SortFunc(games, newerGame)
	s.dailyDays = daysOf(results)

	v := Survey{Results: results, Games: games, Unreadable: slices.Concat(badResults, badGames, badLatest, s.newerKinds(keys))}
	slices.SortFunc(v.Unreadable, func(a, b Unreadable) int { return strings.Compare(a.Key, b.Key) })
	last, _ := s.latest.get("")
	for _, g := range games {
		if worthContinuing(g, last) {
			v.Unfinished = append(v.Unfinished, g)
		}
	}
	return v
}

// newerKinds finds records of kinds that a later version added.
func (s *Store) newerKinds(keys []string) (found []Unreadable) {
	for _, key := range keys {
		if !strings.HasPrefix(key, prefix) || s.results.holds(key) || s.games.holds(key) || s.latest.holds(key) {
			continue
		}
		value, _ := s.backend.Get(key)
		if f, _ := readFields([]byte(value)); f.Version > Version {
			found = append(found, Unreadable{key, value, true})
		}
	}
	return found
}

func newerResult(a, b Result) int {
	return cmp.Or(b.Finished.Compare(a.Finished), strings.Compare(a.Puzzle, b.Puzzle))
}

func newerGame(a, b Game) int {
	return cmp.Or(b.Played.Compare(a.Played), strings.Compare(a.Puzzle, b.Puzzle))
}
