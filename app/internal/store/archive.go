package store

import (
	"maps"
	"slices"
	"strings"

	"magicboard/app/internal/play/attempt"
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
	case d.v1 != nil:
		return d.v1.unfinished()
	case d.ID != "" && strings.HasPrefix(key, v1ResultKeys):
		return entry{Saved: s.v1Game(d.Puzzle).join(d.Saved)}
	default:
		return d.entry
	}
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
		e := s.attemptAt(key, value)
		if strings.HasPrefix(key, attemptKeys) {
			c.add(s.unsaved[e.ID].over(e))
		} else if e.ID != "" {
			c.add(s.current(e.ID).over(e)) // it may have been played on since
		}
	}
	return slices.DeleteFunc(c.latestFirst(pause), func(a *attempt.Saved) bool { return !wanted(*a) })
}

func noPause() {}

func copies(all []*attempt.Saved) (saved []attempt.Saved) {
	for _, a := range all {
		saved = append(saved, *a)
	}
	return saved
}

// Attempt implements [attempt.Archive].
func (s *Store) Attempt(id string) (attempt.Saved, bool) {
	e := s.current(id)
	if e.ID != "" {
		e = e.over(s.v1Original(e.Saved))
		return e.Saved, true
	}
	for _, key := range s.v1Keys(id) {
		value, _ := s.backend.Get(key)
		if old := s.attemptAt(key, value); old.ID == id {
			return old.Saved, true
		}
	}
	return attempt.Saved{}, false
}

// Unfinished implements [attempt.Archive].
func (s *Store) Unfinished(puzzle string) []attempt.Saved {
	values := s.backend.Find(attemptKeys, `"`+puzzle+`"`)
	maps.DeleteFunc(values, func(_, value string) bool { return textField(value, "outcome") != "" })
	s.addV1Game(values, puzzle)
	return copies(s.query(values, func(a attempt.Saved) bool { return a.Puzzle == puzzle && !a.Finished() }, noPause))
}

// Recent implements [attempt.Archive].
func (s *Store) Recent(n int) []attempt.Saved {
	// The times can be had from the text, so that only the latest results are decoded.
	values := s.backend.Find(attemptKeys, `"outcome"`)
	maps.Copy(values, s.backend.Find(v1ResultKeys, ""))
	type timed struct{ key, time string }
	left := make([]timed, 0, len(values))
	for key, value := range values {
		left = append(left, timed{key, textField(value, "time")})
	}
	latest, found := map[string]string{}, collection{}
	for len(found) < n && len(left) > 0 {
		next := slices.MaxFunc(left, func(a, b timed) int { return strings.Compare(a.time, b.time) })
		left = slices.DeleteFunc(left, func(t timed) bool { return t.key == next.key })
		latest[next.key] = values[next.key]
		// An unsaved copy may have another time, and query brings those anyway.
		if e := s.attemptAt(next.key, values[next.key]); s.unsaved[e.ID].ID == "" {
			found.add(e)
		}
	}
	all := s.query(latest, attempt.Saved.Finished, noPause)
	return copies(all[:min(n, len(all))])
}

// textField returns a field of a stored value without decoding it, or "".
func textField(value, name string) string {
	_, rest, _ := strings.Cut(value, `"`+name+`":`)
	text, _, _ := strings.Cut(strings.TrimLeft(rest, ` "`), `"`)
	return text
}
