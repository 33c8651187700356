package board

// The search from both ends.
//
// The boards within r moves of the goal are the ball's perms, inverted and
// applied to the goal; those k moves from the start are the ball's layer k,
// applied to the start. So one ball is both sides of every question, and the
// two sides meet where a perm of layer k leaves a remainder that the ball holds.
//
// If the ball does not hold the target and no layer before k meets it, no word
// is shorter than k+r, so a meeting in layer k is a shortest word. Layers are
// in alphabetical order, so the first meeting gives the alphabetically first
// word, whatever radius earlier questions have left the ball at.

import (
	"math/rand/v2"
	"slices"
)

func (b *ball) solve(m *meter, target perm) (string, error) {
	// No word is shorter than length, unless the ball holds it.
	for length := 1; ; length++ {
		for b.canGrow() && b.worthGrowing(length) {
			if err := b.grow(m); err != nil {
				return "", err
			}
		}
		if b.holds(target) {
			return b.word(target), nil
		}
		if b.complete() {
			return "", &Error{Kind: Unreachable}
		}
		length = max(length, b.radius()+1)
		if word, err := b.meet(m, target, length-b.radius()); word != "" || err != nil {
			return word, err
		}
	}
}

// worthGrowing reports whether another layer would pay. It shortens every later
// scan, so it does once the scans have cost about as much as the layer will.
func (b *ball) worthGrowing(length int) bool {
	const scansPerChild = 12
	return length > 2*b.radius() || b.scanned > scansPerChild*b.nextSize()
}

// meet returns the first word of k moves and a perm of the rim that makes
// target, or "" if there is none.
func (b *ball) meet(m *meter, target perm, k int) (string, error) {
	if k > b.radius() {
		return b.meetBeyond(m, target, k)
	}
	var remainder shuffle
	inverse := target.inverse(b.size)
	remainder.fill(b.size, func(place, value int) perm { return perm(place) << (4 * inverse.at(value)) })
	rim := b.rim
	for heads := range slices.Chunk(b.layers[k], batch) {
		for _, head := range heads {
			if rest := remainder.apply(head); rim.mayHold(rest) && b.holds(rest) {
				return b.word(head) + b.word(rest), nil
			}
		}
		b.scanned += len(heads)
		if err := m.add(len(heads)); err != nil {
			return "", err
		}
	}
	return "", nil
}

// meetBeyond trades time for memory once the ball may grow no more.
func (b *ball) meetBeyond(m *meter, target perm, k int) (string, error) {
	lead := min(k-b.radius(), b.radius())
	for _, head := range b.layers[lead] {
		rest, err := b.meet(m, head.inverse(b.size).then(target, b.size), k-lead)
		if err != nil {
			return "", err
		}
		if rest != "" {
			return b.word(head) + rest, nil
		}
	}
	return "", nil
}

// draw returns a perm at exactly the given distance. Far ones are drawn as
// several near ones in a row, until those happen to hold no short cut.
func (b *ball) draw(m *meter, distance int, random *rand.Rand) (perm, error) {
	stride := 16
	if factorial(min(b.size, 11)) <= b.maxBoards {
		stride = distance
	}
	for b.radius() < min(distance, stride) {
		if err := b.grow(m); err != nil {
			return 0, err
		}
	}
	for {
		drawn := identity(b.size)
		for left := distance; left > 0; left -= stride {
			layer := b.layers[min(left, stride)]
			drawn = drawn.then(layer[random.IntN(len(layer))], b.size)
		}
		if word, err := b.solve(m, drawn); err != nil || len(word) == distance {
			return drawn, err
		}
	}
}
