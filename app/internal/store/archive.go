package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"magicboard/app/internal/play/attempt"
)

var _ attempt.Archive = (*Store)(nil)

// Attempt implements [attempt.Archive].
func (s *Store) Attempt(id string) (attempt.Saved, bool) {
	e := s.current(id)
	return e.Saved, e.ID != ""
}

// current returns the better of an attempt's stored and unsaved copies.
func (s *Store) current(id string) entry {
	_, stored := s.locate(attemptKeys + id)
	return s.unsaved[id].over(stored.entry)
}

// Unfinished implements [attempt.Archive].
func (s *Store) Unfinished(puzzle string) []attempt.Saved {
	values := s.backend.Find(attemptKeys, quoted(puzzle))
	maps.DeleteFunc(values, func(_, value string) bool { return textField(value, "outcome") != "" })
	wanted := func(a attempt.Saved) bool { return a.Puzzle == puzzle && !a.Finished() }
	return copies(s.query(values, wanted, noPause))
}

// PlayedBefore implements [attempt.Archive].
func (s *Store) PlayedBefore(puzzle, id string) bool {
	played := func(e entry) bool { return e.Puzzle == puzzle && e.ID != id && !e.Blank() }
	for _, e := range s.unsaved {
		if played(e) {
			return true
		}
	}
	for key, value := range s.backend.Find(attemptKeys, quoted(puzzle)) {
		if played(s.decode(key, value).entry) {
			return true
		}
	}
	return false
}

// Recent implements [attempt.Archive].
func (s *Store) Recent(n int) []attempt.Saved {
	// The times can be had from the text, so that only the latest results are decoded.
	type timed struct{ key, value, time string }
	var results []timed
	for key, value := range s.backend.Find(attemptKeys, quoted("outcome")) {
		results = append(results, timed{key, value, textField(value, "time")})
	}
	slices.SortFunc(results, func(a, b timed) int { return strings.Compare(b.time, a.time) })

	latest := map[string]string{}
	found := collection{}
	for _, result := range results {
		if len(found) >= n {
			break
		}
		latest[result.key] = result.value
		// An unsaved copy may have another time, and query brings those anyway.
		e := s.decode(result.key, result.value).entry
		if _, unsaved := s.unsaved[e.ID]; !unsaved {
			found.add(e)
		}
	}
	all := s.query(latest, attempt.Saved.Finished, noPause)
	return copies(all[:min(n, len(all))])
}

// query returns, the latest first, the attempts that are wanted among some
// stored values and those that are not yet stored.
func (s *Store) query(values map[string]string, wanted func(attempt.Saved) bool, pause func()) []*attempt.Saved {
	c := collection{}
	for id, e := range s.unsaved {
		if wanted(e.Saved) {
			c.add(s.current(id))
		}
	}
	for key, value := range values {
		pause()
		stored := s.decode(key, value).entry
		c.add(s.unsaved[stored.ID].over(stored))
	}
	return slices.DeleteFunc(c.latestFirst(pause), func(a *attempt.Saved) bool { return !wanted(*a) })
}

func noPause() {}

func quoted(text string) string { return `"` + text + `"` }

// textField returns a field of a stored value without decoding it, or "".
func textField(value, name string) string {
	_, rest, _ := strings.Cut(value, quoted(name)+":")
	text, _, _ := strings.Cut(strings.TrimLeft(rest, ` "`), `"`)
	return text
}

func copies(all []*attempt.Saved) (saved []attempt.Saved) {
	for _, a := range all {
		saved = append(saved, *a)
	}
	return saved
}

// A collection gathers attempts by id, and keeps the best copy of each.
type collection map[string]*entry

// add keeps the copy that came first in a tie.
func (c collection) add(e entry) {
	if have := c[e.ID]; have != nil {
		*have = have.over(e)
	} else if e.ID != "" {
		c[e.ID] = &e
	}
}

func (c collection) latestFirst(pause func()) []*attempt.Saved {
	all := make([]*attempt.Saved, 0, len(c))
	for _, e := range c {
		all = append(all, &e.Saved)
	}
	const comparisonsPerPause = 1024
	compared := 0
	slices.SortFunc(all, func(a, b *attempt.Saved) int {
		compared++
		if compared%comparisonsPerPause == 0 {
			pause()
		}
		return cmp.Or(b.Time.Compare(a.Time), strings.Compare(b.ID, a.ID))
	})
	return all
}
