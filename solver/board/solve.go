package board

import (
	"context"
	"math/rand/v2"
)

// Solve returns the alphabetically first shortest word from start to goal. Its
// length is the par. The error is an [*Error], or that of ctx.
//
// Up to 9 tiles the answer comes from the [Table]. Wider boards are searched
// from both ends, which can take a second and up to 256 MB; a search that is
// cancelled keeps its work for the next question.
func (p *Puzzle) Solve(ctx context.Context, start, goal Board) (string, error) {
	if err := checkSize(p.size(), start, goal); err != nil {
		return "", err
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	if t := p.Table(); t != nil {
		word, ok := t.AppendWord(nil, start, goal)
		if !ok {
			return "", &Error{Kind: Unreachable}
		}
		return string(word), nil
	}
	b, err := p.takeBall(ctx)
	if err != nil {
		return "", err
	}
	defer func() { p.ball <- b }()
	return b.solve(newMeter(ctx), between(start, goal))
}

// BestMoves returns the name of every move that begins a shortest word from
// start to goal, in alphabetical order. It fails as [Puzzle.Solve] does.
func (p *Puzzle) BestMoves(ctx context.Context, start, goal Board) (string, error) {
	word, err := p.Solve(ctx, start, goal)
	if err != nil {
		return "", err
	}
	best := ""
	for i, move := range p.perms {
		rest, err := p.Solve(ctx, start.after(move), goal)
		if err != nil {
			return "", err
		}
		if len(rest) < len(word) {
			best += p.moves[i].Name
		}
	}
	return best, nil
}

// MaxPar returns the greatest par that [Puzzle.Draw] accepts. That is the
// distance of the farthest board, except on 2x6 and 2x7, where the farthest is
// not known and MaxPar is a par that random boards often have.
func (p *Puzzle) MaxPar() int {
	if t := p.Table(); t != nil {
		return len(t.layers) - 2
	}
	return p.maxPar
}

// Draw returns a random start whose par to goal is exactly par. All such starts
// are equally likely, except beyond par 16 on 2x6 and 2x7. The same state of
// random gives the same start. The error is an [*Error], or that of ctx.
func (p *Puzzle) Draw(ctx context.Context, goal Board, par int, random *rand.Rand) (Board, error) {
	if err := checkSize(p.size(), goal); err != nil {
		return Board{}, err
	}
	if par < 0 || par > p.MaxPar() {
		return Board{}, &Error{Kind: ParRange, Got: par, Want: p.MaxPar()}
	}
	if err := ctx.Err(); err != nil {
		return Board{}, err
	}
	if t := p.Table(); t != nil {
		return goal.after(t.inverseAt(par, random.IntN(t.layers[par+1]-t.layers[par]))), nil
	}
	b, err := p.takeBall(ctx)
	if err != nil {
		return Board{}, err
	}
	defer func() { p.ball <- b }()
	drawn, err := b.draw(newMeter(ctx), par, random)
	if err != nil {
		return Board{}, err
	}
	return goal.after(drawn.inverse(p.size())), nil
}

func (p *Puzzle) takeBall(ctx context.Context) (*ball, error) {
	select {
	case b := <-p.ball:
		if b == nil {
			b = newBall(p, maxBallBoards)
		}
		return b, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
