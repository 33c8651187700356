// Package legacy keeps settings, games and results in the browser's storage.
// docs/saved-data.md has the format.
//
// Tabs share the storage and cannot lock it, so every record has a key of its
// own and is merged with what is there at the moment of writing.
package legacy

import "strings"

// A Backend is a store of strings that other tabs and other apps write to as well.
type Backend interface {
	Get(key string) (string, bool)
	Set(key, value string) error
	Remove(key string)
	Keys() []string
}

const (
	prefix   = "magicboard:"
	probeKey = prefix + "probe"
)

// A Store is one tab's view of the saved data. What it cannot write it keeps in
// memory, reads from there, and tries again after each later write.
type Store struct {
	backend Backend
	refused bool // the last write failed

	unsavedSettings        map[string]string
	results, games, latest *shelf

	saves     int  // calls of SaveGame
	squeezed  bool // old games have been pruned to make room
	dailyDays days // nil until Streak needs it
}

// Open reads nothing. It only finds out whether b takes a write.
func Open(b Backend) *Store {
	s := &Store{
		backend:         b,
		unsavedSettings: map[string]string{},
		results:         newShelf(b, "result:", (*fields).result),
		games:           newShelf(b, "game:", (*fields).game),
		latest:          newShelf(b, "latest", (*fields).latest),
	}
	s.refused = b.Set(probeKey, "1") != nil
	b.Remove(probeKey)
	return s
}

// Saving reports whether everything given to the store has been written.
func (s *Store) Saving() bool { return !s.refused }

// Setting returns a setting, or "".
func (s *Store) Setting(name string) string {
	value, ok := s.unsavedSettings[name]
	if !ok {
		value, _ = s.backend.Get(prefix + name)
	}
	return value
}

// SetSetting stores a setting as plain text, which scripts can read too.
func (s *Store) SetSetting(name, value string) {
	s.unsavedSettings[name] = value
	s.flush()
}

// Changed takes note that another tab changed a key, or every key for "". It
// reports whether that may change what [Store.Survey] returns.
func (s *Store) Changed(key string) bool {
	if key == "" || s.results.holds(key) {
		s.noteResult(key)
	}
	// The other tab may have made room.
	if len(s.unsavedSettings)+len(s.results.unsaved)+len(s.games.unsaved)+len(s.latest.unsaved) > 0 {
		s.flush()
	}
	return key == "" || strings.HasPrefix(key, prefix) && key != probeKey
}

// flush writes what is waiting, the most precious first.
func (s *Store) flush() {
	results, games := s.results.flush(), s.games.flush()
	latest, settings := s.latest.flush(), s.flushSettings()
	s.refused = !(results && games && latest && settings)
}

func (s *Store) flushSettings() bool {
	for name, value := range s.unsavedSettings {
		if s.backend.Set(prefix+name, value) == nil {
			delete(s.unsavedSettings, name)
		}
	}
	return len(s.unsavedSettings) == 0
}
