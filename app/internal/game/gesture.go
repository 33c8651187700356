package game

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Swipe is a direction on the board.
type Swipe int

const (
	Up Swipe = iota
	Down
	Left
	Right
)

// Gestures say which move each gesture makes; "" is none.
type Gestures struct {
	Swipes [4]string
	Taps   []string // by place
}

// Gestures derives them from the moves. A swipe makes the move that carries the
// most tiles its way, if those are at least half of the tiles that it moves. A
// move with no swipe is made by tapping a tile that it moves.
func (b Board) Gestures() Gestures {
	solved := b.Solved().String()
	g := Gestures{Taps: make([]string, len(solved))}
	var most [4]int
	for _, move := range b.Moves() {
		var going [4]int
		moving := 0
		for _, t := range Travels(solved, move.After.String(), b.Cols()) {
			for swipe, goes := range [4]bool{Up: t.DY < 0, Down: t.DY > 0, Left: t.DX < 0, Right: t.DX > 0} {
				if goes && (t.DX == 0 || t.DY == 0) {
					going[swipe]++
				}
			}
			if t.DX != 0 || t.DY != 0 {
				moving++
			}
		}
		for swipe, tiles := range going {
			if 2*tiles >= moving && tiles > most[swipe] {
				g.Swipes[swipe], most[swipe] = move.Name, tiles
			}
		}
	}
	for _, move := range b.Moves() {
		after := move.After.String()
		for place := range g.Taps {
			if g.Taps[place] == "" && after[place] != solved[place] && !slices.Contains(g.Swipes[:], move.Name) {
				g.Taps[place] = move.Name
			}
		}
	}
	return g
}

// SwipeOf returns the direction of a drag, with y growing downwards.
func SwipeOf(dx, dy float64) Swipe {
	switch sideways := math.Abs(dx) > math.Abs(dy); {
	case sideways && dx > 0:
		return Right
	case sideways:
		return Left
	case dy > 0:
		return Down
	}
	return Up
}

// MoveOfKey returns the move that has a letter, in lower case, or a number from 1; or "".
func (b Board) MoveOfKey(key string) string {
	for i, move := range b.Moves() {
		if key == strings.ToLower(move.Name) || key == strconv.Itoa(i+1) {
			return move.Name
		}
	}
	return ""
}
