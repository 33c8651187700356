package legacy

import "strings"

// A record is a [Result], a [Game] or a [latest]. Type parameters would put
// three copies of the shelf in the wasm.
type record interface {
	// id tells it from the others of its kind, and ends its key.
	id() string
	// over returns what to keep when a record of the same kind and id is stored already.
	over(stored record) record
	fields() *fields
}

// A shelf holds the records of one kind. It never changes a value that it cannot
// read: a record whose key is so taken goes under that key with sidestep added.
type shelf struct {
	backend Backend
	prefix  string
	build   func(*fields) (record, *Error)
	unsaved map[string]record   // by id
	decoded map[string]*reading // by key; JSON is slow in wasm
}

const sidestep = "+"

// A reading is a stored value and what it turned out to be.
type reading struct {
	value  string
	record record // nil if it cannot be read
	newer  bool
}

func newShelf(b Backend, kind string, build func(*fields) (record, *Error)) *shelf {
	return &shelf{b, prefix + kind, build, map[string]record{}, map[string]*reading{}}
}

// read decodes the value that key holds.
func (s *shelf) read(key, value string) *reading {
	if r := s.decoded[key]; r != nil && r.value == value {
		return r
	}
	f, fault := readFields(value)
	r := &reading{value: value, newer: f.Version > Version}
	if fault == nil && f.Version == Version {
		if built, fault := s.build(f); fault == nil && built.id() == s.idAt(key) {
			r.record = built
		}
	}
	s.decoded[key] = r
	return r
}

// holds reports whether key is one of this shelf's.
func (s *shelf) holds(key string) bool { return strings.HasPrefix(key, s.prefix) }

func (s *shelf) idAt(key string) string {
	return strings.TrimRight(strings.TrimPrefix(key, s.prefix), sidestep)
}

// locate returns the key for an id, and the record there or nil.
func (s *shelf) locate(id string) (string, record) {
	for key := s.prefix + id; ; key += sidestep {
		value, ok := s.backend.Get(key)
		if !ok {
			return key, nil
		}
		if stored := s.read(key, value).record; stored != nil {
			return key, stored
		}
	}
}

// get returns the record with an id, or nil.
func (s *shelf) get(id string) record {
	_, stored := s.locate(id)
	return combine(s.unsaved[id], stored)
}

// combine is over, where either record may be nil.
func combine(fresh, stored record) record {
	switch {
	case fresh == nil:
		return stored
	case stored == nil:
		return fresh
	}
	return fresh.over(stored)
}

// put leaves r for flush to write.
func (s *shelf) put(r record) { s.unsaved[r.id()] = r }

// flush reports whether it wrote all that was waiting. It gives up after a few
// refusals, so that a long backlog does not slow every move.
func (s *shelf) flush() bool {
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

func (s *shelf) write(r record) bool {
	key, stored := s.locate(r.id())
	r = combine(r, stored)
	value := encode(r)
	if s.backend.Set(key, value) != nil {
		return false
	}
	s.decoded[key] = &reading{value: value, record: r}
	return true
}

func (s *shelf) remove(id string) {
	delete(s.unsaved, id)
	if key, stored := s.locate(id); stored != nil {
		s.backend.Remove(key)
		delete(s.decoded, key)
	}
}

// all returns, by id, the records in memory and those under keys whose values
// contain mention.
func (s *shelf) all(keys []string, mention string) map[string]record {
	records := map[string]record{}
	for _, key := range keys {
		if !s.holds(key) {
			continue
		}
		if value, ok := s.backend.Get(key); ok && strings.Contains(value, mention) {
			if r, id := s.read(key, value).record, s.idAt(key); r != nil {
				records[id] = combine(r, records[id])
			}
		}
	}
	for id, r := range s.unsaved {
		records[id] = combine(r, records[id])
	}
	return records
}
