// Package board solves magic boards: grids of numbered tiles with a few moves,
// each of which rearranges the places in a fixed way.
//
// A [Puzzle] is a grid and its moves. [Classic] is the 2x4 board of IOI 1996,
// [Lookup] finds the others and [Custom] makes new ones. A word is a string of
// move names, such as "BCA". The par from one [Board] to another is the length
// of a shortest word between them; it depends on the direction.
//
// Every answer is exact, and of all shortest words it is the alphabetically
// first. Everything in the package is safe for concurrent use, but each goroutine
// needs its own source of randomness for [Puzzle.Draw].
package board

import "math/bits"

const (
	maxTiles = 14
	spelling = "123456789abcde"
)

// A Board is an arrangement of the tiles 1 to n, read row by row.
// Boards can be compared with ==. The zero Board has no tiles.
type Board struct {
	tiles uint64 // four bits a place, the first place lowest
}

// New returns the board that holds the given tiles, which must be the numbers
// 1 to len(tiles), each once, and at most 14. The error is an [*Error].
func New(tiles ...int) (Board, error) {
	n := len(tiles)
	if n > maxTiles {
		return Board{}, &Error{Kind: TileCount, Got: n, Want: maxTiles}
	}
	var packed uint64
	var seen uint
	for place, tile := range tiles {
		if tile < 1 || tile > n {
			return Board{}, &Error{Kind: TileRange, Position: place + 1, Got: tile, Want: n}
		}
		if seen>>(tile&15)&1 != 0 {
			return Board{}, &Error{Kind: RepeatedTile, Position: place + 1, Got: tile, Want: firstMissing(tiles)}
		}
		seen |= 1 << (tile & 15)
		packed |= uint64(tile) << (4 * place & 63)
	}
	return Board{packed}, nil
}

func firstMissing(tiles []int) int {
	seen := uint(1)
	for _, tile := range tiles {
		seen |= 1 << uint(tile)
	}
	return bits.TrailingZeros(^seen)
}

// parse reads a board of n tiles as String spells it, in either letter case.
func parse[Text string | []byte](text Text, n int) (Board, error) {
	var packed uint64
	var seen uint
	for place := len(text) - 1; place >= 0; place-- {
		tile := tileOf[text[place]]
		packed = packed<<4 | uint64(tile)
		seen |= 1 << (tile & 15)
	}
	// With n characters, the tiles 1 to n can all be there only if each is there once.
	if len(text) != n || n > maxTiles || seen != 1<<(n+1)-2 {
		return Board{}, faultIn(string(text), n)
	}
	return Board{packed}, nil
}

// tileOf has the tile that each character stands for, or 0.
var tileOf = [256]byte{
	'1': 1, '2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7, '8': 8, '9': 9,
	'a': 10, 'b': 11, 'c': 12, 'd': 13, 'e': 14,
	'A': 10, 'B': 11, 'C': 12, 'D': 13, 'E': 14,
}

// faultIn says why text is not a board of n tiles.
func faultIn(text string, n int) error {
	var tiles []int
	for at, r := range text {
		tile := tileOf[text[at]]
		if tile == 0 && r != '0' {
			return &Error{Kind: BadCharacter, Position: at + 1, Text: string(r)}
		}
		tiles = append(tiles, int(tile))
	}
	if len(tiles) != n {
		return &Error{Kind: TileCount, Got: len(tiles), Want: n}
	}
	_, err := New(tiles...)
	return err
}

// Len returns the number of tiles.
func (b Board) Len() int { return (bits.Len64(b.tiles) + 3) / 4 }

// Tiles returns the tiles, row by row.
func (b Board) Tiles() []int {
	tiles := make([]int, b.Len())
	for place := range tiles {
		tiles[place] = perm(b.tiles).at(place)
	}
	return tiles
}

// String spells the board row by row, with a to e for the tiles 10 to 14.
func (b Board) String() string {
	text := make([]byte, 0, maxTiles)
	for rest := b.tiles; rest != 0; rest >>= 4 {
		text = append(text, spelling[rest&15-1])
	}
	return string(text)
}

// MarshalText spells the board as [Board.String] does.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads what MarshalText wrote. The error is an [*Error].
func (b *Board) UnmarshalText(text []byte) error {
	read, err := parse(text, len(text))
	if err == nil {
		*b = read
	}
	return err
}

// after returns the board rearranged by p.
func (b Board) after(p perm) Board {
	return Board{uint64(perm(b.tiles).then(p, b.Len()))}
}
