package board

import "math/bits"

// A permSet is an open-addressed hash set that keeps a byte of notes with each
// perm, in the bits that 14 places leave free. A Go map would pad each note
// to eight bytes, and memory is what limits the search.
type permSet struct {
	slots []uint64 // 0 is empty: no perm of two or more places is 0
	shift uint
	count int

	fetched uint64 // keeps the compiler from dropping prefetch's loads
}

const noteShift = 4 * maxTiles

func hash(p perm) uint64 { return (uint64(p) ^ uint64(p)>>29) * 0x9e3779b97f4a7c15 }

// reserve makes room for more perms.
func (s *permSet) reserve(more int) {
	need := s.count + more
	need += need / 8
	if need < len(s.slots) {
		return
	}
	old := s.slots
	size := bits.Len(uint(need))
	s.slots, s.shift = make([]uint64, 1<<size), uint(64-size)
	for _, slot := range old {
		if slot != 0 {
			*s.slot(perm(slot & (1<<noteShift - 1))) = slot
		}
	}
}

// slot returns the slot that holds p, or else the empty one where it belongs.
func (s *permSet) slot(p perm) *uint64 {
	for i := int(hash(p) >> (s.shift & 63)); ; i = (i + 1) & (len(s.slots) - 1) {
		if slot := &s.slots[i]; *slot == 0 || perm(*slot&(1<<noteShift-1)) == p {
			return slot
		}
	}
}

// prefetch loads the slots of perms that are about to be added. With no branch
// between the loads, their cache misses overlap.
func (s *permSet) prefetch(perms []perm) {
	slots, shift, fetched := s.slots, s.shift&63, s.fetched
	for _, p := range perms {
		fetched ^= slots[hash(p)>>shift]
	}
	s.fetched = fetched
}

// add reports whether p is new. Room must have been reserved.
func (s *permSet) add(p perm, note uint8) bool {
	slot := s.slot(p)
	if *slot != 0 {
		return false
	}
	*slot = uint64(p) | uint64(note)<<noteShift
	s.count++
	return true
}

func (s *permSet) find(p perm) (note uint8, ok bool) {
	slot := *s.slot(p)
	return uint8(slot >> noteShift), slot != 0
}

// A filter is a Bloom filter, which at a byte or two a perm stays in the cache
// where the set cannot. Nearly every perm that a search asks for is absent, and
// most stop here.
type filter struct {
	words []uint64
	shift uint
}

func newFilter(perms []perm) filter {
	size := bits.Len(uint(len(perms)/8 + 1))
	f := filter{make([]uint64, 1<<size), uint(64 - size)}
	for _, p := range perms {
		word, mask := f.locate(p)
		*word |= mask
	}
	return f
}

func (f filter) locate(p perm) (word *uint64, mask uint64) {
	h := hash(p)
	return &f.words[h>>(f.shift&63)], 1<<(h>>26&63) | 1<<(h>>32&63) | 1<<(h>>38&63)
}

func (f filter) mayHold(p perm) bool {
	word, mask := f.locate(p)
	return *word&mask == mask
}
