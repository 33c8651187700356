package store

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
)

// Two tabs share storage that fills and empties. Each quick
// question must agree with a reading of everything, and nothing may be lost.
func TestTabsLoseNothingAndAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := goldenStorage(t, "v1")
		b.full = rapid.Bool().Draw(t, "full at first")
		tabs := []*Store{Open(b), Open(b)}
		longest, finished := map[string]int{}, map[string]bool{}
		clock := 0
		tab := func(t *rapid.T) *Store { clock++; return rapid.SampledFrom(tabs).Draw(t, "tab") }
		anyID := rapid.Map(rapid.IntRange(0, 5), strconv.Itoa)
		dateOf := func(id string) game.Date { return []game.Date{0, 0, today, today, today - 1, today - 3}[id[0]-'0'] }
		t.Repeat(map[string]func(*rapid.T){
			"move": func(t *rapid.T) {
				s, id, length := tab(t), anyID.Draw(t, "id"), rapid.IntRange(0, 6).Draw(t, "length")
				a := playing(id, strings.Repeat("C", length), minutes(clock))
				a.Daily, longest[id] = dateOf(id), max(longest[id], length)
				s.Save(a)
			},
			"win": func(t *rapid.T) {
				s, id := tab(t), anyID.Draw(t, "id")
				s.Save(wonDaily(id, dateOf(id), minutes(clock)))
				finished[id] = true
			},
			"fill or empty": func(*rapid.T) { b.full = !b.full },
			"":              func(t *rapid.T) { checkAgreement(t, tabs[0]) },
		})

		b.full = false
		for _, s := range tabs {
			s.Changed("")
		}
		s := Open(b)
		for id, length := range longest {
			if !finished[id] {
				same(t, "moves of "+id, len(found(s.Attempt(id)).Moves), length)
			}
		}
		same(t, "results", len(s.Recent(1000)), len(finished)+4)
		elsewhere := Open(Memory())
		importText(t, elsewhere, string(s.Export(noPause)))
		same(t, "carried elsewhere", attempts(elsewhere), attempts(s))
	})
}

func checkAgreement(t *rapid.T, s *Store) {
	c := s.Contents(noPause)
	those := func(wanted func(attempt.Saved) bool) []attempt.Saved {
		return append([]attempt.Saved(nil), slices.DeleteFunc(copies(c.Attempts), func(a attempt.Saved) bool { return !wanted(a) })...)
	}
	results := those(attempt.Saved.Finished)
	same(t, "recent", s.Recent(2), results[:min(2, len(results))])
	same(t, "unfinished", s.Unfinished(aBoard), those(func(a attempt.Saved) bool { return !a.Finished() && a.Puzzle == aBoard }))
	same(t, "days", s.Days(noPause), c.Days)
	for _, r := range c.Results {
		same(t, "by id", found(s.Attempt(r.ID)), *r)
		if r.Daily != 0 {
			same(t, "daily", found(s.Daily(r.Daily, r.Page())), *r)
		}
	}
}
