package store

import "strings"

// A record is one saved value.
type record[R any] interface {
	// id tells it from the others of its kind, and ends its key.
	id() string
	// over returns what to keep when a record with the same id is stored already.
	over(stored R) R
	encode() string
}

// A shelf holds the records of one kind. It never changes a value that it cannot
// read: a record whose key is so taken goes under that key with sidestep added.
type shelf[R record[R]] struct {
	backend Backend
	prefix  string
	decode  func(value string) (R, *Error)
	unsaved map[string]R          // by id
	decoded map[string]reading[R] // by key; JSON is slow in wasm
}

const sidestep = "+"

// A reading is a stored value and what it turned out to be.
type reading[R any] struct {
	value  string
	record R
	fault  *Error
}

func newShelf[R record[R]](b Backend, prefix string, decode func(string) (R, *Error)) shelf[R] {
	return shelf[R]{b, prefix, decode, map[string]R{}, map[string]reading[R]{}}
}

// read decodes the value that key holds.
func (s *shelf[R]) read(key, value string) reading[R] {
	r, ok := s.decoded[key]
	if ok && r.value == value {
		return r
	}
	r.value = value
	r.record, r.fault = s.decode(value)
	if r.fault == nil && s.prefix+r.record.id() != strings.TrimRight(key, sidestep) {
		r.fault = &Error{Kind: BadField, Field: "puzzle"}
	}
	s.decoded[key] = r
	return r
}

// locate returns the key for an id, and the record there if there is one.
func (s *shelf[R]) locate(id string) (key string, stored R, found bool) {
	for key = s.prefix + id; ; key += sidestep {
		value, ok := s.backend.Get(key)
		if !ok {
			return key, stored, false
		}
		if r := s.read(key, value); r.fault == nil {
			return key, r.record, true
		}
	}
}

func (s *shelf[R]) get(id string) (R, bool) {
	_, stored, found := s.locate(id)
	fresh, waiting := s.unsaved[id]
	switch {
	case waiting && found:
		return fresh.over(stored), true
	case waiting:
		return fresh, true
	}
	return stored, found
}

// put leaves r for flush to write.
func (s *shelf[R]) put(r R) { s.unsaved[r.id()] = r }

// flush reports whether it wrote all that was waiting. It gives up after a few
// refusals, so that a long backlog does not slow every move.
func (s *shelf[R]) flush() bool {
	refusals := 0
	for id, r := range s.unsaved {
		if s.write(r) {
			delete(s.unsaved, id)
		} else if refusals++; refusals == 3 {
			break
		}
	}
	return refusals == 0
}

func (s *shelf[R]) write(r R) bool {
	key, stored, found := s.locate(r.id())
	if found {
		r = r.over(stored)
	}
	value := r.encode()
	if found && s.decoded[key].value == value {
		return true
	}
	if s.backend.Set(key, value) != nil {
		return false
	}
	s.decoded[key] = reading[R]{value: value, record: r}
	return true
}

func (s *shelf[R]) remove(id string) {
	delete(s.unsaved, id)
	if key, _, found := s.locate(id); found {
		s.backend.Remove(key)
		delete(s.decoded, key)
	}
}

// holds reports whether key is one of this shelf's.
func (s *shelf[R]) holds(key string) bool { return strings.HasPrefix(key, s.prefix) }

// all returns, in no order, the records in memory and those under keys whose
// values contain mention.
func (s *shelf[R]) all(keys []string, mention string) (records []R, unreadable []Unreadable) {
	places := map[string]int{}
	add := func(id string, r R) {
		if at, twice := places[id]; twice {
			records[at] = r.over(records[at])
		} else {
			places[id] = len(records)
			records = append(records, r)
		}
	}
	for _, key := range keys {
		if !s.holds(key) {
			continue
		}
		value, ok := s.backend.Get(key)
		if !ok || !strings.Contains(value, mention) {
			continue
		}
		if r := s.read(key, value); r.fault == nil {
			add(strings.TrimRight(key[len(s.prefix):], sidestep), r.record)
		} else {
			unreadable = append(unreadable, Unreadable{key, value, r.fault.Kind == Newer})
		}
	}
	for id, r := range s.unsaved {
		add(id, r)
	}
	return records, unreadable
}
