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
	halves   = 8 * 7 * 6 * 5
	orders   = 24 // of four tiles

	// A word has two bits a move, counted from 1, the first lowest.
	reached = 1 << 63
)

// A Table holds the alphabetically first shortest word for every case.
type Table struct {
	words   [boards]uint64 // by index
	halves  [1 << halfBits]half
	letters [256]uint32 // four moves, spelled
}

type half struct {
	code   code
	places uint8 // as a set; empty if the half repeats one
}

// A code is a half's number among all halves, then five bits for its number
// among those that use the same places.
type code uint16

func (c code) number() uint { return uint(c >> 5) }

// index ranks a case: the first half leaves the second only its order to choose.
func index(first, second code) uint { return first.number()*orders + uint(second&31) }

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

	var ordersSeen [256]uint8
	var numbered [halves]uint16
	number := 0
	for h := range t.halves {
		if places := uint8(1<<(h&7) | 1<<(h>>3&7) | 1<<(h>>6&7) | 1<<(h>>9&7)); bits.OnesCount8(places) == tiles/2 {
			t.halves[h], numbered[number] = half{code(number<<5) | code(ordersSeen[places]), places}, uint16(h)
			ordersSeen[places]++
			number++
		}
	}
	var after [halves][moves]code
	for number, h := range &numbered {
		for m := range destination {
			to := &destination[m]
			after[number][m] = t.halves[to[h&7]|to[h>>3&7]<<3|to[h>>6&7]<<6|to[h>>9&7]<<9].code
		}
	}
	t.search(&after)
	return t
}

// search is the breadth-first search of [board.Table], where the argument for
// its alphabetical order is given.
func (t *Table) search(after *[halves][moves]code) {
	const ring = 1 << 13 // more than ever wait at once
	type pair struct{ first, second code }
	var queue [ring]pair
	found := uint(0)
	visit := func(first, second code, word uint64) {
		entry := &t.words[index(first, second)]
		isNew := ^*entry >> 63
		*entry |= word & -isNew
		queue[found%ring] = pair{first, second}
		found += uint(isNew)
	}
	// A fresh page that is read before it is written faults twice.
	const wordsPerPage = 4096 / 8
	for i := 0; i < boards; i += wordsPerPage {
		t.words[i] = 0
	}
	visit(t.halves[0o3210].code, t.halves[0o7654].code, reached)
	for head, step := uint(0), uint64(1); head < found; step <<= 2 {
		for end := found; head < end; head++ {
			from := queue[head%ring]
			word := t.words[index(from.first, from.second)]
			firsts, seconds := &after[from.first.number()], &after[from.second.number()]
			visit(firsts[0], seconds[0], word+step)
			visit(firsts[1], seconds[1], word+2*step)
			visit(firsts[2], seconds[2], word+3*step)
		}
	}
}
