package board

// The search from both ends.
//
// The boards within r moves of the goal are the ball's perms, inverted and
// applied to the goal; those k moves from the start are the ball's layer k,
// applied to the start. So one ball is both sides of every question, and the
// two sides meet where a perm of layer k leaves a remainder that the ball holds.
//
// Lengths are tried in turn. Every part of a shortest word is a shortest word,
// so one of k+r moves is a perm of layer k and then one of layer r, the rim.
// Layers are in alphabetical order, so the first meeting gives the
// alphabetically first word, whatever radius earlier questions have left.

import "slices"

// solve returns the first shortest word that makes target.
func (b *ball) solve(work *effort, target perm) (string, error) {
	for length := 0; !b.complete() || length < b.radius(); length++ {
		word, ok, err := b.solveIn(work, target, length)
		if ok || err != nil {
			return word, err
		}
	}
	return "", &Error{Kind: Unreachable}
}

// solveIn returns the first word of the given length that makes target, and
// whether there is one. There must be none shorter.
func (b *ball) solveIn(work *effort, target perm, length int) (word string, ok bool, err error) {
	for length > b.radius() && b.canGrow() && b.worthGrowing(length) {
		if err := b.grow(work); err != nil {
			return "", false, err
		}
	}
	if length > b.radius() {
		word, err = b.meet(work, target, length-b.radius())
		return word, word != "", err
	}
	if !b.within(target, length) {
		return "", false, nil
	}
	return b.word(target), true, nil
}

// bestMoves returns every move that begins a shortest word for target. The
// first word settles its own move and rules out the earlier ones.
func (b *ball) bestMoves(work *effort, target perm) (string, error) {
	word, err := b.solve(work, target)
	if word == "" {
		return "", err
	}
	best := word[:1]
	for move, undo := range b.undo {
		if b.letters[move] <= word[0] {
			continue
		}
		_, ok, err := b.solveIn(work, undo.then(target, b.size), len(word)-1)
		if err != nil {
			return "", err
		}
		if ok {
			best += b.letters[move : move+1]
		}
	}
	return best, nil
}

// worthGrowing reports whether another layer would pay. It shortens every later
// scan, so it does once the scans, with the next, cost about as much as it will.
func (b *ball) worthGrowing(length int) bool {
	const scansPerBoard = 8 // adding a board misses the cache; a scan seldom does
	scans := int64(1)
	for k := length - b.radius(); k > 0 && b.radius() > 0; k -= b.radius() {
		scans *= int64(len(b.layers[min(k, b.radius())]))
	}
	return len(b.lastLayer()) < smallLayer || b.scanned+scans > scansPerBoard*int64(b.nextSize())
}

// meet returns the first word of k moves and a perm of the rim that makes
// target, or "" if there is none.
func (b *ball) meet(work *effort, target perm, k int) (string, error) {
	if k > b.radius() {
		return b.meetBeyond(work, target, k)
	}
	var remainder shuffle
	inverse := target.inverse(b.size)
	remainder.fill(b.size, func(place, value int) perm { return perm(place) << (4 * inverse.at(value)) })
	rim := b.rim
	for heads := range slices.Chunk(b.layers[k], batch) {
		for _, head := range heads {
			rest := remainder.apply(head)
			if rim.mayHold(rest) && b.within(rest, b.radius()) {
				return b.word(head) + b.word(rest), nil
			}
		}
		b.scanned += int64(len(heads))
		if err := work.add(len(heads)); err != nil {
			return "", err
		}
	}
	return "", nil
}

// meetBeyond splits a head that is longer than the radius in two, which trades
// time for memory.
func (b *ball) meetBeyond(work *effort, target perm, k int) (string, error) {
	lead := min(k-b.radius(), b.radius())
	for _, head := range b.layers[lead] {
		rest, err := b.meet(work, head.inverse(b.size).then(target, b.size), k-lead)
		if err != nil {
			return "", err
		}
		if rest != "" {
			return b.word(head) + rest, nil
		}
	}
	return "", nil
}
