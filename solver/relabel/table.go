package relabel

import "sync"

const (
	halfCount = Digits * Digits * Digits
	mapCount  = halfCount * halfCount
)

// The table is a breadth-first search from the identity, over map indexes.
type table struct {
	cost   [mapCount]int8   // -1 if no relabels make the map
	parent [mapCount]uint16 // the map one relabel earlier
}

var sharedTable = sync.OnceValue(newTable)

func newTable() *table {
	// A digit's weight in a map is the sum of the place values where it stands,
	// so relabelling X as Y adds (Y-X) times X's weight to the index.
	var weights [halfCount][Digits]int32
	for half := range weights {
		weights[half][half%Digits]++
		weights[half][half/Digits%Digits] += Digits
		weights[half][half/Digits/Digits] += Digits * Digits
	}

	t := new(table)
	for i := range t.cost {
		t.cost[i] = -1
	}
	queue := make([]uint16, 1, mapCount)
	queue[0] = uint16(Identity().index())
	t.cost[queue[0]] = 0
	for head := 0; head < len(queue); head++ {
		from := queue[head]
		cost := t.cost[from] + 1
		high, low := &weights[from/halfCount], &weights[from%halfCount]
		for digit := range int32(Digits) {
			weight := high[digit]*halfCount + low[digit]
			if weight == 0 {
				continue
			}
			// All six results are usually known, and then no sign bit is set.
			c, first := &t.cost, int32(from)-digit*weight
			if c[first]|c[first+weight]|c[first+2*weight]|c[first+3*weight]|c[first+4*weight]|c[first+5*weight] >= 0 {
				continue
			}
			for to := first; to < first+Digits*weight; to += weight {
				if c[to] < 0 {
					c[to], t.parent[to] = cost, from
					queue = append(queue, uint16(to))
				}
			}
		}
	}
	return t
}
