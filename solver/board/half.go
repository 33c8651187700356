package board

// A half follows some of the tiles and ignores the rest. A move sends each tile
// on by its own place alone, so a half moves without knowing the other, and has
// few enough states (1,680 for four tiles of eight) to list every move in
// advance. The table's search then needs no shuffling and no ranking.
type half struct {
	tiles  int
	places []perm   // every way to place the tiles, in sorted order
	after  []uint16 // for each of those and each move, the index of the result
}

func newHalf(tiles, n int, moves []perm) half {
	places := []perm{0}
	for tile := range tiles {
		longer := make([]perm, 0, len(places)*(n-tile))
		for _, p := range places {
			var taken uint
			for earlier := range tile {
				taken |= 1 << p.at(earlier)
			}
			for place := range n {
				if taken>>place&1 == 0 {
					longer = append(longer, p|perm(place)<<(4*tile))
				}
			}
		}
		places = longer
	}
	after := make([]uint16, len(places)*len(moves))
	for m, move := range moves {
		destination := move.inverse(n)
		for i, p := range places {
			after[i*len(moves)+m] = uint16(destination.then(p, tiles).rank(tiles, n))
		}
	}
	return half{tiles, places, after}
}

// orders returns, for each placing, its rank among those of the same places.
func (h half) orders() []uint16 {
	orders := make([]uint16, len(h.places))
	seen := make([]uint16, 1<<(2*h.tiles+1))
	for i, p := range h.places {
		set := 0
		for tile := range h.tiles {
			set |= 1 << p.at(tile)
		}
		orders[i] = seen[set]
		seen[set]++
	}
	return orders
}

func factorial(n int) int {
	product := 1
	for ; n > 1; n-- {
		product *= n
	}
	return product
}
