// Package game stands for core, which takes its place once nothing uses the names under "Going".
package game

import (
	"magicboard/app/internal/game/boardgame"
	core "magicboard/app/internal/game/core"
	"magicboard/app/internal/game/relabelgame"
)

type (
	Kind        = core.Kind
	Rules       = core.Rules
	Notation    = core.Notation
	LengthError = core.LengthError
	Puzzle      = core.Puzzle
	Game        = core.Game
	MoveError   = core.MoveError
	Date        = core.Date
	Difficulty  = core.Difficulty
	Level       = core.Level
	Span        = core.Span
	Grade       = core.Grade
)

const (
	Easy, Medium, Hard, Expert = core.Easy, core.Medium, core.Hard, core.Expert
	FirstDaily                 = core.FirstDaily
)

var (
	New, DateOf, ParseDate, ExactPar = core.New, core.DateOf, core.ParseDate, core.ExactPar
	Levels, LevelNames, LevelOf      = core.Levels, core.LevelNames, core.LevelOf
	GradeMove, Stars, ErrNoPosition  = core.GradeMove, core.Stars, core.ErrNoPosition
)

// Going.
type (
	Board    = boardgame.Rules
	Gestures = boardgame.Gestures
	Swipe    = boardgame.Swipe
	Travel   = boardgame.Travel
	Relabel  = relabelgame.Rules
	Picker   = relabelgame.Picker
	Gain     = relabelgame.Gain
)

const (
	Up, Down, Left, Right = boardgame.Up, boardgame.Down, boardgame.Left, boardgame.Right
	MaxDigits             = relabelgame.MaxDigits
)

var (
	Classic, BoardNamed, Travels, SwipeOf = boardgame.Classic, boardgame.Named, boardgame.Travels, boardgame.SwipeOf
	FirstWrong, Mismatches, GainOf        = relabelgame.FirstWrong, relabelgame.Mismatches, relabelgame.GainOf
)

func Daily(rules Rules, date Date) Puzzle { return rules.Kind().Daily(date) }
