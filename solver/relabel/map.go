package relabel

import "iter"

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
// none do. Those are the maps that hold anything but 1 to 6, and those that use
// all six digits but are not the identity: no digit is spare to swap through.
func (m Map) Cost() int {
	for _, to := range m {
		if !isDigit(int(to)) {
			return -1
		}
	}
	return int(sharedTable()[m.index()])
}

// Steps returns a shortest run of relabels that makes the map, or nil if
// [Map.Cost] is not positive.
func (m Map) Steps() []Step {
	var steps []Step
	for range m.Cost() {
		var step Step
		step, m = m.firstStep()
		steps = append(steps, step)
	}
	return steps
}

// firstStep splits a map of positive cost into a relabel and a cheaper map.
// After X becomes Y the two share an image, and no X is left, so the rest of
// the run makes m but for the image of X, which may be anything.
func (m Map) firstStep() (Step, Map) {
	t := sharedTable()
	cheaper := t[m.index()] - 1
	for from := range m {
		for to := range m {
			if from == to || m[from] != m[to] {
				continue
			}
			rest := m
			for rest[from] = 1; rest[from] <= Digits; rest[from]++ {
				if t[rest.index()] == cheaper {
					return Step{From: from + 1, To: to + 1}, rest
				}
			}
		}
	}
	panic("relabel: no relabel begins " + m.String())
}

// relabel returns m followed by one more relabel.
func (m Map) relabel(from, to uint8) Map {
	for i := range m {
		if m[i] == from {
			m[i] = to
		}
	}
	return m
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
