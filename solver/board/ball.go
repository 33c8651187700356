package board

import "slices"

// A ball is a breadth-first search that stops at some radius and can go on
// later. As in the table, each layer is in the alphabetical order of its words.
type ball struct {
	size      int
	letters   string
	moves     []shuffle
	undo      []perm
	maxBoards int

	layers [][]perm // the finished ones
	rim    filter   // of the last finished layer
	seen   permSet

	scanned int64 // perms tried against the rim since the last layer

	// A cancelled search leaves the next layer half made.
	growing  []perm
	expanded int
}

const (
	// maxBallBoards is room for all of 2x5, and for radius 21 on 2x6 and 2x7.
	// Another layer would double the memory to speed up very few boards.
	maxBallBoards = 3_700_000

	// smallLayer is a size below which a layer costs too little to think about.
	smallLayer = 1000

	// parentsAtOnce is small enough for their children's slots to stay in the cache.
	parentsAtOnce = 128
)

func newBall(p *Puzzle, maxBoards int) *ball {
	n := p.size()
	b := &ball{size: n, letters: p.letters, moves: make([]shuffle, len(p.perms)), maxBoards: maxBoards}
	for i, move := range p.perms {
		undo := move.inverse(n)
		b.undo = append(b.undo, undo)
		b.moves[i].fill(n, func(place, value int) perm { return perm(value) << (4 * undo.at(place)) })
	}
	b.seen.reserve(1)
	b.seen.add(identity(n), 0)
	b.finishLayer([]perm{identity(n)})
	return b
}

func (b *ball) radius() int { return len(b.layers) - 1 }

func (b *ball) lastLayer() []perm { return b.layers[b.radius()] }

func (b *ball) finishLayer(layer []perm) {
	b.layers = append(b.layers, layer)
	b.rim = newFilter(layer)
	b.growing, b.expanded, b.scanned = nil, 0, 0
}

// complete reports whether the ball holds all that the moves can reach.
func (b *ball) complete() bool { return len(b.lastLayer()) == 0 }

// nextSize guesses the size of the next layer. Layers grow ever more slowly, so
// the guess is close and seldom short.
func (b *ball) nextSize() int {
	last := len(b.lastLayer())
	if last < smallLayer {
		return last * len(b.moves)
	}
	return int(int64(last) * int64(last) / int64(len(b.layers[b.radius()-1])))
}

func (b *ball) canGrow() bool {
	return !b.complete() && b.seen.count-len(b.growing)+b.nextSize() <= b.maxBoards
}

// grow finishes one more layer.
func (b *ball) grow(work *effort) error {
	last := b.lastLayer()
	if b.growing == nil {
		b.growing = make([]perm, 0, b.nextSize())
		b.seen.reserve(b.nextSize())
	}
	depth := uint8(len(b.layers)) << moveBits
	moves := len(b.moves)
	var buffer [parentsAtOnce << moveBits]perm
	for parents := range slices.Chunk(last[b.expanded:], parentsAtOnce) {
		children := buffer[:len(parents)*moves]
		for move := range b.moves {
			for i, parent := range parents {
				children[i*moves+move] = b.moves[move].apply(parent)
			}
		}
		b.seen.reserve(len(children))
		b.seen.prefetch(children)
		for i := range parents {
			for move, child := range children[i*moves:][:moves] {
				if b.seen.add(child, depth|uint8(move)) {
					b.growing = append(b.growing, child)
				}
			}
		}
		b.expanded += len(parents)
		if err := work.add(len(children)); err != nil {
			return err
		}
	}
	b.finishLayer(b.growing)
	return nil
}

// A perm's note in the set is its distance, then the last move of its word.
// That allows 4 moves and radius 63, which is ample for the wide presets.
const moveBits = 2

// within reports whether p is at most distance away, which must be no more
// than the radius.
func (b *ball) within(p perm, distance int) bool {
	note, ok := b.seen.find(p)
	return ok && int(note>>moveBits) <= distance
}

// word spells a perm of the ball by walking back with the inverse moves.
func (b *ball) word(p perm) string {
	note, _ := b.seen.find(p)
	word := make([]byte, note>>moveBits)
	for i := len(word) - 1; i >= 0; i-- {
		move := note & (1<<moveBits - 1)
		word[i] = b.letters[move]
		p = p.then(b.undo[move], b.size)
		note, _ = b.seen.find(p)
	}
	return string(word)
}

// A shuffle computes a function of a perm in which each place adds its own
// part, two places at a time.
type shuffle [maxTiles / 2][256]perm

// fill prepares a zero shuffle for perms of n places.
func (s *shuffle) fill(n int, part func(place, value int) perm) {
	for place := range n {
		pair := &s[place/2]
		for value := range n {
			own := part(place, value)
			for other := range n {
				if place%2 == 0 {
					pair[other<<4|value] |= own
				} else {
					pair[value<<4|other] |= own
				}
			}
		}
	}
}

func (s *shuffle) apply(p perm) perm {
	return s[0][uint8(p)] | s[1][uint8(p>>8)] | s[2][uint8(p>>16)] | s[3][uint8(p>>24)] |
		s[4][uint8(p>>32)] | s[5][uint8(p>>40)] | s[6][uint8(p>>48)]
}
