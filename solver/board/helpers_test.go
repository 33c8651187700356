package board

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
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
		if err := b.grow(newEffort(context.Background())); err != nil {
			t.Fatal(err)
		}
	}
	return b
}

func bestMoves(t failer, p *Puzzle, start, goal Board) string {
	best, err := p.BestMoves(context.Background(), start, goal)
	if err != nil {
		t.Helper()
		t.Fatalf("%s: best moves from %v to %v: %v", p.name, start, goal, err)
	}
	return best
}

// searched returns a copy of p that answers as a wide board does, from a new
// ball of at most maxBoards.
func searched(p *Puzzle, maxBoards int) *Puzzle {
	wide := *p
	wide.table, wide.maxPar, wide.ball = nil, p.MaxPar(), make(chan *ball, 1)
	wide.ball <- newBall(p, maxBoards)
	return &wide
}

// ballOf returns the search of a wide puzzle that nobody is asking.
func ballOf(p *Puzzle) *ball {
	b := <-p.ball
	p.ball <- b
	return b
}

func tableWord(table *Table, start, goal Board) string {
	word, _ := table.AppendWord(nil, start, goal)
	return string(word)
}

// table2x5 is too large for the product, and just right to check it with.
var table2x5 = sync.OnceValue(func() *Table {
	p, _ := Lookup("2x5")
	return newTable(p)
})

func randomBoards(p *Puzzle, count int) []Board {
	boards, random := make([]Board, count), seeded(1)
	for i := range boards {
		boards[i] = shuffled(p, random)
	}
	return boards
}
