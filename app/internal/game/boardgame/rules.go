// Package boardgame is the magic board, in all its sizes, as the page plays it.
package boardgame

import (
	"context"
	"math/rand/v2"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/solver/board"
	"magicboard/solver/fragment"
)

// Kind is the magic board. Its variants are the named boards and all custom ones.
var Kind game.Kind = kind{}

type kind struct{}

func (kind) Name() string                            { return "board" }
func (kind) Standard() game.Rules                    { return Classic() }
func (kind) Variants() []string                      { return []string{"2x3", "classic", "2x5", "2x6", "2x7"} }
func (kind) Variant(name string) (game.Rules, error) { return Named(name) }
func (kind) ExploreView() string                     { return "map" }
func (kind) Word(line []string) string               { return fragment.Game{Moves: line}.Word() }
func (kind) Line(word string) []string               { return strings.Split(strings.ToUpper(word), "") }

// Rules implements [game.Rules] for one board.
type Rules struct{ *board.Puzzle }

// Of returns the rules of a board.
func Of(p *board.Puzzle) Rules { return Rules{p} }

// Classic returns the rules of the 2x4 board.
func Classic() Rules { return Of(board.Classic()) }

// recent saves rebuilding a custom board's table, or a wide board's search, for
// each link and question. Holding only one bounds the memory.
var recent *board.Puzzle

// Named returns the rules with that name in links. The error is a [*board.Error].
func Named(name string) (Rules, error) {
	if recent == nil || !strings.EqualFold(name, recent.Name()) {
		p, err := board.Lookup(name)
		if err != nil {
			return Rules{}, err
		}
		recent = p
	}
	return Of(recent), nil
}

func (Rules) Kind() game.Kind      { return Kind }
func (r Rules) Slow() bool         { return r.Solved().Len() > board.MaxCustomTiles }
func (r Rules) HasMethod() bool    { return r.Name() == Classic().Name() }
func (r Rules) Columns(string) int { return r.Cols() }
func (r Rules) Home() game.Puzzle  { return r.toSolved(r.Solved().String()) }

// CheckEnds finds no fault: a goal that cannot be reached is for Solve to find.
func (Rules) CheckEnds(_, _ string) error { return nil }

func (r Rules) toSolved(start string) game.Puzzle {
	return game.Puzzle{Rules: r, Start: start, Goal: r.Solved().String()}
}

func (r Rules) Apply(position, move string) (string, error) {
	before, err := r.Parse(position)
	if err != nil {
		return "", err
	}
	after, err := r.Puzzle.Apply(before, move)
	return after.String(), err
}

func (r Rules) Solve(ctx context.Context, from, goal string) ([]string, error) {
	first, last, err := r.parseEnds(from, goal)
	if err != nil {
		return nil, err
	}
	word, err := r.Puzzle.Solve(ctx, first, last)
	return strings.Split(word, ""), err
}

func (r Rules) MethodStep(from, goal string) (board.Step, bool) {
	first, last, err := r.parseEnds(from, goal)
	if err != nil || !r.HasMethod() {
		return board.Step{}, false
	}
	steps, err := board.Method(first, last)
	if err != nil || len(steps) == 0 {
		return board.Step{}, false
	}
	return steps[0], true
}

func (r Rules) parseEnds(from, goal string) (first, last board.Board, err error) {
	first, err = r.Parse(from)
	if err != nil {
		return first, last, err
	}
	last, err = r.Parse(goal)
	return first, last, err
}

func (r Rules) Deal(ctx context.Context, par int, random *rand.Rand) (game.Puzzle, error) {
	start, err := r.Draw(ctx, r.Solved(), par, random)
	return r.toSolved(start.String()), err
}

func (r Rules) Pars() game.Span { return game.Span{Least: min(1, r.MaxPar()), Most: r.MaxPar()} }

const classicMaxPar = 22

var classicLevels = [...]game.Span{
	game.Easy:   {Least: 3, Most: 5},
	game.Medium: {Least: 6, Most: 9},
	game.Hard:   {Least: 10, Most: 15},
	game.Expert: {Least: 16, Most: classicMaxPar},
}

// Level shrinks the classic spans to fit a smaller board. On a larger one, easy
// stays easy and only Expert grows.
func (r Rules) Level(level game.Level) game.Span {
	pars := r.Pars()
	farthest := min(pars.Most, classicMaxPar)
	scaled := func(par int) int { return (par*farthest + classicMaxPar/2) / classicMaxPar }

	classic := classicLevels[level]
	topOfLevelBelow := scaled(classic.Least - 1)
	least := pars.Clamp(topOfLevelBelow + 1)
	if level == game.Expert {
		return game.Span{Least: least, Most: pars.Most}
	}
	return game.Span{Least: least, Most: max(least, scaled(classic.Most))}
}

func (r Rules) Fragment(start, goal string) fragment.Game {
	return fragment.Board(r.Puzzle, start, goal)
}

// ReadPosition takes a position that is left out for the solved board.
func (r Rules) ReadPosition(spelled string) (string, error) {
	if spelled == "" {
		return r.Solved().String(), nil
	}
	position, err := r.Parse(spelled)
	return position.String(), err
}
