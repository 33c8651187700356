package game

import (
	"context"
	"math/rand/v2"
)

// Rules are what differs between puzzles. There are two kinds: [Board] and [Relabel].
type Rules interface {
	// Name is "relabel", or a board's name in links.
	Name() string
	// Apply is the one step that clicks, keys, links and playback all take.
	Apply(position, move string) (string, error)
	// Solve returns a shortest line.
	Solve(ctx context.Context, from, goal string) ([]string, error)
	// Deal draws a puzzle whose par is exactly par.
	Deal(ctx context.Context, par int, random *rand.Rand) (Puzzle, error)
	// Pars returns the pars that Deal accepts.
	Pars() Span
	// Level returns the pars of one difficulty.
	Level(Level) Span
	// Slow reports whether Solve and Deal may take too long for the page's thread.
	Slow() bool
	// Home returns the puzzle that is shown before any is dealt.
	Home() Puzzle
}

// A Level is a difficulty.
type Level int

const (
	Easy Level = iota
	Medium
	Hard
	Expert
)

// Levels lists them from the easiest.
var Levels = []Level{Easy, Medium, Hard, Expert}

// LevelNames are how saved data spells the levels.
var LevelNames = [...]string{Easy: "easy", Medium: "medium", Hard: "hard", Expert: "expert"}

// A Span is the pars from Least to Most.
type Span struct{ Least, Most int }

// Clamp returns the par of the span that is nearest to par.
func (s Span) Clamp(par int) int { return min(max(par, s.Least), s.Most) }

// Pick returns any par of the span.
func (s Span) Pick(random *rand.Rand) int { return s.Least + random.IntN(s.Most-s.Least+1) }

// LevelOf returns the difficulty of a par.
func LevelOf(r Rules, par int) Level {
	for _, level := range Levels {
		if par <= r.Level(level).Most {
			return level
		}
	}
	return Expert
}
