package boardgame

// Gestures are derived from what the moves do, so a custom board has them too.

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"magicboard/solver/board"
)

// A Swipe is a direction on the board.
type Swipe int

const (
	Up Swipe = iota
	Down
	Left
	Right
)

var opposite = [...]Swipe{Up: Down, Down: Up, Left: Right, Right: Left}

// SwipeOf returns the direction of a drag, with y growing downwards.
func SwipeOf(dx, dy float64) Swipe {
	sideways := math.Abs(dx) > math.Abs(dy)
	switch {
	case sideways && dx > 0:
		return Right
	case sideways:
		return Left
	case dy > 0:
		return Down
	}
	return Up
}

// Swipe returns the moves that a swipe makes, or nil. Where only the opposite
// swipe has a move, it is that move as often as takes it back: BBB for B.
func (r Rules) Swipe(swipe Swipe) []string {
	moves := r.swipeMoves()
	if moves[swipe] != "" {
		return []string{moves[swipe]}
	}
	if back := moves[opposite[swipe]]; back != "" {
		return r.inverse(back)
	}
	return nil
}

// Tap returns the first move that has no swipe and moves the tile at a place, or "".
func (r Rules) Tap(place int) string {
	solved := r.Solved().String()
	swiped := r.swipeMoves()
	for _, move := range r.Moves() {
		movesTile := move.After.String()[place] != solved[place]
		if movesTile && !slices.Contains(swiped[:], move.Name) {
			return move.Name
		}
	}
	return ""
}

// MoveOfKey takes a move's letter, or its number from 1.
func (r Rules) MoveOfKey(key string) string {
	for i, move := range r.Moves() {
		if key == strings.ToLower(move.Name) || key == strconv.Itoa(i+1) {
			return move.Name
		}
	}
	return ""
}

// swipeMoves returns, for each direction, the move that carries the most tiles
// that way, if those are at least half of the tiles that it moves.
func (r Rules) swipeMoves() (moves [4]string) {
	var most [4]int
	for _, move := range r.Moves() {
		going, moving := r.countTravels(move)
		for swipe, tiles := range going {
			if 2*tiles >= moving && tiles > most[swipe] {
				moves[swipe] = move.Name
				most[swipe] = tiles
			}
		}
	}
	return moves
}

// countTravels counts the tiles that go straight in each direction, and all that move.
func (r Rules) countTravels(move board.Move) (going [4]int, moving int) {
	for _, t := range Travels(r.Solved().String(), move.After.String(), r.Cols()) {
		if t.DX == 0 && t.DY == 0 {
			continue
		}
		moving++
		if t.DX == 0 || t.DY == 0 {
			going[SwipeOf(float64(t.DX), float64(t.DY))]++
		}
	}
	return going, moving
}

// inverse returns the repetitions of one of the board's own moves that take it back.
func (r Rules) inverse(move string) (line []string) {
	solved := r.Solved().String()
	position, _ := r.Apply(solved, move)
	for position != solved {
		position, _ = r.Apply(position, move)
		line = append(line, move)
	}
	return line
}
