package board

import "context"

// Solve returns the alphabetically first shortest word from start to goal. Its
// length is the par. The error is an [*Error], or that of ctx.
//
// Up to 9 tiles the answer comes from the [Table]. Wider boards are searched
// from both ends, which can take a second or two and keep 70 MB; a search that
// is cancelled keeps its work for the next question.
func (p *Puzzle) Solve(ctx context.Context, start, goal Board) (string, error) {
	if err := p.check(start, goal); err != nil {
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
	defer p.returnBall(b)
	return b.solve(newEffort(ctx), between(start, goal))
}

// BestMoves returns the name of every move that begins a shortest word from
// start to goal, in alphabetical order. It fails as [Puzzle.Solve] does.
func (p *Puzzle) BestMoves(ctx context.Context, start, goal Board) (string, error) {
	if p.Table() == nil {
		return p.searchBestMoves(ctx, start, goal)
	}
	word, err := p.Solve(ctx, start, goal)
	if err != nil {
		return "", err
	}
	best := ""
	for i, move := range p.perms {
		if p.Table().Par(start.after(move), goal) < len(word) {
			best += p.moves[i].Name
		}
	}
	return best, nil
}

func (p *Puzzle) searchBestMoves(ctx context.Context, start, goal Board) (string, error) {
	if err := p.check(start, goal); err != nil {
		return "", err
	}
	b, err := p.takeBall(ctx)
	if err != nil {
		return "", err
	}
	defer p.returnBall(b)
	return b.bestMoves(newEffort(ctx), between(start, goal))
}

// takeBall waits until it has the search to itself. The caller must return it.
func (p *Puzzle) takeBall(ctx context.Context) (*ball, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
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

func (p *Puzzle) returnBall(b *ball) { p.ball <- b }
