package store

// Version 1 kept a result for each win and a game for each puzzle. This file turns
// them into attempts, at start-up and on import, and nothing else knows of them.
//
// An attempt's id is made from its record, and the records are left as they are.
// So a conversion that is cut short, or finds no room, is simply made again at the
// next start. Only when all of it is written does convertedKey say so.

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

const (
	v1ResultKeys = prefix + "result:" // then the time in Unix milliseconds, a colon and the puzzle
	v1GameKeys   = prefix + "game:"   // then the puzzle
	v1LatestKey  = prefix + "latest"
	convertedKey = prefix + "converted"
)

// v1Origin stands in for the origin, which version 1 did not record.
const v1Origin attempt.Origin = "version1"

// roomForPlay is how many characters a conversion leaves free, so that its copies
// do not fill the storage that new games need.
const roomForPlay = 100_000

// isOriginal reports whether a key is version 1's, or is about its conversion.
func isOriginal(key string) bool {
	key = withoutSpare(key)
	return strings.HasPrefix(key, v1ResultKeys) || strings.HasPrefix(key, v1GameKeys) || key == v1LatestKey || key == convertedKey
}

// A conversion is what came of converting storage.
type conversion struct {
	Version    int      `json:"version"`
	Unreadable []string `json:"unreadable,omitempty"` // keys
}

// convertVersion1 keeps in memory whatever it has no room to write.
func (s *Store) convertVersion1() {
	value, _ := s.backend.Get(convertedKey)
	if unmarshal(value, &s.conversion) == nil {
		return
	}
	old := s.readVersion1("")
	if len(old.results)+len(old.games)+len(old.unreadable) == 0 {
		return
	}
	s.conversion = conversion{Version: Version, Unreadable: old.unreadable}
	lastBefore, _ := s.Last("")

	hasRoom := s.backend.Set(probeKey, strings.Repeat("0", roomForPlay)) == nil
	converted := old.attempts(noPause)
	for _, a := range converted {
		s.hold(s.current(a.ID).over(entry{Saved: a.Saved}))
		hasRoom = hasRoom && s.write(a.ID)
		if !hasRoom {
			s.hasOriginal[a.ID] = true
		}
	}
	s.backend.Remove(probeKey)

	for _, puzzle := range slices.Backward(old.latest) {
		at := slices.IndexFunc(converted, func(a v1Attempt) bool { return a.Puzzle == puzzle && a.gameKey != "" })
		if at >= 0 && converted[at].Time.After(lastBefore.Time) {
			s.makeLast(converted[at].Saved)
		}
	}
	s.flush()
	if hasRoom && s.Saving() {
		_ = s.backend.Set(convertedKey, marshal(s.conversion)) // without it, the next start converts again
	}
}

// unconvertedKeys returns those whose values were damaged.
func (s *Store) unconvertedKeys() map[string]bool {
	keys := map[string]bool{}
	for _, key := range s.conversion.Unreadable {
		keys[key] = true
	}
	return keys
}

// removeOriginals removes the records that an attempt was converted from, if it was.
func (s *Store) removeOriginals(deleted attempt.Saved) {
	if deleted.Origin != v1Origin {
		return
	}
	for _, a := range s.readVersion1(quoted(deleted.Puzzle)).attempts(noPause) {
		if a.ID != deleted.ID {
			continue
		}
		for _, key := range []string{a.resultKey, a.gameKey} {
			if key != "" {
				s.remove(key)
			}
		}
	}
}

// readVersion1 reads the stored records that contain mention.
func (s *Store) readVersion1(mention string) (old v1Records) {
	read := func(prefix string, add func(key string, j v1JSON) *Error) {
		values := s.backend.Find(prefix, mention)
		for _, key := range slices.Sorted(maps.Keys(values)) {
			var j v1JSON
			if unmarshal(values[key], &j) != nil || j.Version != 1 || add(key, j) != nil {
				old.unreadable = append(old.unreadable, key)
			}
		}
	}
	read(v1ResultKeys, old.addResult)
	read(v1GameKeys, old.addGame)
	read(v1LatestKey, old.addLatest)
	return old
}

// addVersion1 converts the lists of a file.
func (r fileReader) addVersion1(file fileJSON) {
	var old v1Records
	reader := func(add func(key string, j v1JSON) *Error) func(record string) *Error {
		return func(record string) *Error {
			var j v1JSON
			fault := readRecord(record, &j, &j.Version)
			if fault != nil {
				return fault
			}
			j.Puzzle, fault = respell(j.Puzzle)
			if fault != nil {
				return fault
			}
			return add("", j)
		}
	}
	r.list("results", file.Results, reader(old.addResult))
	r.list("games", file.Games, reader(old.addGame))
	for _, a := range old.attempts(r.pause) {
		r.attempts = append(r.attempts, &a.Saved)
	}
}

// v1JSON is a result, a game or the latest puzzles.
type v1JSON struct {
	Version    int      `json:"version"`
	Puzzle     string   `json:"puzzle"`
	Link       string   `json:"link"`
	Time       string   `json:"time"`
	Level      string   `json:"level"`
	Par        int      `json:"par"`
	Moves      int      `json:"moves"`
	Daily      string   `json:"daily"`
	Helped     bool     `json:"helped"`
	Replayed   bool     `json:"replayed"`
	Finished   bool     `json:"finished"`
	InProgress bool     `json:"inProgress"`
	Puzzles    []string `json:"puzzles"`
}

// v1Records are results and games that are yet to be joined.
type v1Records struct {
	results    []v1Attempt
	games      []v1Attempt // not yet won
	wonGames   []v1Attempt // each holds the moves of one of the results
	latest     []string    // puzzles, the more recent first
	unreadable []string    // keys
}

// A v1Attempt is an attempt and the keys that it was made from.
type v1Attempt struct {
	attempt.Saved
	resultKey, gameKey string
}

// attempts joins the records. The games come first, as they matter most if room is short.
func (v v1Records) attempts(pause func()) []v1Attempt {
	won := map[string][]v1Attempt{}
	for _, g := range v.wonGames {
		won[g.Puzzle] = append(won[g.Puzzle], g)
	}
	all := slices.Clone(v.games)
	for _, result := range v.results {
		pause()
		for _, g := range won[result.Puzzle] {
			result = result.withMovesOf(g)
		}
		all = append(all, result)
	}
	return all
}

// withMovesOf gives a result the moves of a won game, if that is the same win.
// Version 1 wrote the two at once.
func (result v1Attempt) withMovesOf(g v1Attempt) v1Attempt {
	if g.Step != result.Step || g.Time.Sub(result.Time).Abs() >= time.Minute {
		return result
	}
	result.gameKey = g.gameKey
	result.Moves = g.Moves
	result.Revision = 1 // above a copy that lacks them
	if result.Outcome == attempt.Replay {
		result.Authors = strings.Repeat(string(attempt.Link), result.Step)
	}
	return result
}

// saved converts what a result and a game both have.
func (j v1JSON) saved() (a attempt.Saved, fault *Error) {
	if !isGameLink(j.Puzzle) {
		return a, badField("puzzle", j.Puzzle)
	}
	a.Puzzle = j.Puzzle
	a.Origin = v1Origin
	a.Time, fault = readTime(j.Time)
	return a, fault
}

func (v *v1Records) addResult(key string, j v1JSON) *Error {
	r, fault := j.saved()
	switch {
	case fault != nil:
		return fault
	case !slices.Contains(game.LevelNames[:], j.Level):
		return badField("level", j.Level)
	case j.Par < 0:
		return badNumber("par", j.Par)
	case j.Moves < max(j.Par, 1):
		return badNumber("moves", j.Moves)
	}
	r.Daily, fault = readDate(j.Daily)
	if fault != nil {
		return fault
	}
	r.ID = "v1-" + millis(r.Time) + "-" + digest(r.Puzzle)
	r.Level = j.Level
	r.Par = j.Par
	r.Step = j.Moves
	r.Helped = j.Helped
	switch {
	case j.Replayed:
		r.Outcome = attempt.Replay
	case j.Helped:
		r.Outcome = attempt.Helped
	default:
		r.Outcome = attempt.Own
	}
	v.results = append(v.results, v1Attempt{Saved: r, resultKey: key})
	return nil
}

func (v *v1Records) addGame(key string, j v1JSON) *Error {
	a, fault := j.saved()
	if fault != nil {
		return fault
	}
	played, fault := readLink("link", cmp.Or(j.Link, j.Puzzle))
	if fault != nil {
		return fault
	}
	if link.PuzzleFragment(played.Puzzle) != j.Puzzle {
		return badField("link", j.Link)
	}
	a.Step = played.Step()
	onlyWatched := j.Replayed && !j.InProgress
	switch {
	case j.Finished && played.Won():
		a.Moves = played.Made().Word()
		v.wonGames = append(v.wonGames, v1Attempt{Saved: a, gameKey: key})
	case !j.Finished && !onlyWatched:
		a.Moves = played.Word()
		a.ID = "v1g-" + digest(a.Puzzle) + "-" + digest(a.Moves)
		a.Daily = dailyAround(played.Puzzle, game.DateOf(a.Time))
		a.Helped = j.Helped || j.Replayed
		if j.Replayed {
			a.Authors = strings.Repeat(string(attempt.Link), len(played.Line()))
		}
		v.games = append(v.games, v1Attempt{Saved: a, gameKey: key})
	}
	return nil
}

func (v *v1Records) addLatest(_ string, j v1JSON) *Error {
	if len(j.Puzzles) == 0 {
		return badField("puzzles", "")
	}
	v.latest = j.Puzzles
	return nil
}

// dailyAround returns the date of which p is the daily puzzle, or 0. It looks a
// day to each side of when it was played, as version 1 did.
func dailyAround(p game.Puzzle, played game.Date) game.Date {
	for _, date := range [...]game.Date{played, played - 1, played + 1} {
		if p.Same(p.Rules.Kind().Daily(date)) {
			return date
		}
	}
	return 0
}
