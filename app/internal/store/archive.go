package store

import (
	"cmp"
	"maps"
	"sort"
	"strings"

	"magicboard/app/internal/attempt"
)

var _ attempt.Archive = (*Store)(nil)

// current returns what version 2 has of an attempt.
func (s *Store) current(id string) entry {
	_, stored := s.locate(attemptKeys + id)
	return s.unsaved[id].over(stored.entry)
}

// attemptAt returns the attempt that a stored value is, in either version, or none.
func (s *Store) attemptAt(key, value string) entry {
	switch d := s.decode(key, value); {
	case d.v1.ID != "":
		return d.v1.unfinished()
	case d.ID != "" && strings.HasPrefix(key, v1ResultKeys):
		return entry{Saved: s.v1Game(d.Puzzle).join(d.Saved)}
	default:
		return d.entry
	}
}

// A collection gathers attempts by id, and keeps the best copy of each.
type collection map[string]entry

func (c collection) add(e entry) {
	if e.ID != "" {
		c[e.ID] = c[e.ID].over(e)
	}
}

// collect adds the attempt under a key. One of version 1 may have been played on since.
func (s *Store) collect(c collection, key, value string) {
	e := s.attemptAt(key, value)
	if e.ID != "" && !strings.HasPrefix(key, attemptKeys) {
		e = s.current(e.ID).over(e)
	}
	c.add(e)
}

// query returns, the latest first, the attempts that are wanted among some
// stored values and those that are not yet stored.
func (s *Store) query(values map[string]string, wanted func(attempt.Saved) bool) (all []attempt.Saved) {
	c := collection{}
	for key, value := range values {
		s.collect(c, key, value)
	}
	for id, e := range s.unsaved {
		if _, found := c[id]; found || wanted(e.Saved) {
			c[id] = s.current(id).over(c[id])
		}
	}
	for _, e := range c {
		if wanted(e.Saved) {
			all = append(all, e.Saved)
		}
	}
	sortLatestFirst(all)
	return all
}

func sortLatestFirst(all []attempt.Saved) {
	// Each use of slices.SortFunc would add a whole sort to the wasm.
	sort.Slice(all, func(i, j int) bool { return isLater(&all[i], &all[j]) })
}

func isLater(a, b *attempt.Saved) bool {
	return cmp.Or(a.Time.Compare(b.Time), strings.Compare(a.ID, b.ID)) > 0
}

// Attempt implements [attempt.Archive].
func (s *Store) Attempt(id string) (attempt.Saved, bool) {
	e := s.current(id)
	if e.ID == "" {
		for _, key := range s.v1Keys(id) {
			value, _ := s.backend.Get(key)
			if old := s.attemptAt(key, value); old.ID == id {
				e = old
			}
		}
	}
	return e.Saved, e.ID != ""
}

// Unfinished implements [attempt.Archive].
func (s *Store) Unfinished(puzzle string) []attempt.Saved {
	values := s.backend.Find(attemptKeys, `"`+puzzle+`"`)
	key, old := s.locate(v1GameKeys + puzzle)
	if old.v1.ID != "" {
		values[key] = old.value
	}
	return s.query(values, func(a attempt.Saved) bool { return a.Puzzle == puzzle && !a.Finished() })
}

// Recent implements [attempt.Archive].
func (s *Store) Recent(n int) []attempt.Saved {
	// The times can be had from the text, so that only the latest results are decoded.
	values := s.backend.Find(attemptKeys, `"outcome"`)
	maps.Copy(values, s.backend.Find(v1ResultKeys, ""))
	times := make(map[string]string, len(values))
	for key, value := range values {
		times[key] = textField(value, "time")
	}
	c := collection{}
	latest := map[string]string{}
	for len(c) < n && len(times) > 0 {
		var key string
		for other, time := range times {
			if key == "" || time > times[key] {
				key = other
			}
		}
		delete(times, key)
		s.collect(c, key, values[key])
		latest[key] = values[key]
	}
	all := s.query(latest, attempt.Saved.Finished)
	return all[:min(n, len(all))]
}

// textField returns a field of a stored value without decoding it, or "".
func textField(value, name string) string {
	_, rest, _ := strings.Cut(value, `"`+name+`":`)
	text, _, _ := strings.Cut(strings.TrimLeft(rest, ` "`), `"`)
	return text
}
