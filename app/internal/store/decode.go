package store

import (
	"strings"

	"magicboard/app/internal/learn/progress"
)

// A decoded is a stored value and what it turned out to be.
type decoded struct {
	value     string
	entry               // of an attempt
	pages     []pointer // of lastKey
	deletions deletions // of deletedKey

	unreadable bool
}

// The store never changes a value that it cannot read. What needs such a
// value's key goes under that key with spareSuffix added.
const spareSuffix = "+"

func withoutSpare(key string) string { return strings.TrimRight(key, spareSuffix) }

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

// decode remembers its answers.
func (s *Store) decode(key, value string) *decoded {
	if d := s.decoded[key]; d != nil && d.value == value {
		return d
	}
	d := &decoded{value: value}
	if !d.read(withoutSpare(key)) {
		d = &decoded{value: value, unreadable: true}
	}
	s.decoded[key] = d
	return d
}

// read reports whether the value is what belongs under its key.
func (d *decoded) read(key string) (ok bool) {
	switch {
	case strings.HasPrefix(key, attemptKeys):
		d.entry, ok = decodeEntry(strings.TrimPrefix(key, attemptKeys), d.value)
	case strings.HasPrefix(key, practiceKeys):
		_, ok = decodeProgress[progress.Practice](d.value)
	case strings.HasPrefix(key, placeKeys):
		_, ok = decodeProgress[progress.Lesson](d.value)
	case key == lastKey:
		var last lastJSON
		ok = unmarshal(d.value, &last) == nil && isReadable(last.Version)
		d.pages = last.Pages
	case key == deletedKey:
		ok = unmarshal(d.value, &d.deletions) == nil && isReadable(d.deletions.Version)
	default:
		// Other keys are settings and lessons, unless a later version added a kind of record.
		ok = versionOf(d.value) <= Version
	}
	return ok
}

func versionOf(value string) int {
	var head struct{ Version int }
	_ = unmarshal(value, &head) // what is not a record has none
	return head.Version
}
