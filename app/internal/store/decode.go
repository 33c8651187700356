package store

import "strings"

// A decoded is a stored value and what it turned out to be.
type decoded struct {
	value string
	entry           // of an attempt, or of version 1's result or game
	v1    *v1Game   // of version 1's game
	pages []pointer // of a key that says what was last saved

	unreadable, newer bool
}

// The store never changes a value that it cannot read. What needs such a
// value's key goes under that key with spareSuffix added.
const spareSuffix = "+"

// locate returns the first of key and its spares that is free or readable, and what is there.
func (s *Store) locate(key string) (string, *decoded) {
	for ; ; key += spareSuffix {
		value, ok := s.get(key)
		if !ok {
			return key, &decoded{}
		}
		if d := s.decode(key, value); !d.unreadable {
			return key, d
		}
	}
}

// decode remembers its answers, because JSON is slow in wasm.
func (s *Store) decode(key, value string) *decoded {
	if d := s.decoded[key]; d != nil && d.value == value {
		return d
	}
	d := &decoded{value: value}
	if fault := d.read(strings.TrimRight(key, spareSuffix)); fault != nil {
		*d = decoded{value: value, unreadable: true, newer: versionOf(value) > Version}
	}
	s.decoded[key] = d
	return d
}

var errMisplaced = &Error{Kind: NotARecord}

func (d *decoded) read(key string) (fault *Error) {
	switch {
	case strings.HasPrefix(key, attemptKeys):
		d.entry, fault = decodeEntry(strings.TrimPrefix(key, attemptKeys), d.value)
	case key == lastKey:
		d.pages, fault = decodeLast(d.value)
	case strings.HasPrefix(key, v1ResultKeys), strings.HasPrefix(key, v1GameKeys), strings.HasPrefix(key, v1LatestKey):
		fault = d.readVersion1(key)
	case versionOf(d.value) > Version:
		// Other keys are settings and lessons, unless a later version added a kind of record.
		fault = errMisplaced
	}
	return fault
}

func versionOf(value string) int {
	var head struct{ Version int }
	_ = unmarshal(value, &head) // what is not a record has none
	return head.Version
}
