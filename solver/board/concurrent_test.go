package board

import (
	"context"
	"sync"
	"testing"
)

// Run with -race. The custom puzzle's table is first built among the goroutines.
func TestConcurrentQuestions(t *testing.T) {
	for _, name := range []string{"2x6", "2x4-12345678-A23456781-B21345678"} {
		alone, shared := lookup(t, name), lookup(t, name)
		begin := make(chan struct{})
		var group sync.WaitGroup
		for i, start := range randomBoards(alone, 8) {
			for kind, ask := range questions(alone, start, 20+i) {
				want, err := ask(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				again := questions(shared, start, 20+i)[kind]
				group.Go(func() {
					<-begin
					// One asker's cancelling must not trouble the others.
					ctx, cancel := context.WithCancel(t.Context())
					defer cancel()
					if got, err := again(WithProgress(ctx, func(int) { cancel() })); got != want && err != context.Canceled {
						t.Errorf("%s: %s = %q, %v; want %q or cancelled", name, kind, got, err, want)
					}
					if got, err := again(t.Context()); got != want || err != nil {
						t.Errorf("%s: %s = %q, %v; want %q", name, kind, got, err, want)
					}
				})
			}
		}
		close(begin)
		group.Wait()
	}
}
