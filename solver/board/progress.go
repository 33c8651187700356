package board

import "context"

type progressKey struct{}

// WithProgress returns a context under which a long search calls report every
// few milliseconds, on the searching goroutine, with the number of boards that it has
// looked at. Report must not ask the same [Puzzle] another question.
func WithProgress(ctx context.Context, report func(boards int)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

// batch is how many boards a search handles between looks at its context.
const batch = 1 << 15

// A meter counts one question's work and says when to give up.
type meter struct {
	ctx    context.Context
	report func(boards int)
	boards int
}

func newMeter(ctx context.Context) *meter {
	report, _ := ctx.Value(progressKey{}).(func(int))
	return &meter{ctx: ctx, report: report}
}

func (m *meter) add(boards int) error {
	before := m.boards
	m.boards += boards
	if m.report != nil && m.boards/batch != before/batch {
		m.report(m.boards)
	}
	return m.ctx.Err()
}
