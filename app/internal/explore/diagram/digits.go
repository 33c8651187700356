package diagram

import "magicboard/solver/relabel"

// MaxCost is the most relabels that any map needs.
const MaxCost = 7

// A Census lists the digit maps by their cost. Those that cannot be made come last.
type Census [MaxCost + 2][]relabel.Map

// Impossible is the index in a [Census] of the maps that cannot be made.
const Impossible = MaxCost + 1

// NewCensus sorts every map.
func NewCensus() *Census {
	var c Census
	for m := range relabel.Maps() {
		cost := m.Cost()
		if cost < 0 {
			cost = Impossible
		}
		c[cost] = append(c[cost], m)
	}
	return &c
}

// Anatomy explains the cost of a map that can be made: one relabel for each digit
// that it moves, and one more for each cycle that no other digit leads into.
func Anatomy(m relabel.Map) (moved, closedCycles int) {
	var arrivals [relabel.Digits + 1]int
	for _, to := range m {
		arrivals[to]++
	}
	for first := uint8(1); first <= relabel.Digits; first++ {
		if m[first-1] == first {
			continue
		}
		moved++
		// A cycle is counted at its least digit. No digit with one arrival is met twice before that.
		at := m[first-1]
		for at > first && arrivals[at] == 1 {
			at = m[at-1]
		}
		if at == first && arrivals[first] == 1 {
			closedCycles++
		}
	}
	return moved, closedCycles
}

// Mapped returns a string of the digits 1 to 6 after a map.
func Mapped(digits string, m relabel.Map) string {
	after := []byte(digits)
	for i, digit := range after {
		after[i] = '0' + m[digit-'1']
	}
	return string(after)
}

// ParseMap reads a map as [relabel.Map.String] spells it.
func ParseMap(text string) (m relabel.Map, ok bool) {
	if len(text) != relabel.Digits || relabel.Check(text) != nil {
		return m, false
	}
	for i := range m {
		m[i] = text[i] - '0'
	}
	return m, true
}
