package board

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
)

// failer is what testing.T, testing.B and rapid.T have in common.
type failer interface {
	Helper()
	Fatal(...any)
	Fatalf(string, ...any)
}

func lookup(t failer, name string) *Puzzle {
	t.Helper()
	p, err := Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func boardOf(t failer, text string) Board {
	t.Helper()
	b, err := parse(text, len(text))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// solve returns the answer, having replayed it.
func solve(t failer, p *Puzzle, start, goal Board) string {
	word, err := p.Solve(context.Background(), start, goal)
	if err != nil {
		t.Helper()
		t.Fatalf("%s: %v to %v: %v", p.name, start, goal, err)
	}
	if end := newPlain(p).apply(start.String(), word); end != goal.String() {
		t.Helper()
		t.Fatalf("%s: %q takes %v to %s, not %v", p.name, word, start, end, goal)
	}
	return word
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func shuffled(p *Puzzle, random *rand.Rand) Board {
	var order perm
	for place, from := range random.Perm(p.size()) {
		order |= perm(from) << (4 * place)
	}
	return p.solved.after(order)
}

func wantError(t *testing.T, err error, want Error) {
	t.Helper()
	if got, ok := errors.AsType[*Error](err); !ok || *got != want {
		t.Errorf("got error %#v, want %#v", err, want)
	}
}

func draw(t failer, p *Puzzle, goal Board, par int, random *rand.Rand) Board {
	start, err := p.Draw(context.Background(), goal, par, random)
	if err != nil {
		t.Helper()
		t.Fatalf("%s: drawing par %d: %v", p.name, par, err)
	}
	return start
}

// largestBall grows a search as far as any questions could.
func largestBall(t failer, p *Puzzle) *ball {
	b := newBall(p, maxBallBoards)
	for b.canGrow() {
		if err := b.grow(newMeter(context.Background())); err != nil {
			t.Fatal(err)
		}
	}
	return b
}
