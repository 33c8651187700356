package store

// Removing a key is not enough to delete an attempt. Another tab may have it on
// its page, in its history, or waiting for room in a full store, and would write
// it again. So one small record says what has been deleted. It is written after
// the keys are removed, when there is room for it.

import (
	"maps"
	"slices"
	"strings"
	"time"

	"magicboard/app/internal/play/attempt"
)

type deletions struct {
	Version int       `json:"version"`
	All     time.Time `json:"all,omitzero"`  // when everything was last deleted
	IDs     []string  `json:"ids,omitempty"` // the attempts deleted since, in that order
}

// Delete removes an attempt. Importing a file that holds it brings it back.
func (s *Store) Delete(id string) {
	s.followDeletions()
	saved, ok := s.Attempt(id)
	if !ok {
		return
	}
	s.removeOriginals(saved)
	s.release(id)
	for _, key := range s.backend.KeysFrom(attemptKeys + id) {
		if withoutSpare(key) == attemptKeys+id {
			s.remove(key)
		}
	}
	s.recordDeletions(deletions{All: s.deletions.All, IDs: append(slices.Clone(s.deletions.IDs), id)})
}

// DeleteAll removes all but the settings, unreadable values included.
func (s *Store) DeleteAll(now time.Time) {
	s.followDeletions()
	s.dropUnsaved()
	for _, key := range s.backend.KeysFrom(prefix) {
		if !isSetting(key) || s.isUnreadable(key) {
			s.remove(key)
		}
	}
	// Other tabs notice by the time having changed, so it must, whatever the clock says.
	when := asStored(now)
	if !when.After(s.deletions.All) {
		when = s.deletions.All.Add(time.Millisecond)
	}
	s.recordDeletions(deletions{All: when})
}

func isSetting(key string) bool {
	key = withoutSpare(key)
	ofFamily := strings.Contains(strings.TrimPrefix(key, prefix), ":")
	return !ofFamily && key != lastKey && key != deletedKey && !isOriginal(key)
}

func (s *Store) isUnreadable(key string) bool {
	value, _ := s.backend.Get(key)
	return s.decode(key, value).unreadable
}

// Deleted implements [attempt.Archive].
func (s *Store) Deleted(a attempt.Facts) bool {
	s.followDeletions()
	withAll := !s.deletions.All.IsZero() && !a.Time.After(s.deletions.All)
	if !withAll && !slices.Contains(s.deletions.IDs, a.ID) {
		return false
	}
	_, importedSince := s.Attempt(a.ID)
	return !importedSince
}

func (s *Store) storedDeletions() deletions {
	_, stored := s.locate(deletedKey)
	return stored.deletions
}

func (s *Store) recordDeletions(d deletions) {
	d.Version = Version
	s.deletions = d
	key, _ := s.locate(deletedKey)
	value := marshal(d)
	delete(s.unsavedText, key)
	// It goes ahead of any backlog, which could take the room that has just been made.
	if s.backend.Set(key, value) != nil {
		s.unsavedText[key] = value
	}
	s.flush()
}

// followDeletions drops from memory what other tabs have deleted since it last ran.
// It runs before anything more is put there.
func (s *Store) followDeletions() {
	now := s.storedDeletions()
	known := min(len(s.deletions.IDs), len(now.IDs))
	if now.All.After(s.deletions.All) {
		s.dropUnsaved()
	}
	for _, id := range now.IDs[known:] {
		s.release(id)
	}
	s.deletions = now
}

func (s *Store) dropUnsaved() {
	clear(s.unsaved)
	clear(s.hasOriginal)
	maps.DeleteFunc(s.unsavedText, func(key, _ string) bool { return !isSetting(key) })
}
