// Package express answers pairs of eight-tile boards straight from their text.
//
// It gives the same words as [board.Table], which serves every grid and move set
// and so must build boards, loop over their tiles and follow each word through
// several entries. In a large hdu1430 file that is most of the run. With exactly
// eight tiles and three moves, a board's text is one machine word and so is its
// answer, and a case takes a few dozen instructions with no unpredictable branch.
package express

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"magicboard/solver/board"
)

const (
	tiles  = 8
	moves  = 3
	boards = 40320

	// A case is known by where each tile of the start must go. A half holds four
	// of those places, three bits each, the first lowest.
	halfBits = 12
	halves   = 1 << halfBits
	orders   = 24 // of four tiles

	// A word has two bits a move, counted from 1, the first lowest.
	maxLetters = 24
	reached    = 1 << 63
)

// A Table holds the alphabetically first shortest word for every case.
type Table struct {
	words   [boards]uint64 // by the first half's base plus the second's order
	halves  [halves]half
	letters [256]uint32 // four moves, spelled
}

type half struct {
	base   uint16 // leaves room for every order of the other half
	order  uint8  // among the halves that use the same places
	places uint8  // as a set; empty if the half repeats one
}

// New returns the table for the classic board, spelled clockwise.
func New() *Table {
	t, p := new(Table), board.Classic()
	var names [moves + 1]byte
	var destination [moves][tiles]int
	solved := p.Clockwise(p.Solved()).Tiles()
	for m, move := range p.Moves() {
		names[m+1] = move.Name[0]
		for place, tile := range p.Clockwise(move.After).Tiles() {
			destination[m][slices.Index(solved, tile)] = place
		}
	}
	for four := range t.letters {
		t.letters[four] = binary.LittleEndian.Uint32([]byte{names[four&3], names[four>>2&3], names[four>>4&3], names[four>>6]})
	}

	var after [halves][moves]uint16
	var ordersSeen [256]uint8
	base := 0
	for h := range halves {
		a, b, c, d := h&7, h>>3&7, h>>6&7, h>>9
		places := uint8(1<<a | 1<<b | 1<<c | 1<<d)
		if a == b || a == c || a == d || b == c || b == d || c == d {
			continue
		}
		t.halves[h] = half{uint16(base), ordersSeen[places], places}
		base += orders
		ordersSeen[places]++
		for m := range destination {
			to := &destination[m]
			after[h][m] = uint16(to[a] | to[b]<<3 | to[c]<<6 | to[d]<<9)
		}
	}
	t.search(&after)
	return t
}

// search is the breadth-first search of [board.Table], where the argument for
// its alphabetical order is given.
func (t *Table) search(after *[halves][moves]uint16) {
	const ring = 1 << 13 // more than ever wait at once
	var queue [ring][2]uint16
	queue[0] = [2]uint16{0o3210, 0o7654}
	*t.word(queue[0][0], queue[0][1]) = reached
	for head, found, shift := uint(0), uint(1), 0; head < found; shift += 2 {
		for end := found; head < end; head++ {
			from := &queue[head%ring]
			word := *t.word(from[0], from[1])
			firsts, seconds := &after[from[0]%halves], &after[from[1]%halves]
			for m := range moves {
				word += 1 << (shift & 63)
				entry := t.word(firsts[m], seconds[m])
				isNew := ^*entry >> 63
				*entry |= word & -isNew
				queue[found%ring] = [2]uint16{firsts[m], seconds[m]}
				found += uint(isNew)
			}
		}
	}
}

func (t *Table) word(first, second uint16) *uint64 {
	return &t.words[t.halves[first%halves].base+uint16(t.halves[second%halves].order)]
}

// AppendWord appends the word from start to goal, each of which is eight bytes
// of text, the first lowest. It reports false, and appends nothing, unless both
// hold the digits 1 to 8 once each.
func (t *Table) AppendWord(dst []byte, start, goal uint64) ([]byte, bool) {
	const ones = 0x0101010101010101
	start, goal = start-'1'*ones, goal-'1'*ones
	if (start|goal)&(0xf8*ones) != 0 {
		return dst, false
	}
	// A tile that the goal lacks shares the last place, so that a repeat in
	// either board shows as a place used twice.
	place := [tiles]uint8{7, 7, 7, 7, 7, 7, 7, 7}
	place[goal&7], place[goal>>8&7], place[goal>>16&7], place[goal>>24&7] = 0, 1, 2, 3
	place[goal>>32&7], place[goal>>40&7], place[goal>>48&7], place[goal>>56&7] = 4, 5, 6, 7
	first, second := t.halfOf(&place, start), t.halfOf(&place, start>>32)
	if first.places|second.places != 0xff {
		return dst, false
	}

	word := t.words[first.base+uint16(second.order)] &^ reached
	dst = slices.Grow(dst, maxLetters)
	text := dst[len(dst):][:maxLetters]
	binary.LittleEndian.PutUint64(text, t.spell(word))
	binary.LittleEndian.PutUint64(text[8:], t.spell(word>>16))
	binary.LittleEndian.PutUint64(text[16:], t.spell(word>>32))
	return dst[:len(dst)+(bits.Len64(word)+1)/2], true
}

func (t *Table) halfOf(place *[tiles]uint8, four uint64) *half {
	h := uint(place[four&7]) | uint(place[four>>8&7])<<3 | uint(place[four>>16&7])<<6 | uint(place[four>>24&7])<<9
	return &t.halves[h%halves]
}

// spell returns the letters of a word's first eight moves.
func (t *Table) spell(word uint64) uint64 {
	return uint64(t.letters[word&255]) | uint64(t.letters[word>>8&255])<<32
}
