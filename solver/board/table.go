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
type Table struct {
	solved  Board
	size    int
	entries []entry   // by the rank of the inverse perm
	queue   []pair    // in the order found
	layers  []int     // where each distance starts in queue, then its end
	halves  [2][]perm // what a pair's numbers stand for
}

// An entry holds the end of a word and points to the rest, so that reading a
// word takes a few steps and storing one takes eight bytes.
type entry struct {
	link uint32 // the rank of the rest of the word, then its length plus 1; 0 if not reached
	tail uint32 // the letters after the last whole group of tailLetters, the first lowest
}

const (
	tailLetters = 4
	lengthBits  = 10
)

func (e entry) length() int { return int(e.link&(1<<lengthBits-1)) - 1 }

// A pair says where the first and the second half of the tiles have gone.
type pair struct{ first, second uint16 }

// Table returns the puzzle's full table, which is built on first use.
// It returns nil for a puzzle of more than 9 tiles.
func (p *Puzzle) Table() *Table {
	if p.table == nil {
		return nil
	}
	return p.table()
}

func newTable(p *Puzzle) *Table {
	n, moves := p.size(), len(p.perms)
	first := newHalf(n/2, n, p.perms)
	second := first
	if n%2 == 1 {
		second = newHalf(n-n/2, n, p.perms)
	}
	// The first half leaves the second only its order to choose.
	orders := factorial(n - n/2)
	order := second.orders()

	entries := make([]entry, len(first.places)*orders)
	queue := make([]pair, len(entries))
	entries[0].link = 1
	queue[0].second = uint16((identity(n) >> (4 * (n / 2))).rank(n-n/2, n))
	layers := []int{0}
	for head, found, depth := 0, 1, 0; head < found; depth++ {
		layers = append(layers, found)
		for end := found; head < end; head++ {
			from := queue[head]
			rank := int(from.first)*orders + int(order[from.second])
			next := entries[rank]
			if depth%tailLetters == 0 {
				next = entry{link: uint32(rank<<lengthBits | (depth + 1))}
			}
			next.link++
			for move := range moves {
				to := pair{first.after[int(from.first)*moves+move], second.after[int(from.second)*moves+move]}
				if e := &entries[int(to.first)*orders+int(order[to.second])]; e.link == 0 {
					*e = entry{next.link, next.tail | uint32(p.letters[move])<<(depth%tailLetters*8&31)}
					queue[found] = to
					found++
				}
			}
		}
	}
	return &Table{p.solved, n, entries, queue, layers, [2][]perm{first.places, second.places}}
}

// Counts returns the number of boards at each distance from any one board.
func (t *Table) Counts() []int {
	counts := make([]int, len(t.layers)-1)
	for distance := range counts {
		counts[distance] = t.layers[distance+1] - t.layers[distance]
	}
	return counts
}

// At returns board number i, counted from 0, of those at the given distance
// from the solved board. They come in the alphabetical order of their words.
// At panics unless i is less than Counts()[distance].
func (t *Table) At(distance, i int) Board {
	return t.solved.after(t.inverseAt(distance, i).inverse(t.size))
}

func (t *Table) inverseAt(distance, i int) perm {
	at := t.queue[t.layers[distance]:t.layers[distance+1]][i]
	return t.halves[0][at.first] | t.halves[1][at.second]<<(4*(t.size/2))
}

func (t *Table) entry(start, goal Board) entry {
	if start.Len() != t.size || goal.Len() != t.size {
		return entry{}
	}
	return t.entries[between(goal, start).rank(t.size-1, t.size)]
}

// Par returns the length of a shortest word from start to goal, or -1 if there
// is none.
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
	dst = slices.Grow(dst, length)
	word := dst[len(dst) : len(dst)+length]
	at := (length - 1) / tailLetters * tailLetters
	for i := at; i < length; i++ {
		word[i] = byte(e.tail >> (i % tailLetters * 8 & 31))
	}
	for at -= tailLetters; at >= 0; at -= tailLetters {
		e = t.entries[e.link>>lengthBits]
		binary.LittleEndian.PutUint32(word[at:], e.tail)
	}
	return dst[:len(dst)+length], true
}
