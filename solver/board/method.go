package board

import (
	"slices"
	"strings"
)

// The method's two words, and the half turn of the middle two columns.
const (
	flipWord    = "CBCBBBCBCBBBC" // a half turn of the left three columns
	reverseWord = "CCBBCC"        // reverses the order of the columns, and turns them all over
	swapWord    = "CC"
)

// A Stage is a part of the method. The stages come in this order.
type Stage int

const (
	StagePair    Stage = iota + 1 // put each tile in one column with its partner
	StageSpace                    // part the goal's first and third columns
	StageUpright                  // turn every column the same way up
	StageHome                     // reverse the columns if need be, and turn the board home
)

// String names the stage in English.
func (s Stage) String() string {
	if s < StagePair || s > StageHome {
		return "unknown stage"
	}
	return [...]string{"Pair the columns", "Space the columns", "Turn them upright", "Go home"}[s-StagePair]
}

// A Reason is what a person sees that calls for a step. Partners are two tiles
// that share a column in the goal, and the left and right edges touch.
// The first Reason that holds is the one to act on.
type Reason int

const (
	SideBySide  Reason = iota + 1 // the Tiles are partners, side by side: B until they are in the middle, then C
	KnightsMove                   // the Tiles are partners, two columns apart in different rows: CC
	Unpaired                      // the Tiles share a column but are not partners: B until it is at the right edge, then flip
	Crowded                       // the Tiles, first and third in the goal, are in columns that touch: B until just one is in the middle, then CC
	OddColumn                     // the Tiles are the one column that is the other way up: B until it is at the right edge, then flip
	TwoAndTwo                     // the Tiles are two columns that are the other way up from the other two: flip
	Backwards                     // the Tiles, the goal's top row, run from right to left: CCBBCC
	OnlyGrip                      // A and B alone will take the Tile to the top left, and solve the board
)

// A Step is one use of one of the method's rules.
type Step struct {
	Stage  Stage
	Reason Reason
	Word   string // the moves, with the Bs that bring the tiles into place
	Tiles  []int  // the tiles that the reason is about
}

// Method solves the classic board as a person can, by looking at it and at the
// goal. It needs two words: the flip, CBCBBBCBCBBBC, and CCBBCC. Each step
// depends on the board and the goal alone, so asking again after a step gives
// the rest of the same plan. The error is an [*Error].
func Method(start, goal Board) ([]Step, error) {
	for _, b := range []Board{start, goal} {
		if b.Len() != 8 {
			return nil, &Error{Kind: TileCount, Got: b.Len(), Want: 8}
		}
	}
	var steps []Step
	for b := start; b != goal; {
		step := look(b, goal).step()
		steps = append(steps, step)
		b, _ = Classic().Apply(b, step.Word)
	}
	return steps, nil
}

// A spot is where a tile is now.
type spot struct{ tile, row, column int }

// A sight holds each tile's spot, laid out as the goal is, so that
// s[0][i] and s[1][i] are partners.
type sight [2][4]spot

func look(b, goal Board) (s sight) {
	tiles := b.Tiles()
	for home, tile := range goal.Tiles() {
		place := slices.Index(tiles, tile)
		s[home/4][home%4] = spot{tile, place / 4, place % 4}
	}
	return s
}

// column returns the tiles that are now in a column, the top one first.
func (s sight) column(c int) []int {
	tiles := make([]int, 2)
	for _, row := range s {
		for _, at := range row {
			if at.column == c {
				tiles[at.row] = at.tile
			}
		}
	}
	return tiles
}

func (s sight) step() Step {
	for _, rule := range []func() []Step{s.pair, s.space, s.flip} {
		// Taking the fewest Bs keeps the choice the same while they are pressed.
		if choices := rule(); len(choices) > 0 {
			return slices.MinFunc(choices, func(a, b Step) int {
				if a.Reason != b.Reason {
					return int(a.Reason - b.Reason)
				}
				return len(a.Word) - len(b.Word)
			})
		}
	}
	return s.home()
}

func (s sight) pair() (choices []Step) {
	for i := range 4 {
		a, b := s[0][i], s[1][i]
		if gap(a, b) == 3 {
			a, b = b, a
		}
		tiles := []int{a.tile, b.tile}
		switch {
		case gap(a, b) == 1 && a.row == b.row:
			choices = append(choices, Step{StagePair, SideBySide, shift(a, 1) + "C", tiles})
		case gap(a, b) == 2 && a.row != b.row:
			choices = append(choices, Step{StagePair, KnightsMove, swapWord, tiles})
		case gap(a, b) != 0:
			for _, loose := range []spot{a, b} {
				choices = append(choices, Step{StagePair, Unpaired, shift(loose, 3) + flipWord, s.column(loose.column)})
			}
		}
	}
	return choices
}

func (s sight) space() []Step {
	first, third := s[0][0], s[0][2]
	if gap(first, third) == 2 {
		return nil
	}
	word := swapWord
	if inMiddle(first) == inMiddle(third) {
		word = "B" + word
	}
	return []Step{{StageSpace, Crowded, word, []int{first.tile, third.tile}}}
}

func (s sight) flip() []Step {
	var upright, over []int // columns of the goal
	for i, top := range s[0] {
		if top.row == 0 {
			upright = append(upright, i)
		} else {
			over = append(over, i)
		}
	}
	if len(over) > len(upright) {
		over = upright
	}
	var tiles []int
	for _, i := range over {
		tiles = append(tiles, s[0][i].tile, s[1][i].tile)
	}
	switch len(over) {
	case 1:
		return []Step{{StageUpright, OddColumn, shift(s[0][over[0]], 3) + flipWord, tiles}}
	case 2:
		return []Step{{StageUpright, TwoAndTwo, flipWord, tiles}}
	}
	return nil
}

func (s sight) home() Step {
	top := s[0]
	if gap(top[0], top[1]) != 1 {
		return Step{StageHome, Backwards, reverseWord, []int{top[0].tile, top[1].tile, top[2].tile, top[3].tile}}
	}
	return Step{StageHome, OnlyGrip, strings.Repeat("A", top[0].row) + shift(top[0], 0), []int{top[0].tile}}
}

// gap returns how many columns b is to the right of a, going round the edge.
func gap(a, b spot) int { return (b.column - a.column + 4) % 4 }

// shift returns the Bs that take a tile to a column.
func shift(from spot, column int) string {
	return strings.Repeat("B", gap(from, spot{column: column}))
}

func inMiddle(s spot) bool { return s.column == 1 || s.column == 2 }
