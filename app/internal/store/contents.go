package store

import (
	"sort"
	"strings"

	"magicboard/app/internal/play/attempt"
)

// Contents are all that is saved, the latest first.
type Contents struct {
	Attempts   []*attempt.Saved
	Results    []*attempt.Saved // the finished ones, but for a daily puzzle's later finishes
	Unfinished []*attempt.Saved // the others, but for puzzles that were looked at and left
	Days       Days
	Lessons    []string
	Unreadable []Unreadable
}

// An Unreadable is a stored value that is left exactly as it was found.
type Unreadable struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	Newer bool   `json:"-"` // from a later version, and not damaged
}

// Contents reads all of storage, and decodes only what has changed. Like all that
// can take long here, it calls pause often, so that a caller can keep the page
// alive. The store may be used during a pause.
func (s *Store) Contents(pause func()) *Contents {
	all, unreadable := s.readAll(pause)
	c := &Contents{Lessons: s.Lessons(), Unreadable: unreadable}
	pause()
	last := map[string]bool{}
	for _, page := range gamePages {
		a, _ := s.Last(page)
		last[a.ID] = true
	}
	c.Attempts = all.latestFirst(pause)
	first := firstFinishes(c.Attempts)
	c.Days = daysOf(first)
	for _, a := range c.Attempts {
		pause()
		switch {
		case a.Finished():
			if a.Daily == 0 || first[dailyOf{a.Daily, a.Page()}] == a {
				c.Results = append(c.Results, a)
			}
		case !isBlank(*a) || last[a.ID] || all[a.ID].imported:
			c.Unfinished = append(c.Unfinished, a)
		}
	}
	return c
}

func (s *Store) readAll(pause func()) (all collection, unreadable []Unreadable) {
	all = collection{}
	// These come first, as they may move to storage during a pause.
	for _, e := range s.unsaved {
		all.add(e)
	}
	var old v1Records
	for _, key := range s.backend.KeysFrom(prefix) {
		pause()
		value, ok := s.backend.Get(key)
		if !ok {
			continue
		}
		switch d := s.decode(key, value); {
		case d.unreadable:
			unreadable = append(unreadable, Unreadable{key, value, d.newer})
		case d.v1 != nil:
			old.games = append(old.games, d.v1)
		case strings.HasPrefix(key, v1ResultKeys):
			old.results = append(old.results, &d.Saved)
		default:
			all.add(d.entry)
		}
	}
	old.addTo(all, pause)
	sort.Slice(unreadable, func(i, j int) bool { return unreadable[i].Key < unreadable[j].Key })
	return all, unreadable
}
