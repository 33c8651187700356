package relabelgame

import (
	"strings"

	"magicboard/solver/relabel"
)

// A Picker is the first half of a relabel move: a digit, and whether all like
// it change too. The new value completes the move.
type Picker struct {
	Place   int // counted from 0
	JustOne bool
}

// FirstWrong picks the first digit that differs from the goal, and all like it.
func FirstWrong(position, goal string) Picker {
	for place := range len(goal) {
		if position[place] != goal[place] {
			return Picker{Place: place}
		}
	}
	return Picker{}
}

// For returns the picker from which a new value makes the move.
func (p Picker) For(move, position string) Picker {
	step, err := relabel.ParseStep(move)
	if err != nil {
		return p
	}
	if step.Place > 0 {
		return Picker{Place: step.Place - 1, JustOne: true}
	}
	p.JustOne = false
	digit := byte('0' + step.From)
	if position[p.Place] != digit {
		p.Place = max(0, strings.IndexByte(position, digit))
	}
	return p
}

// Step returns the move that gives the picked digit a new value, if that changes it.
func (p Picker) Step(position string, to byte) (step relabel.Step, changes bool) {
	step = relabel.Step{From: int(position[p.Place] - '0'), To: int(to - '0')}
	if p.JustOne {
		step = relabel.Step{Place: p.Place + 1, To: step.To}
	}
	return step, to != position[p.Place]
}

// Covers reports whether a place would change.
func (p Picker) Covers(position string, place int) bool {
	return place == p.Place || !p.JustOne && position[place] == position[p.Place]
}

// Mismatches counts the places at which two positions differ.
func Mismatches(position, goal string) (count int) {
	for place := range len(goal) {
		if position[place] != goal[place] {
			count++
		}
	}
	return count
}

// A Gain is what a relabel move does to the places that match the goal.
type Gain struct{ Mended, Spoiled int }

// GainOf compares the positions before and after a move with the goal.
func GainOf(before, after, goal string) (g Gain) {
	for place := range len(goal) {
		switch {
		case before[place] == after[place]:
		case after[place] == goal[place]:
			g.Mended++
		case before[place] == goal[place]:
			g.Spoiled++
		}
	}
	return g
}
