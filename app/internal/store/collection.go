package store

import (
	"cmp"
	"sort"
	"strings"

	"magicboard/app/internal/play/attempt"
)

// A collection gathers attempts by id, and keeps the best copy of each.
type collection map[string]*entry

// add keeps the copy that came first in a tie.
func (c collection) add(e entry) {
	if have := c[e.ID]; have != nil {
		*have = have.over(e)
	} else if e.ID != "" {
		c[e.ID] = &e
	}
}

func (c collection) latestFirst(pause func()) []*attempt.Saved {
	all := make([]*attempt.Saved, 0, len(c))
	for _, e := range c {
		all = append(all, &e.Saved)
	}
	// Each use of slices.SortFunc would add a whole sort to the wasm.
	compared := 0
	sort.Slice(all, func(i, j int) bool {
		if compared++; compared%1024 == 0 {
			pause()
		}
		return cmp.Or(all[i].Time.Compare(all[j].Time), strings.Compare(all[i].ID, all[j].ID)) > 0
	})
	return all
}
