package relabel

import (
	"iter"
	"slices"
)

// A Map is the effect of a run of relabels: digit d becomes m[d-1].
type Map [Digits]uint8

// Identity returns the map that changes nothing.
func Identity() Map { return Map{1, 2, 3, 4, 5, 6} }

// Maps returns all 46,656 maps, from 111111 to 666666.
func Maps() iter.Seq[Map] {
	return func(yield func(Map) bool) {
		for index := range mapCount {
			if !yield(mapAt(index)) {
				return
			}
		}
	}
}

// String spells what 123456 becomes.
func (m Map) String() string {
	for i := range m {
		m[i] += '0'
	}
	return string(m[:])
}

// Cost returns the fewest relabels that make the map, from 0 to 7, or -1 if
// none do. Those are the maps that shuffle all six digits: none is spare to
// swap through.
func (m Map) Cost() int {
	for _, to := range m {
		if !isDigit(int(to)) {
			return -1
		}
	}
	return int(sharedTable().cost[m.index()])
}

// Steps returns a shortest run of relabels that makes the map, or nil if
// [Map.Cost] is not positive.
func (m Map) Steps() []Step {
	var steps []Step
	for range m.Cost() {
		before := mapAt(int(sharedTable().parent[m.index()]))
		changed := 0
		for before[changed] == m[changed] {
			changed++
		}
		steps = append(steps, Step{From: int(before[changed]), To: int(m[changed])})
		m = before
	}
	slices.Reverse(steps)
	return steps
}

// index reads the map as a number in base six.
func (m Map) index() int {
	index := 0
	for _, to := range m {
		index = index*Digits + int(to) - 1
	}
	return index
}

func mapAt(index int) (m Map) {
	for i := Digits - 1; i >= 0; i-- {
		m[i] = uint8(index%Digits) + 1
		index /= Digits
	}
	return m
}
