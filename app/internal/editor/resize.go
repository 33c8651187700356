package editor

import (
	"slices"
	"strings"

	"magicboard/solver/board"
)

// fit returns the length nearest to want that makes a grid with the other side.
func fit(want, other int) int {
	if other == 1 {
		want = max(want, 2)
	}
	return min(want, board.MaxCustomTiles/other)
}

// resized returns d on another grid. Each move does what it did on the places
// that both grids have. What cannot be read stays as it was typed.
func (d Design) resized(rows, cols int) Design {
	next := Design{rows, cols, d.Solved, slices.Clone(d.Moves)}
	solved, err := d.Read(d.Solved)
	if err != nil || rows*cols == d.Rows*d.Cols {
		return next
	}
	next.Solved = numbered(rows, cols, d.Rows > 1 && solved.String() == numbered(d.Rows, d.Cols, true))
	for i, move := range d.Moves {
		after, err := d.Read(move.After)
		if err != nil {
			continue
		}
		source := func(place int) int { return strings.IndexByte(solved.String(), after.String()[place]) }
		tiles := []byte(next.Solved)
		for place := range tiles {
			row, col := place/cols, place%cols
			if row >= d.Rows || col >= d.Cols {
				continue
			}
			// A tile that came from a place that is gone comes from the one before it in the cycle.
			from := source(row*d.Cols + col)
			for from/d.Cols >= rows || from%d.Cols >= cols {
				from = source(from)
			}
			tiles[place] = next.Solved[from/d.Cols*cols+from%d.Cols]
		}
		next.Moves[i].After = string(tiles)
	}
	return next
}

// numbered spells a grid numbered row by row, or with every second row backwards.
func numbered(rows, cols int, winding bool) string {
	tiles := []byte("123456789"[:rows*cols])
	for row := 1; winding && row < rows; row += 2 {
		slices.Reverse(tiles[row*cols:][:cols])
	}
	return string(tiles)
}
