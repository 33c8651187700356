package store

import (
	"slices"
	"strings"

	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

// Contents are all that is saved, the latest first.
type Contents struct {
	Attempts   []*attempt.Saved // but for puzzles that were only looked at
	Results    []*attempt.Saved // the finished ones, but for a daily puzzle's later finishes
	Unfinished []*attempt.Saved // the others, but for scrambles that were left untouched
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
	s.followDeletions()
	all, unreadable := s.readAll(pause)
	c := &Contents{Lessons: s.Lessons(), Unreadable: unreadable}
	pause()
	isLast := map[string]bool{}
	for _, page := range link.GamePages() {
		last, _ := s.Last(page)
		isLast[last.ID] = true
	}
	c.Attempts = slices.DeleteFunc(all.latestFirst(pause), func(a *attempt.Saved) bool {
		return a.OnlySeen() && !all[a.ID].imported
	})
	c.Days = daysOf(c.Attempts)
	first := firstFinishes(c.Attempts)
	for _, a := range c.Attempts {
		pause()
		switch {
		case a.Finished():
			if a.Daily == 0 || first[dailyOf{a.Daily, a.Page()}] == a {
				c.Results = append(c.Results, a)
			}
		case !a.Blank() || isLast[a.ID] || all[a.ID].imported:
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
	unconverted := s.unconvertedKeys()
	for _, key := range s.backend.KeysFrom(prefix) {
		if isOriginal(key) && !unconverted[key] {
			continue
		}
		pause()
		value, ok := s.backend.Get(key)
		if !ok {
			continue
		}
		d := s.decode(key, value)
		if d.unreadable || unconverted[key] {
			unreadable = append(unreadable, Unreadable{Key: key, Value: value, Newer: versionOf(value) > Version})
		}
		all.add(d.entry)
	}
	slices.SortFunc(unreadable, func(a, b Unreadable) int { return strings.Compare(a.Key, b.Key) })
	return all, unreadable
}
