package game

import (
	"context"
	"math/rand/v2"
	"strings"

	"magicboard/solver/board"
)

// Board is the rules of a magic board.
type Board struct{ *board.Puzzle }

// Classic returns the rules of the 2x4 board.
func Classic() Board { return Board{board.Classic()} }

// recent saves rebuilding a custom board's table, or a wide board's search, for
// each link and question. Holding only one bounds the memory.
var recent *board.Puzzle

// BoardNamed returns the rules with that name in links. The error is a [*board.Error].
func BoardNamed(name string) (Board, error) {
	if recent == nil || !strings.EqualFold(name, recent.Name()) {
		p, err := board.Lookup(name)
		if err != nil {
			return Board{}, err
		}
		recent = p
	}
	return Board{recent}, nil
}

func (b Board) Apply(position, move string) (string, error) {
	at, err := b.Parse(position)
	if err != nil {
		return "", err
	}
	at, err = b.Puzzle.Apply(at, move)
	return at.String(), err
}

func (b Board) Solve(ctx context.Context, from, goal string) ([]string, error) {
	first, err := b.Parse(from)
	if err != nil {
		return nil, err
	}
	last, err := b.Parse(goal)
	if err != nil {
		return nil, err
	}
	word, err := b.Puzzle.Solve(ctx, first, last)
	return strings.Split(word, ""), err
}

func (b Board) Deal(ctx context.Context, par int, random *rand.Rand) (Puzzle, error) {
	start, err := b.Draw(ctx, b.Solved(), par, random)
	return Puzzle{b, start.String(), b.Solved().String()}, err
}

func (b Board) Pars() Span { return Span{min(1, b.MaxPar()), b.MaxPar()} }

// Level shrinks the classic spans to fit a smaller board. On a larger one, easy stays easy.
func (b Board) Level(level Level) Span {
	bounds := [...]int{2, 5, 9, 15, 22}
	pars := b.Pars()
	fit := func(par int) int { return (par*min(pars.Most, 22) + 11) / 22 }
	span := Span{Least: pars.Clamp(fit(bounds[level]) + 1), Most: pars.Most}
	if level != Expert {
		span.Most = max(span.Least, fit(bounds[level+1]))
	}
	return span
}

func (b Board) Slow() bool { return b.Solved().Len() > board.MaxCustomTiles }

func (b Board) Home() Puzzle { return Puzzle{b, b.Solved().String(), b.Solved().String()} }
