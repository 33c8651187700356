// Package store keeps attempts, Learn's progress and settings in the browser's
// storage. docs/saved-data.md has the format.
//
// Tabs share the storage and cannot lock it. So each attempt has a key of its
// own and is merged with what is there at the moment of writing, and there is
// no index that could fall behind. A move touches a few keys, however much is
// saved. A question searches the stored text and decodes only its answers,
// because JSON is slow in wasm.
package store

import "strings"

// Any other key under the prefix is a setting.
const (
	prefix       = "magicboard:"
	attemptKeys  = prefix + "attempt:"
	lessonKeys   = prefix + "lesson:"
	placeKeys    = prefix + "place:"
	practiceKeys = prefix + "practice:"
	lastKey      = prefix + "last"
	deletedKey   = prefix + "deleted"
	probeKey     = prefix + "probe"
)

// A Store is one tab's view of the saved data. What it cannot write it keeps in
// memory, reads from there, and tries again after each later write.
type Store struct {
	backend Backend
	refused bool // the last write failed

	unsaved     map[string]entry  // attempts, by id
	unsavedText map[string]string // all else, by key
	// hasOriginal marks the unsaved attempts that an older format still holds,
	// so that nothing is lost if they are never written.
	hasOriginal map[string]bool

	decoded    map[string]*decoded
	deletions  deletions // as this tab last saw them
	conversion conversion
}

// Open finds out whether b takes a write, and converts what an older format left there.
func Open(b Backend) *Store {
	s := &Store{
		backend:     b,
		unsaved:     map[string]entry{},
		unsavedText: map[string]string{},
		hasOriginal: map[string]bool{},
		decoded:     map[string]*decoded{},
	}
	s.deletions = s.storedDeletions()
	s.convertVersion1()
	if b.Set(probeKey, "1") != nil {
		s.refused = true
	}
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
func (s *Store) SetSetting(name, value string) { s.put(prefix+name, value) }

// Changed takes note that another tab changed a key, or every key for "". It
// reports whether the key is one of the store's.
func (s *Store) Changed(key string) bool {
	if key == probeKey {
		return false
	}
	ours := strings.HasPrefix(key, prefix)
	if s.waiting() == 0 {
		return ours || key == ""
	}
	// The other tab may have made room. But if it is deleting, wait until it has said what.
	_, present := s.backend.Get(key)
	if present || !ours {
		s.followDeletions()
		s.flush()
	}
	return ours || key == ""
}

func (s *Store) get(key string) (string, bool) {
	if value, ok := s.unsavedText[key]; ok {
		return value, true
	}
	return s.backend.Get(key)
}

func (s *Store) put(key, value string) {
	s.followDeletions()
	s.unsavedText[key] = value
	s.flush()
}

func (s *Store) remove(key string) {
	delete(s.unsavedText, key)
	delete(s.decoded, key)
	s.backend.Remove(key)
}

// keysFrom is [Backend.KeysFrom], with the keys of unsaved text too.
func (s *Store) keysFrom(prefix string) []string {
	keys := s.backend.KeysFrom(prefix)
	for _, key := range memory(s.unsavedText).KeysFrom(prefix) {
		if _, stored := s.backend.Get(key); !stored {
			keys = append(keys, key)
		}
	}
	return keys
}

// waiting counts what would be lost if the tab were closed.
func (s *Store) waiting() int { return len(s.unsaved) - len(s.hasOriginal) + len(s.unsavedText) }

// mostRefusals ends a flush, so that a long backlog does not slow every move.
const mostRefusals = 3

// flush writes what is waiting. The small records go first.
func (s *Store) flush() {
	for key, value := range s.unsavedText {
		if s.backend.Set(key, value) == nil {
			delete(s.unsavedText, key)
		}
	}
	refusals := 0
	for id := range s.unsaved {
		if refusals == mostRefusals || s.waiting() == 0 {
			break
		}
		if !s.hasOriginal[id] && !s.write(id) {
			refusals++
		}
	}
	s.refused = s.waiting() > 0
}

// hold keeps an attempt in memory until it is written.
func (s *Store) hold(e entry) {
	s.unsaved[e.ID] = e
	delete(s.hasOriginal, e.ID)
}

// release drops an attempt from memory.
func (s *Store) release(id string) {
	delete(s.unsaved, id)
	delete(s.hasOriginal, id)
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
	s.release(id)
	return true
}
