// Package store keeps attempts, lessons and settings in the browser's storage.
// docs/saved-data.md has the format.
//
// Tabs share the storage and cannot lock it. So each attempt has a key of its
// own and is merged with what is there at the moment of writing, and there is
// no index that could fall behind.
package store

import (
	"slices"
	"strings"
)

const (
	prefix       = "magicboard:"
	attemptKeys  = prefix + "attempt:"
	lessonKeys   = prefix + "lesson:"
	lastKey      = prefix + "last"
	probeKey     = prefix + "probe"
	v1ResultKeys = prefix + "result:"
	v1GameKeys   = prefix + "game:"
	v1LatestKey  = prefix + "latest"
)

// A Store is one tab's view of the saved data. What it cannot write it keeps in
// memory, reads from there, and tries again after each later write.
type Store struct {
	backend Backend
	refused bool // the last write failed

	unsaved     map[string]entry  // attempts, by id
	unsavedText map[string]string // all else, by key
	decoded     map[string]*decoded
}

// Open reads nothing. It only finds out whether b takes a write.
func Open(b Backend) *Store {
	s := &Store{backend: b, unsaved: map[string]entry{}, unsavedText: map[string]string{}, decoded: map[string]*decoded{}}
	s.refused = b.Set(probeKey, "1") != nil
	b.Remove(probeKey)
	return s
}

// Saving reports whether everything given to the store has been written.
func (s *Store) Saving() bool { return !s.refused }

// Setting returns a setting, or "".
func (s *Store) Setting(name string) string {
	value, _ := s.get(prefix + name)
	return value
}

// SetSetting stores a setting as plain text, which scripts can read too.
func (s *Store) SetSetting(name, value string) {
	s.unsavedText[prefix+name] = value
	s.flush()
}

// LessonDone reports whether any tab has finished a lesson.
func (s *Store) LessonDone(name string) bool {
	_, done := s.get(lessonKeys + name)
	return done
}

// FinishLesson marks a lesson as done, for good.
func (s *Store) FinishLesson(name string) {
	if !s.LessonDone(name) {
		s.unsavedText[lessonKeys+name] = "done"
		s.flush()
	}
}

// Lessons returns the names of those that are done, sorted.
func (s *Store) Lessons() (names []string) {
	for _, key := range append(s.backend.KeysFrom(lessonKeys), memory(s.unsavedText).KeysFrom(lessonKeys)...) {
		names = append(names, strings.TrimPrefix(key, lessonKeys))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Changed takes note that another tab changed a key, or every key for "". It
// reports whether the key is one of the store's.
func (s *Store) Changed(key string) bool {
	if key == probeKey {
		return false
	}
	// The other tab may have made room.
	if len(s.unsaved)+len(s.unsavedText) > 0 {
		s.flush()
	}
	return key == "" || strings.HasPrefix(key, prefix)
}

func (s *Store) get(key string) (string, bool) {
	if value, ok := s.unsavedText[key]; ok {
		return value, true
	}
	return s.backend.Get(key)
}

// flush writes what is waiting. It gives up on attempts after a few refusals,
// so that a long backlog does not slow every move.
func (s *Store) flush() {
	refusals := 0
	for id := range s.unsaved {
		if !s.write(id) {
			if refusals++; refusals == 3 {
				break
			}
		}
	}
	for key, value := range s.unsavedText {
		if s.backend.Set(key, value) == nil {
			delete(s.unsavedText, key)
		}
	}
	s.refused = len(s.unsaved)+len(s.unsavedText) > 0
}

// write moves an unsaved attempt to storage, and reports whether it could.
func (s *Store) write(id string) bool {
	key, stored := s.locate(attemptKeys + id)
	e := s.unsaved[id].over(stored.entry)
	if e != stored.entry {
		value := e.encode()
		if s.backend.Set(key, value) != nil {
			return false
		}
		s.decoded[key] = &decoded{value: value, entry: e}
	}
	delete(s.unsaved, id)
	return true
}
