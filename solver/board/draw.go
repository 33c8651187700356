package board

import (
	"context"
	"math/rand/v2"
)

// MaxPar returns the greatest par that [Puzzle.Draw] accepts. That is the
// distance of the farthest board, except on 2x6 and 2x7, where the farthest is
// not known and MaxPar is a par that few random boards exceed.
func (p *Puzzle) MaxPar() int {
	if t := p.Table(); t != nil {
		return len(t.layers) - 2
	}
	return p.orZero().maxPar
}

// Draw returns a random start whose par to goal is exactly par. All such starts
// are equally likely, except beyond par 16 on 2x6 and 2x7. The same state of
// random gives the same start, on every platform and whatever was asked before.
// Random must not be nil. The error is an [*Error], or that of ctx.
func (p *Puzzle) Draw(ctx context.Context, goal Board, par int, random *rand.Rand) (Board, error) {
	if err := p.check(goal); err != nil {
		return Board{}, err
	}
	if par < 0 || par > p.MaxPar() {
		return Board{}, &Error{Kind: ParRange, Got: par, Want: p.MaxPar()}
	}
	if err := ctx.Err(); err != nil {
		return Board{}, err
	}
	if t := p.Table(); t != nil {
		pick := random.IntN(t.layers[par+1] - t.layers[par])
		return goal.after(t.inverseAt(par, pick)), nil
	}
	b, err := p.takeBall(ctx)
	if err != nil {
		return Board{}, err
	}
	defer p.returnBall(b)
	drawn, err := b.draw(newEffort(ctx), par, random)
	if err != nil {
		return Board{}, err
	}
	return goal.after(drawn.inverse(p.size())), nil
}

// draw returns a perm at exactly the given distance. Unless the ball has room
// for every board, far ones are drawn as several near ones in a row, until
// those happen to hold no short cut.
func (b *ball) draw(work *effort, distance int, random *rand.Rand) (perm, error) {
	stride := 16
	if factorial(min(b.size, 12)) <= b.maxBoards { // 13! would overflow 32 bits
		stride = distance
	}
	for b.radius() < min(distance, stride) {
		if err := b.grow(work); err != nil {
			return 0, err
		}
	}
	for {
		drawn := identity(b.size)
		for left := distance; left > 0; left -= stride {
			layer := b.layers[min(left, stride)]
			drawn = drawn.then(layer[random.IntN(len(layer))], b.size)
		}
		word, err := b.solve(work, drawn)
		if err != nil || len(word) == distance {
			return drawn, err
		}
	}
}
