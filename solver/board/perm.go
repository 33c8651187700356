package board

// A perm rearranges places: place i receives the tile from place at(i).
// It holds four bits a place, the first place lowest.
//
// Moves act on places and ignore the tiles' numbers, so a word solves a puzzle
// exactly when it makes the perm between start and goal. That is why one
// search from the identity serves every start and every goal.
type perm uint64

func identity(n int) perm { return 0xfedcba9876543210 & (1<<(4*n) - 1) }

// between returns the perm that turns start into goal.
func between(start, goal Board) perm {
	var placeOf uint64 // in start, four bits for each tile
	for place, rest := uint64(0), start.tiles; rest != 0; place, rest = place+1, rest>>4 {
		placeOf |= place << (rest & 15 * 4)
	}
	var p uint64
	for shift, rest := uint64(0), goal.tiles; rest != 0; shift, rest = shift+4, rest>>4 {
		p |= placeOf >> (rest & 15 * 4) & 15 << (shift & 63)
	}
	return perm(p)
}

func (p perm) at(place int) int { return int(p >> (4 * place & 63) & 15) }

// then returns the effect of p followed by q, on n places.
func (p perm) then(q perm, n int) perm {
	var both perm
	for place := range n {
		both |= perm(p.at(q.at(place))) << (4 * place & 63)
	}
	return both
}

func (p perm) inverse(n int) perm {
	var back perm
	for place := range n {
		back |= perm(place) << (4 * p.at(place))
	}
	return back
}

// rank returns the position of p's first k entries in the sorted list of all
// ways to arrange k of the numbers below n.
func (p perm) rank(k, n int) int {
	// Entry v of smaller counts the unused numbers below v.
	smaller := uint64(0xfedcba9876543210)
	rank := 0
	for i := range k {
		shift := p & 15 * 4
		rank = rank*(n-i) + int(smaller>>shift&15)
		smaller -= 0x1111111111111110 << shift
		p >>= 4
	}
	return rank
}
