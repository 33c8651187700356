package board

// The table is one breadth-first search from the identity.
//
// The queue holds each layer in the alphabetical order of its words: if that is
// so for one layer, then trying its boards in order, and their moves in order,
// tries the next layer's words in order too. So the first word to reach a board
// is a shortest one, and the alphabetically first of those.

import (
	"encoding/binary"
	"slices"
)

// A Table holds every board that a puzzle's moves can reach.
// Get one from [Puzzle.Table]. A nil or zero Table holds no boards: its pars are -1.
type Table struct {
	solved  Board
	size    int
	entries []entry   // by the rank of the inverse perm
	queue   []pair    // in the order found
	layers  []int     // where each distance starts in queue, then its end
	halves  [2][]perm // what a pair's numbers stand for
}

// An entry holds the end of a word and points to the rest, so that reading a
// word takes a few steps and storing one takes eight bytes. From the lowest bit:
// the word's length plus 1, or 0 if the board is not reached; the rank of the
// rest; and the letters after the last whole group of tailLetters. A length is
// less than the number of boards, so it fits wherever a rank does.
type entry uint64

const (
	rankBits    = 22 // enough for 10 tiles
	letterBits  = 5  // the low bits of A to Z
	tailLetters = 4
	tailShift   = 2 * rankBits
)

func (e entry) length() int { return int(e&(1<<rankBits-1)) - 1 }

func (e entry) rest() int { return int(e >> rankBits & (1<<rankBits - 1)) }

// tail spreads the letters to a byte each, the first lowest.
func (e entry) tail() uint32 {
	t := uint32(e >> tailShift)
	t = t&0x3ff | t>>10<<16            // two letters in each half
	t = t&0x001f001f | t&0x03e003e0<<3 // one in each byte
	return t | 0x40404040              // the high bits of A to Z
}

// A pair says where the first and the second half of the tiles have gone.
type pair struct{ first, second uint16 }

// Table returns the puzzle's full table, which is built on first use.
// It returns nil for a puzzle of more than 9 tiles.
func (p *Puzzle) Table() *Table {
	if p == nil || p.table == nil {
		return nil
	}
	return p.table()
}

func newTable(p *Puzzle) *Table {
	n := p.size()
	first := newHalf(n/2, n, p.perms)
	second := first
	if n%2 == 1 {
		second = newHalf(n-n/2, n, p.perms)
	}
	boards := factorial(n)
	t := &Table{
		solved:  p.solved,
		size:    n,
		entries: make([]entry, boards),
		queue:   make([]pair, boards+1), // expand writes one past what it finds
		layers:  []int{0},
		halves:  [2][]perm{first.places, second.places},
	}
	t.entries[0] = 1
	t.queue[0].second = uint16((identity(n) >> (4 * (n / 2))).rank(n-n/2, n))
	s := tableSearch{
		Table: t, letters: p.letters, firstAfter: first.after, secondAfter: second.after,
		order: second.orders(), orders: factorial(n - n/2), found: 1,
	}
	for depth := 0; t.layers[depth] < s.found; depth++ {
		t.layers = append(t.layers, s.found)
		s.expand(t.queue[t.layers[depth]:s.found], depth)
	}
	return t
}

type tableSearch struct {
	*Table
	letters                 string
	firstAfter, secondAfter []uint16

	// The first half leaves the second only its order to choose.
	order  []uint16
	orders int

	found int
}

// expand queues the new boards that are one move from a layer.
func (s *tableSearch) expand(layer []pair, depth int) {
	// Local copies stay in registers.
	entries, queue, found := s.entries, s.queue, s.found
	order, orders := s.order, s.orders
	letters, moves := s.letters, len(s.letters)
	shift := (tailShift + depth%tailLetters*letterBits) & 63
	for _, from := range layer {
		rank := int(from.first)*orders + int(order[from.second])
		// A child's entry is its parent's, one longer, or begins a new group of letters.
		next := entries[rank] + 1
		if depth%tailLetters == 0 {
			next = entry(rank)<<rankBits | entry(depth+2)
		}
		firsts := s.firstAfter[int(from.first)*moves:][:moves]
		seconds := s.secondAfter[int(from.second)*moves:][:moves]
		for move := range moves {
			to := pair{firsts[move], seconds[move]}
			e := &entries[int(to.first)*orders+int(order[to.second])]
			// Whether a board is new is a coin toss, so a branch would cost most of the time.
			isNew := e.length() >> 31 // all ones, or none
			*e |= (next | entry(letters[move]&31)<<shift) & entry(isNew)
			queue[found] = to
			found -= isNew
		}
	}
	s.found = found
}

// Counts returns the number of boards at each distance from any one board.
func (t *Table) Counts() []int {
	if t == nil || t.size == 0 {
		return nil
	}
	counts := make([]int, len(t.layers)-1)
	for distance := range counts {
		counts[distance] = t.layers[distance+1] - t.layers[distance]
	}
	return counts
}

// At returns board number i, counted from 0, of those at the given distance
// from the solved board. They come in the alphabetical order of their words.
// At panics unless Counts()[distance] exists and i is from 0 to one less, but a
// Table with no boards gives the zero Board.
func (t *Table) At(distance, i int) Board {
	if t == nil || t.size == 0 {
		return Board{}
	}
	return t.solved.after(t.inverseAt(distance, i).inverse(t.size))
}

func (t *Table) inverseAt(distance, i int) perm {
	at := t.queue[t.layers[distance]:t.layers[distance+1]][i]
	return t.halves[0][at.first] | t.halves[1][at.second]<<(4*(t.size/2))
}

func (t *Table) entry(start, goal Board) entry {
	if t == nil || t.size == 0 || start.Len() != t.size || goal.Len() != t.size {
		return 0
	}
	return t.entries[between(goal, start).rank(t.size-1, t.size)]
}

// Par returns the length of a shortest word from start to goal, or -1 if there
// is none or a board is of another size.
func (t *Table) Par(start, goal Board) int { return t.entry(start, goal).length() }

// AppendWord appends the alphabetically first shortest word from start to goal
// to dst, and reports whether there is one. It is [Puzzle.Solve] without the
// allocation, for answering many cases.
func (t *Table) AppendWord(dst []byte, start, goal Board) ([]byte, bool) {
	e := t.entry(start, goal)
	length := e.length()
	if length <= 0 {
		return dst, length == 0
	}
	// The word is written from its end, in whole groups of letters.
	var room [32]byte // enough on the judges' boards
	groups := (length + tailLetters - 1) / tailLetters
	word := slices.Grow(room[:0], groups*tailLetters)[:groups*tailLetters]
	for group := groups - 1; group >= 0; group-- {
		binary.LittleEndian.PutUint32(word[group*tailLetters:], e.tail())
		e = t.entries[e.rest()]
	}
	return append(dst, word[:length]...), true
}
