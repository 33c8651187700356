package relabel

// The table is a breadth-first search from the identity.
//
// Renaming the six digits, on both sides of a map, turns relabels into relabels
// and so keeps its cost. When the search finds a map it therefore marks all its
// renamings at once, and queues only the one: whatever they lead to is a
// renaming of what it leads to. That queues 120 maps in place of 45,937.

import "sync"

const mapCount = Digits * Digits * Digits * Digits * Digits * Digits

// A table holds each map's cost by its index, or -1 if no relabels make it.
type table [mapCount]int8

var sharedTable = sync.OnceValue(newTable)

func newTable() *table {
	t := new(table)
	for i := range t {
		t[i] = -1
	}
	renamings := allRenamings()
	t.mark(Identity(), 0, renamings)
	for queue := []Map{Identity()}; len(queue) > 0; queue = queue[1:] {
		cost := t[queue[0].index()] + 1
		for from := uint8(1); from <= Digits; from++ {
			for to := uint8(1); to <= Digits; to++ {
				if next := queue[0].relabel(from, to); t[next.index()] < 0 {
					t.mark(next, cost, renamings)
					queue = append(queue, next)
				}
			}
		}
	}
	return t
}

// mark gives every renaming of m the same cost.
func (t *table) mark(m Map, cost int8, renamings []renaming) {
	a, b, c, d, e, f := m[0]&7, m[1]&7, m[2]&7, m[3]&7, m[4]&7, m[5]&7
	for i := range renamings {
		name, weight := &renamings[i].name, &renamings[i].weight
		index := name[a]*weight[1] + name[b]*weight[2] + name[c]*weight[3] +
			name[d]*weight[4] + name[e]*weight[5] + name[f]*weight[6]
		t[index] = cost
	}
}

// A renaming gives each digit its new name, counted from 0, and the place value
// of that name in an index. Eight entries spare the bounds checks.
type renaming struct{ name, weight [8]uint16 }

// allRenamings adds one digit at a time, which keeps its own name or swaps it
// with an earlier digit.
func allRenamings() []renaming {
	all := make([]renaming, 1, 2*3*4*5*6)
	all[0].weight[1] = mapCount / Digits
	for digit := 2; digit <= Digits; digit++ {
		for i := range all {
			all[i].name[digit] = uint16(digit - 1)
			all[i].weight[digit] = all[0].weight[digit-1] / Digits
		}
		for _, r := range all {
			for earlier := 1; earlier < digit; earlier++ {
				swapped := r
				swapped.name[earlier], swapped.name[digit] = r.name[digit], r.name[earlier]
				swapped.weight[earlier], swapped.weight[digit] = r.weight[digit], r.weight[earlier]
				all = append(all, swapped)
			}
		}
	}
	return all
}
