package practice

// A solved position wins one point and a miss loses three. The points stand still,
// on average, only where three are solved for each one missed, so that is where the
// level settles, whatever the player's strength and however rough the grades are.

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"magicboard/app/internal/game"
	"magicboard/app/internal/learn/progress"
)

const (
	pointsWon  = 1
	pointsLost = 3
	maxPoints  = progress.MaxLevel*progress.PointsInLevel - 1
)

// levelled moves the level after a position. Until the first miss each one is
// worth a whole level, so that a strong player is soon past the easy ones.
func levelled(p progress.Practice, solved bool) progress.Practice {
	switch {
	case !solved:
		p.Points -= pointsLost
		p.Placed = true
	case p.Placed:
		p.Points += pointsWon
	default:
		p.Points += progress.PointsInLevel
	}
	p.Points = min(max(p.Points, 0), maxPoints)
	return p
}

// counted adds a position to a date's tally. The date need not be the last, as a clock can go back.
func counted(days []progress.Day, date game.Date, level int, solved bool) []progress.Day {
	days = slices.Clone(days)
	at, found := slices.BinarySearchFunc(days, date, func(day progress.Day, date game.Date) int { return int(day.Date - date) })
	if !found {
		days = slices.Insert(days, at, progress.Day{Date: date})
	}
	days[at].Level = level
	if solved {
		days[at].Solved++
	} else {
		days[at].Missed++
	}
	return days
}

// draws bounds the search for a puzzle of the player's level, and so the wait for Next.
const draws = 250

// fresh draws a position of the player's level, or the nearest to it that turns up.
// It avoids the one in hand and those that are to come back, unless there is no other.
func (s State) fresh(random *rand.Rand) progress.Position {
	level := s.Saved.Level()
	pars := s.Tutor.Pars(level)
	var nearest progress.Position
	leastOff := math.MaxInt
	for range draws {
		// The shorter pars have few positions, which would soon repeat.
		par := max(pars.Pick(random), pars.Pick(random))
		p, _ := s.Kind.Standard().Deal(context.Background(), par, random) // the tutor names only pars that are dealt
		position := positionOf(p)
		grade := s.Tutor.Grade(p)
		off := max(grade-level, level-grade)
		if grade == 0 || position == s.Saved.Round.Position || progress.IndexOf(s.Saved.Misses, position) >= 0 {
			off += progress.MaxLevel
		}
		if off < leastOff {
			nearest, leastOff = position, off
		}
		if off <= tolerance(level) {
			break
		}
	}
	return nearest
}

// tolerance is how far off a grade may be. High grades are scarce, and one step among them is slight.
func tolerance(level int) int { return level / 10 }

func positionOf(p game.Puzzle) progress.Position {
	return progress.Position{Start: p.Start, Goal: p.Goal}
}
