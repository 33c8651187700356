package game

import "strings"

// A Travel is one tile's way between two boards, in cells.
type Travel struct {
	X, Y   int // where it ends
	DX, DY int // how far it goes; the way of a tile that wraps starts off the board
}

// Travels returns the way of the tile that ends at each place. A row or column
// that turns as a ring goes the short way round, so its end tiles wrap.
func Travels(before, after string, cols int) []Travel {
	rows := len(after) / cols
	travels := make([]Travel, len(after))
	for to := range len(after) {
		from := strings.IndexByte(before, after[to])
		travels[to] = Travel{to % cols, to / cols, to%cols - from%cols, to/cols - from/cols}
	}
	for y := range rows {
		wrap(cols, func(x int) (along, across *int) { t := &travels[y*cols+x]; return &t.DX, &t.DY })
	}
	for x := range cols {
		wrap(rows, func(y int) (along, across *int) { t := &travels[y*cols+x]; return &t.DY, &t.DX })
	}
	return travels
}

// wrap gives the n tiles of a line one shift, if they all have it modulo n.
func wrap(n int, tile func(i int) (along, across *int)) {
	first, _ := tile(0)
	shift := (*first + n) % n
	for i := range n {
		if along, across := tile(i); *across != 0 || (*along+n)%n != shift {
			return
		}
	}
	if 2*shift == n {
		return // the halves cross
	}
	if 2*shift > n {
		shift -= n
	}
	for i := range n {
		along, _ := tile(i)
		*along = shift
	}
}
