package board

import (
	"context"
	"runtime"
)

type progressKey struct{}

// WithProgress returns a context under which a search of a wide board calls
// report, on the searching goroutine, with the number of boards that it has
// looked at for this question. The calls can come thousands of times a second.
// Report must not ask the same [Puzzle] another question.
func WithProgress(ctx context.Context, report func(boards int)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

// batch is how many boards a search handles between looks at its context.
const batch = 1 << 15

// An effort counts one question's work and says when to give up.
type effort struct {
	ctx    context.Context
	report func(boards int)
	boards int
}

func newEffort(ctx context.Context) *effort {
	report, _ := ctx.Value(progressKey{}).(func(int))
	return &effort{ctx: ctx, report: report}
}

func (work *effort) add(boards int) error {
	before := work.boards
	work.boards += boards
	if work.boards/batch != before/batch {
		if work.report != nil {
			work.report(work.boards)
		}
		// Wasm never preempts, so without this no timer or goroutine could cancel.
		runtime.Gosched()
	}
	return work.ctx.Err()
}
