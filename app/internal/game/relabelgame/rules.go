// Package relabelgame is the relabel puzzle as the page plays it.
package relabelgame

import (
	"context"
	"strings"
	"unicode"

	"magicboard/app/internal/game"
	"magicboard/solver/board"
	"magicboard/solver/fragment"
	"magicboard/solver/judge"
	"magicboard/solver/relabel"
)

// MaxDigits is the longest string that is played.
const MaxDigits = fragment.MaxDigits

// Kind is the relabel puzzle, which has one variant.
var Kind game.Kind = kind{}

type kind struct{}

func (kind) Name() string                       { return "relabel" }
func (kind) Standard() game.Rules               { return Rules{} }
func (kind) Variants() []string                 { return nil }
func (kind) Variant(string) (game.Rules, error) { return Rules{}, nil }
func (kind) ExploreView() string                { return "pairs" }

func (kind) Daily(date game.Date) game.Puzzle {
	const stream = 2
	return game.DealDaily(Rules{}, date, game.Span{Least: 5, Most: 7}, stream)
}

func (kind) Word(line []string) string { return fragment.Game{Relabel: true, Moves: line}.Word() }

func (kind) Line(word string) []string {
	return strings.FieldsFunc(strings.ToLower(word), func(r rune) bool { return r == '-' })
}

// Rules implements [game.Rules].
type Rules struct{}

const homeDigits = "123456"

func (Rules) Kind() game.Kind     { return Kind }
func (Rules) Name() string        { return "relabel" }
func (Rules) Slow() bool          { return false }
func (Rules) HasMethod() bool     { return false }
func (Rules) HasOrders() bool     { return false }
func (Rules) ExampleWord() string { return "r1to2 p5to3" }
func (Rules) Columns(string) int  { return 0 }

func (Rules) MethodStep(_, _ string) (board.Step, bool) { return board.Step{}, false }

// MoveOfKey finds none, since a move takes a [Picker] and then a digit.
func (Rules) MoveOfKey(string) string { return "" }

func (r Rules) Home() game.Puzzle { return game.Puzzle{Rules: r, Start: homeDigits, Goal: homeDigits} }

func (Rules) Apply(position, move string) (string, error) {
	step, err := relabel.ParseStep(move)
	if err != nil {
		return "", err
	}
	return step.Apply(position)
}

func (Rules) Solve(_ context.Context, from, goal string) ([]string, error) {
	steps, err := relabel.Solve(from, goal)
	line := make([]string, len(steps))
	for i, step := range steps {
		line[i] = step.String()
	}
	return line, err
}

func (Rules) Fragment(start, goal string) fragment.Game {
	if start == homeDigits && goal == homeDigits {
		return fragment.Game{Relabel: true}
	}
	return fragment.Game{Relabel: true, Start: start, Goal: goal}
}

func (Rules) ReadPosition(spelled string) (string, error) {
	if spelled == "" {
		return "", game.ErrNoPosition
	}
	if err := relabel.Check(spelled); err != nil {
		return "", err
	}
	return withinLimit(spelled)
}

func withinLimit(digits string) (string, error) {
	if len(digits) > MaxDigits {
		return "", game.LengthError{Got: len(digits), Most: MaxDigits}
	}
	return digits, nil
}

func (Rules) CheckEnds(start, goal string) error {
	_, err := relabel.Count(start, goal)
	return err
}

func (Rules) Notation(bool) game.Notation { return notation{} }

type notation struct{}

func (notation) Position(typed string) (string, error) {
	digits, err := judge.ReadDigits(typed)
	if err != nil {
		return "", err
	}
	return withinLimit(digits)
}

// Moves only splits; Apply refuses what is not a step.
func (notation) Moves(typed string) ([]string, error) {
	separates := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }
	return strings.FieldsFunc(strings.ToLower(typed), separates), nil
}

func (notation) Spell(position string) string { return position }
