package game

import (
	"slices"
	"strconv"
	"strings"
)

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
		return Span{par, par}
	}
	level, _ := d.Level()
	return rules.Level(level)
}
