package tightgzip

import (
	"encoding/binary"
	"math/bits"
)

// A span is some data with the copies that could start at each of its bytes.
type span struct {
	data   []byte
	copies []token
	first  []int32 // the copies for data[i] are copies[first[i]:first[i+1]], shortest first
}

func (s span) slice(from, to int) span { return span{s.data[from:to], s.copies, s.first[from : to+1]} }

// findCopies returns the span of data[start:], which may copy from before start.
func findCopies(data []byte, start int) span {
	s := span{data: data[start:], first: make([]int32, 1, len(data)-start+1)}
	tree := new(suffixTree)
	for at := max(0, start-window); at < start; at++ {
		tree.insert(data, at, nil)
	}
	for at := start; at < len(data); at++ {
		s.copies = tree.insert(data, at, s.copies)
		s.first = append(s.first, int32(len(s.copies)))
	}
	return s
}

// A suffixTree keeps the window's positions in binary search trees, one for each
// hash of three bytes, ordered by the text that follows. Each new position becomes
// a root, so a search meets nearer positions first. Links hold a position plus one.
type suffixTree struct {
	roots           [1 << 16]int32
	smaller, larger [window]int32
}

const deepestSearch = 48

// insert adds the position at, and appends to copies each match that is longer than all nearer ones.
func (t *suffixTree) insert(data []byte, at int, copies []token) []token {
	text := data[at:min(at+longestCopy, len(data))]
	if len(text) < shortestCopy {
		return copies
	}
	root := &t.roots[(uint32(text[0])<<16|uint32(text[1])<<8|uint32(text[2]))*0x9e3779b1>>16]
	node := int(*root) - 1
	*root = int32(at + 1)

	// The old tree is split along the search path into the new root's two children.
	smaller, larger := &t.smaller[at%window], &t.larger[at%window]
	best, sharedWithSmaller, sharedWithLarger := shortestCopy-1, 0, 0
	for depth := 0; node >= 0 && at-node < window && depth < deepestSearch; depth++ {
		known := min(sharedWithSmaller, sharedWithLarger)
		length := known + commonPrefix(text[known:], data[node+known:])
		if length > best {
			best = length
			copies = append(copies, token{uint16(length), uint16(at - node)})
		}
		switch slot := node % window; {
		case length == len(text):
			*smaller, *larger = t.smaller[slot], t.larger[slot]
			return copies
		case data[node+length] < text[length]:
			*smaller, sharedWithSmaller = int32(node+1), length
			smaller = &t.larger[slot]
			node = int(*smaller) - 1
		default:
			*larger, sharedWithLarger = int32(node+1), length
			larger = &t.smaller[slot]
			node = int(*larger) - 1
		}
	}
	*smaller, *larger = 0, 0
	return copies
}

// commonPrefix needs b to be at least as long as a.
func commonPrefix(a, b []byte) (n int) {
	for ; n+8 <= len(a); n += 8 {
		if difference := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); difference != 0 {
			return n + bits.TrailingZeros64(difference)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
