package store

import (
	"slices"

	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

// Save keeps an attempt, unless a newer copy of it is kept already, and makes it the last.
func (s *Store) Save(saved attempt.Saved) {
	saved.Time = asStored(saved.Time)
	if check(saved) != nil {
		return // it would read back as damage
	}
	s.followDeletions()
	s.hold(entry{Saved: saved}.over(s.unsaved[saved.ID]))
	s.write(saved.ID) // ahead of any backlog
	s.makeLast(saved)
	s.flush()
}

// over returns what to keep of two copies of an attempt, of which either may be none.
// Help that one copy has had stays with an attempt that is still open.
func (e entry) over(stored entry) entry {
	kept := e
	if stored.outranks(e) {
		kept = stored
	}
	if !kept.Finished() {
		kept.Helped = e.Helped || stored.Helped
		kept.AnswerSeen = e.AnswerSeen || stored.AnswerSeen
	}
	kept.imported = (e.imported || stored.imported) && kept.Blank()
	return kept
}

// outranks prefers the first finish, or else the higher revision.
func (e entry) outranks(other entry) bool {
	switch {
	case e.ID == "" || other.ID == "":
		return other.ID == ""
	case e.Finished() != other.Finished():
		return e.Finished()
	case e.Finished() && !e.Time.Equal(other.Time):
		return e.Time.Before(other.Time)
	}
	return e.Revision > other.Revision
}

// A pointer names what was last saved on a page.
type pointer struct {
	Page link.Page `json:"page"`
	ID   string    `json:"id"`
	// Seen marks a puzzle that was only looked at. It is saved so that Explore
	// keeps its answer back, but the page's last game keeps its place.
	Seen bool `json:"seen,omitempty"`
}

type lastJSON struct {
	Version int       `json:"version"`
	Pages   []pointer `json:"pages"` // the more recent first
}

// makeLast also removes the attempts that saved takes the place of, if they are blank.
func (s *Store) makeLast(saved attempt.Saved) {
	key, before := s.locate(lastKey)
	latest := pointer{Page: saved.Page(), ID: saved.ID, Seen: saved.OnlySeen()}
	pages := []pointer{latest}
	for _, p := range before.pages {
		switch {
		case p.Page != latest.Page, latest.Seen && !p.Seen:
			pages = append(pages, p)
		case p.ID != latest.ID:
			s.removeBlank(p.ID)
		}
	}
	if slices.Equal(pages, before.pages) {
		return
	}
	value := marshal(lastJSON{Version, pages})
	s.unsavedText[key] = value
	s.decoded[key] = &decoded{value: value, pages: pages}
}

func (s *Store) removeBlank(id string) {
	key, stored := s.locate(attemptKeys + id)
	e := s.unsaved[id].over(stored.entry)
	if e.Blank() && !e.imported {
		s.release(id)
		s.remove(key)
	}
}

// Last implements [attempt.Archive].
func (s *Store) Last(page link.Page) (attempt.Saved, bool) {
	_, last := s.locate(lastKey)
	for _, p := range last.pages {
		if page != "" && p.Page != page {
			continue
		}
		if saved, ok := s.Attempt(p.ID); ok && !saved.OnlySeen() {
			return saved, true
		}
	}
	return attempt.Saved{}, false
}
