package game

import (
	"context"

	"magicboard/solver/fragment"
	"magicboard/solver/relabel"
)

// MaxDigits is the longest string that is played.
const MaxDigits = fragment.MaxDigits

// Relabel is the rules of the relabel puzzle.
type Relabel struct{}

func (Relabel) Name() string { return "relabel" }

func (Relabel) Apply(position, move string) (string, error) {
	step, err := relabel.ParseStep(move)
	if err != nil {
		return "", err
	}
	return step.Apply(position)
}

func (Relabel) Solve(_ context.Context, from, goal string) ([]string, error) {
	steps, err := relabel.Solve(from, goal)
	line := make([]string, len(steps))
	for i, step := range steps {
		line[i] = step.String()
	}
	return line, err
}

func (Relabel) Pars() Span { return Span{2, 10} }

func (Relabel) Level(level Level) Span { return [...]Span{{2, 3}, {4, 5}, {6, 7}, {8, 10}}[level] }

func (Relabel) Slow() bool { return false }

func (r Relabel) Home() Puzzle { return Puzzle{r, "123456", "123456"} }
