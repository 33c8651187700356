package game

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// A Level is a named range of pars.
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

// LevelOf returns the level of a par.
func LevelOf(r Rules, par int) Level {
	for _, level := range Levels {
		if par <= r.Level(level).Most {
			return level
		}
	}
	return Expert
}

// A Span is the pars from Least to Most.
type Span struct{ Least, Most int }

// Clamp returns the par of the span that is nearest to par.
func (s Span) Clamp(par int) int { return min(max(par, s.Least), s.Most) }

// Pick returns any par of the span.
func (s Span) Pick(random *rand.Rand) int { return s.Least + random.IntN(s.Most-s.Least+1) }

// A Difficulty is what Scramble is asked for, as it is saved: a level's name,
// or "par" and a number. Anything else is the easiest level.
type Difficulty string

// ExactPar returns the difficulty of one par alone.
func ExactPar(par int) Difficulty { return Difficulty("par" + strconv.Itoa(par)) }

// Difficulty returns the level as a difficulty.
func (l Level) Difficulty() Difficulty { return Difficulty(LevelNames[l]) }

// Level returns the level, unless an exact par is asked for.
func (d Difficulty) Level() (level Level, ok bool) {
	_, exact := d.par()
	return Level(max(0, slices.Index(LevelNames[:], string(d)))), !exact
}

func (d Difficulty) par() (int, bool) {
	par, err := strconv.Atoi(strings.TrimPrefix(string(d), "par"))
	return par, err == nil
}

// Pars returns what it means under some rules.
func (d Difficulty) Pars(rules Rules) Span {
	if par, exact := d.par(); exact {
		par = rules.Pars().Clamp(par)
		return Span{Least: par, Most: par}
	}
	level, _ := d.Level()
	return rules.Level(level)
}
