package store

// Version 1 kept a result for each win and a game for each puzzle. They are read
// in place as attempts and never changed: that needs no room, and a tab that
// still runs that version goes on adding to them.

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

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

// A v1Game is where the play of a puzzle stood.
type v1Game struct {
	attempt.Saved
	won     bool // its moves are those of a result
	watched bool // it is somebody's whole line, opened from a link
}

// The ids are the same wherever a record is read, and say under which key it is.
const (
	v1ResultIDs = "v1-"  // then the time, a hyphen and a digest of the puzzle
	v1GameIDs   = "v1g-" // then digests of the puzzle and of the moves, so that an old tab's moves replace none made here
)

func digest(text string) string {
	hash := fnv.New32a()
	hash.Write([]byte(text))
	return strconv.FormatUint(uint64(hash.Sum32()), 36)
}

func millis(t time.Time) string { return strconv.FormatInt(t.UnixMilli(), 10) }

func v1ResultKey(r attempt.Saved) string { return v1ResultKeys + millis(r.Time) + ":" + r.Puzzle }

func (d *decoded) readVersion1(key string) (fault *Error) {
	var j v1JSON
	switch {
	case unmarshal(d.value, &j) != nil || j.Version != 1:
	case key == v1LatestKey && len(j.Puzzles) > 0:
		for _, puzzle := range j.Puzzles {
			d.pages = append(d.pages, pointer{Page: attempt.Saved{Puzzle: puzzle}.Page(), ID: puzzle})
		}
		return nil
	case key == v1GameKeys+j.Puzzle:
		d.v1, fault = j.game()
		return fault
	default:
		if d.Saved, fault = j.result(); key == v1ResultKey(d.Saved) {
			return fault
		}
	}
	return errMisplaced
}

func (j v1JSON) saved() (a attempt.Saved, fault *Error) {
	if !isGameLink(j.Puzzle) {
		return a, badField("puzzle", j.Puzzle)
	}
	a.Puzzle, a.Origin = j.Puzzle, attempt.FromVersion1
	a.Time, fault = readTime(j.Time)
	return a, fault
}

func (j v1JSON) result() (attempt.Saved, *Error) {
	r, fault := j.saved()
	switch {
	case fault != nil:
	case !slices.Contains(game.LevelNames[:], j.Level):
		fault = badField("level", j.Level)
	case j.Par < 0:
		fault = badNumber("par", j.Par)
	case j.Moves < max(j.Par, 1):
		fault = badNumber("moves", j.Moves)
	default:
		r.Daily, fault = readDate(j.Daily)
	}
	r.ID = v1ResultIDs + millis(r.Time) + "-" + digest(r.Puzzle)
	r.Level, r.Par, r.Step, r.Helped = j.Level, j.Par, j.Moves, j.Helped
	switch {
	case j.Replayed:
		r.Outcome = attempt.Replay
	case j.Helped:
		r.Outcome = attempt.Helped
	default:
		r.Outcome = attempt.Own
	}
	return r, fault
}

func (j v1JSON) game() (*v1Game, *Error) {
	a, fault := j.saved()
	if fault != nil {
		return nil, fault
	}
	played, fault := readLink("link", cmp.Or(j.Link, j.Puzzle))
	if fault != nil {
		return nil, fault
	}
	if link.PuzzleFragment(played.Puzzle) != j.Puzzle {
		return nil, badField("link", j.Link)
	}
	g := &v1Game{won: j.Finished, watched: j.Replayed && !j.InProgress}
	switch {
	case !g.won:
		a.Daily = dailyAround(a)
	case played.Won():
		played = played.Made()
	default:
		played = game.New(played.Puzzle)
	}
	a.Moves, a.Step, a.Helped = link.Word(played.Rules, played.Line()), played.Step(), j.Helped || j.Replayed
	a.ID = v1GameIDs + digest(a.Puzzle) + "-" + digest(a.Moves)
	if j.Replayed {
		a.Authors = strings.Repeat(string(attempt.Link), len(played.Line()))
	}
	g.Saved = a
	return g, nil
}

// readLink plays a link through.
func readLink(field, fragment string) (game.Game, *Error) {
	g, err := link.ReadGame(fragment)
	switch {
	case !strings.HasPrefix(fragment, "#"), err == link.ErrNoGame:
		return g, badField(field, fragment)
	case err != nil:
		return g, &Error{Kind: BadLink, Field: field, Cause: err}
	}
	return g, nil
}

// dailyAround returns the date of which a game is the daily puzzle, or 0. It
// looks a day to each side, as version 1 did.
func dailyAround(a attempt.Saved) game.Date {
	played := game.DateOf(a.Time)
	for _, date := range [...]game.Date{played, played - 1, played + 1} {
		if dailyLink(dailyOf{date, a.Page()}) == a.Puzzle {
			return date
		}
	}
	return 0
}

// dailyLinks saves dealing a daily puzzle again for each game of its day.
var dailyLinks = map[dailyOf]string{}

func dailyLink(of dailyOf) string {
	if dailyLinks[of] == "" {
		var rules game.Rules = game.Classic()
		if of.page == link.Relabel {
			rules = game.Relabel{}
		}
		dailyLinks[of] = link.PuzzleFragment(game.Daily(rules, of.date))
	}
	return dailyLinks[of]
}

// unfinished returns the attempt that the game is, if it is one.
func (g v1Game) unfinished() entry {
	if g.won || g.watched {
		return entry{}
	}
	return entry{Saved: g.Saved}
}

// gave reports whether r is the game's result. Version 1 wrote the two at once.
func (g v1Game) gave(r attempt.Saved) bool {
	return g.won && g.Puzzle == r.Puzzle && g.Step == r.Step && g.Time.Sub(r.Time).Abs() < time.Minute
}

// join gives a result its moves, if they are the game's.
func (g v1Game) join(r attempt.Saved) attempt.Saved {
	if g.gave(r) {
		r.Moves, r.Revision = g.Moves, 1 // above a copy that lacks them
		if r.Outcome == attempt.Replay {
			r.Authors = strings.Repeat(string(attempt.Link), r.Step)
		}
	}
	return r
}

// v1Records are results and games that are yet to be joined.
type v1Records struct {
	results []*attempt.Saved
	games   []*v1Game
}

// addTo adds the attempts that they are.
func (v v1Records) addTo(c collection, pause func()) {
	won := map[string][]*v1Game{}
	for _, g := range v.games {
		pause()
		c.add(g.unfinished())
		won[g.Puzzle] = append(won[g.Puzzle], g)
	}
	for _, result := range v.results {
		pause()
		r := *result
		for _, g := range won[r.Puzzle] {
			r = g.join(r)
		}
		c.add(entry{Saved: r})
	}
}
