package store

import (
	"slices"
	"time"

	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

// Save keeps an attempt, unless a newer copy of it is kept already, and makes it the last.
func (s *Store) Save(saved attempt.Saved) {
	saved.Time = asStored(saved.Time)
	if check(saved) != nil {
		return // it would read back as damage
	}
	s.unsaved[saved.ID] = entry{Saved: saved}.over(s.unsaved[saved.ID])
	s.write(saved.ID) // ahead of any backlog
	s.makeLast(saved)
	s.flush()
}

// over returns what to keep of two copies of an attempt, of which either may be
// none: the first finish, or else the higher revision, or else e.
func (e entry) over(stored entry) entry {
	kept := e
	switch {
	case stored.ID == "":
	case e.ID == "":
		kept = stored
	case e.Finished() != stored.Finished():
		if stored.Finished() {
			kept = stored
		}
	case e.Finished() && !e.Time.Equal(stored.Time):
		if stored.Time.Before(e.Time) {
			kept = stored
		}
	case stored.Revision > e.Revision:
		kept = stored
	}
	if !kept.Finished() {
		kept.Helped = e.Helped || stored.Helped
	}
	kept.imported = (e.imported || stored.imported) && isBlank(kept.Saved)
	return kept
}

// isBlank reports whether an attempt is a puzzle that was only looked at.
func isBlank(a attempt.Saved) bool {
	return a.Moves == "" && a.Tried == 0 && !a.Helped && !a.Finished()
}

// A pointer names what was last saved on a page.
type pointer struct {
	Page link.Page `json:"page"`
	ID   string    `json:"id"` // in version 1, the puzzle
	// After is the time of version 1's last game when this was saved, in Unix
	// milliseconds. A later one comes from a tab that runs that version.
	After int64 `json:"after,omitempty"`
}

type lastJSON struct {
	Version int       `json:"version"`
	Pages   []pointer `json:"pages"` // the more recent first
}

func decodeLast(value string) ([]pointer, *Error) {
	var j lastJSON
	if unmarshal(value, &j) != nil || j.Version != Version {
		return nil, errMisplaced
	}
	return j.Pages, nil
}

// makeLast also removes the attempt that saved takes the place of, if that is blank.
func (s *Store) makeLast(saved attempt.Saved) {
	key, before := s.locate(lastKey)
	pages := []pointer{{Page: saved.Page(), ID: saved.ID}}
	if old := s.lastVersion1(""); old.ID != "" {
		pages[0].After = old.Time.UnixMilli()
	}
	for _, p := range before.pages {
		if p.Page != saved.Page() {
			pages = append(pages, p)
		} else if p.ID != saved.ID {
			s.removeBlank(p.ID)
		}
	}
	if !slices.Equal(pages, before.pages) {
		value := marshal(lastJSON{Version, pages})
		s.unsavedText[key], s.decoded[key] = value, &decoded{value: value, pages: pages}
	}
}

func (s *Store) removeBlank(id string) {
	key, stored := s.locate(attemptKeys + id)
	if e := s.unsaved[id].over(stored.entry); isBlank(e.Saved) && !e.imported {
		delete(s.unsaved, id)
		delete(s.decoded, key)
		s.backend.Remove(key)
	}
}

// Last implements [attempt.Archive].
func (s *Store) Last(page link.Page) (attempt.Saved, bool) {
	_, last := s.locate(lastKey)
	p := pointerTo(last.pages, page)
	if old := s.lastVersion1(page); old.ID != "" && (p.ID == "" || old.Time.After(time.UnixMilli(p.After))) {
		return s.Version1(old.Puzzle)
	}
	return s.Attempt(p.ID)
}

// pointerTo returns that of a page, or the more recent for "".
func pointerTo(pages []pointer, page link.Page) pointer {
	for _, p := range pages {
		if page == "" || p.Page == page {
			return p
		}
	}
	return pointer{}
}
