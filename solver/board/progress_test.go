package board

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"
)

// questions asks each kind of question, and spells the answers.
func questions(p *Puzzle, start Board, par int) map[string]func(context.Context) (string, error) {
	return map[string]func(context.Context) (string, error){
		"Solve":     func(ctx context.Context) (string, error) { return p.Solve(ctx, start, p.solved) },
		"BestMoves": func(ctx context.Context) (string, error) { return p.BestMoves(ctx, start, p.solved) },
		"Draw": func(ctx context.Context) (string, error) {
			b, err := p.Draw(ctx, p.solved, par, seeded(1))
			return b.String(), err
		},
	}
}

func TestCancelledBeforeAsking(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range Names() {
		p := lookup(t, name)
		for kind, ask := range questions(p, p.solved, 0) {
			if got, err := ask(ctx); got != "" || !errors.Is(err, context.Canceled) {
				t.Errorf("%s: %s = %q, %v; want it cancelled", name, kind, got, err)
			}
		}
	}
}

func TestCancelledSearchResumes(t *testing.T) {
	start := boardOf(t, "e3ab1c79d42568")
	for kind, uninterrupted := range questions(lookup(t, "2x7"), start, 36) {
		want, err := uninterrupted(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		p := lookup(t, "2x7")
		for patience := 1; ; patience += 1 + patience/2 {
			ctx, cancel := context.WithCancel(t.Context())
			reports := 0
			got, err := questions(p, start, 36)[kind](WithProgress(ctx, func(int) {
				reports++
				if reports == patience {
					cancel()
				}
			}))
			cancel()
			if err == nil && got == want && reports < patience {
				break
			}
			if got != "" || !errors.Is(err, context.Canceled) || reports != patience {
				t.Fatalf("%s, cancelled at report %d = %q, %v after %d; uninterrupted, %q", kind, patience, got, err, reports, want)
			}
		}
	}
}

func TestLayersSurviveEveryInterruption(t *testing.T) {
	interrupted, table := newBall(lookup(t, "2x5"), maxBallBoards), table2x5()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for interruptions := 0; interrupted.radius() < 16; {
		if interrupted.grow(newEffort(cancelled)) != nil {
			interruptions++
		} else if interruptions < interrupted.radius() {
			t.Fatalf("%d interruptions in %d layers", interruptions, interrupted.radius())
		}
	}
	for distance, layer := range interrupted.layers {
		if want := table.Counts()[distance]; len(layer) != want {
			t.Fatalf("layer %d has %d boards, want %d", distance, len(layer), want)
		}
		for i, p := range layer {
			if got, want := table.solved.after(p), table.At(distance, i); got != want {
				t.Fatalf("board %d of layer %d is %v, want %v", i, distance, got, want)
			}
		}
	}
}

func TestHalfMadeLayerChangesNoAnswer(t *testing.T) {
	p, table := lookup(t, "2x5"), table2x5()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := p.Draw(WithProgress(ctx, func(int) { cancel() }), p.solved, 27, seeded(1)); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want the draw cancelled", err)
	}
	b := ballOf(p)
	radius, made := b.radius(), len(b.growing)
	if made == 0 {
		t.Fatal("no layer is half made")
	}
	for _, i := range []int{0, made - 1, made} {
		for distance := radius + 1; distance <= radius+3; distance++ {
			checkAgainstTable(t, p, table, p.solved, table.At(distance, i))
		}
	}
}

func TestProgressOnlyRises(t *testing.T) {
	start := boardOf(t, "e3ab1c79d42568")
	for _, kind := range []string{"Solve", "BestMoves", "Draw"} {
		var reports []int
		ctx := WithProgress(t.Context(), func(boards int) { reports = append(reports, boards) })
		if _, err := questions(lookup(t, "2x7"), start, 36)[kind](ctx); err != nil {
			t.Fatal(err)
		}
		if len(reports) < 10 || !slices.IsSorted(reports) {
			t.Errorf("%s reported %v", kind, reports)
		}
	}
}

// As wasm, the deadline's timer fires only if the search yields.
func TestDeadlineEndsAnEndlessSearch(t *testing.T) {
	evenMoves := searched(lookup(t, "2x4-12345678-A23145678-B13456782"), 100)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer cancel()
	if _, err := evenMoves.Solve(ctx, evenMoves.solved, boardOf(t, "21345678")); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the deadline exceeded", err)
	}
}

func TestCancelledWhileWaitingForAnotherQuestion(t *testing.T) {
	p := lookup(t, "2x6")
	<-p.ball
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	if _, err := p.Solve(ctx, p.solved, p.solved); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the deadline exceeded", err)
	}
}
