package boardgame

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
		x, y := to%cols, to/cols
		travels[to] = Travel{X: x, Y: y, DX: x - from%cols, DY: y - from/cols}
	}
	for y := range rows {
		var row []way
		for x := range cols {
			t := &travels[y*cols+x]
			row = append(row, way{along: &t.DX, across: t.DY})
		}
		wrap(row)
	}
	for x := range cols {
		var column []way
		for y := range rows {
			t := &travels[y*cols+x]
			column = append(column, way{along: &t.DY, across: t.DX})
		}
		wrap(column)
	}
	return travels
}

// A way is a tile's travel as seen from its row or column.
type way struct {
	along  *int
	across int
}

// wrap gives the tiles of a line one shift, if they all have it modulo their number.
func wrap(line []way) {
	n := len(line)
	shift := (*line[0].along + n) % n
	for _, tile := range line {
		if tile.across != 0 || (*tile.along+n)%n != shift {
			return
		}
	}
	if 2*shift == n {
		return // the halves cross
	}
	if 2*shift > n {
		shift -= n
	}
	for _, tile := range line {
		*tile.along = shift
	}
}
