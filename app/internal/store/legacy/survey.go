package legacy

import (
	"sort"
	"strings"
	"time"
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
	v := Survey{Results: s.allResults(keys, ""), Games: s.allGames(keys), Unreadable: s.unreadable(keys)}
	s.dailyDays = daysOf(v.Results)
	last := s.lastPuzzles()
	for _, g := range v.Games {
		if worthContinuing(g, last) {
			v.Unfinished = append(v.Unfinished, g)
		}
	}
	return v
}

func (s *Store) allResults(keys []string, mention string) (results []Result) {
	for _, r := range s.results.all(keys, mention) {
		results = append(results, r.(Result))
	}
	// Each use of slices.SortFunc would add a whole sort to the wasm.
	sort.Slice(results, func(i, j int) bool {
		a, b := &results[i], &results[j]
		return listedFirst(a.Finished, b.Finished, a.Puzzle, b.Puzzle)
	})
	return results
}

func (s *Store) allGames(keys []string) (games []Game) {
	for _, g := range s.games.all(keys, "") {
		games = append(games, g.(Game))
	}
	sort.Slice(games, func(i, j int) bool {
		a, b := &games[i], &games[j]
		return listedFirst(a.Played, b.Played, a.Puzzle, b.Puzzle)
	})
	return games
}

func listedFirst(at, otherAt time.Time, puzzle, otherPuzzle string) bool {
	order := at.Compare(otherAt)
	return order > 0 || order == 0 && puzzle < otherPuzzle
}

// unreadable must follow a reading of the results and games, which it does not repeat.
func (s *Store) unreadable(keys []string) (found []Unreadable) {
	for _, key := range keys {
		if !strings.HasPrefix(key, prefix) {
			continue
		}
		r := s.results.decoded[key]
		if r == nil {
			r = s.games.decoded[key]
		}
		if r == nil {
			value, _ := s.backend.Get(key)
			// Other keys are settings, unless a later version added a kind of record.
			if r = s.latest.read(key, value); !r.newer && !s.latest.holds(key) {
				continue
			}
		}
		if r.record == nil {
			found = append(found, Unreadable{key, r.value, r.newer})
		}
	}
	sort.Slice(found, func(i, j int) bool { return found[i].Key < found[j].Key })
	return found
}
