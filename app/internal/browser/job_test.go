package browser

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// inApp runs a test with go-app's own test engine, on a clock that only sleeping moves.
func inApp(t *testing.T, test func(t *testing.T, engine app.ClientDispatcher)) {
	synctest.Test(t, func(t *testing.T) {
		engine := app.NewClientTester(app.Div())
		defer engine.Close()
		test(t, engine)
	})
}

// taking returns work that needs some slices, and then gives its name.
func taking(count int, name string) func(context.Context, func()) string {
	return func(_ context.Context, pause func()) string {
		for range count {
			time.Sleep(2 * longestSlice)
			pause()
		}
		return name
	}
}

func TestOlderWorkThatFinishesLastGivesNoResult(t *testing.T) {
	inApp(t, func(t *testing.T, engine app.ClientDispatcher) {
		var job Job[string]
		var results []string
		keep := func(result string) { results = append(results, result) }
		job.Start(engine.Context(), taking(5, "stale"), keep)
		job.Start(engine.Context(), taking(1, "fresh"), keep)
		if !job.Running() {
			t.Error("the job is idle before its result")
		}
		engine.Consume()
		if !slices.Equal(results, []string{"fresh"}) || job.Running() {
			t.Errorf("the results are %q, and running is %t", results, job.Running())
		}
	})
}

func TestCancelEndsTheWorksContext(t *testing.T) {
	inApp(t, func(t *testing.T, engine app.ClientDispatcher) {
		var job Job[string]
		var heard error
		work := func(ctx context.Context, pause func()) string {
			taking(1, "")(ctx, pause)
			heard = ctx.Err()
			return "late"
		}
		job.Start(engine.Context(), work, func(result string) { t.Errorf("got the result %q", result) })
		job.Cancel()
		engine.Consume()
		if heard != context.Canceled {
			t.Errorf("the work heard %v", heard)
		}
	})
}

func TestATimerThatHasFiredCanStillBeReplaced(t *testing.T) {
	inApp(t, func(t *testing.T, engine app.ClientDispatcher) {
		var timer Timer
		var calls []string
		timer.Start(engine.Context(), time.Second, func() { calls = append(calls, "first") })
		time.Sleep(2 * time.Second)
		timer.Start(engine.Context(), time.Second, func() { calls = append(calls, "second") })
		time.Sleep(2 * time.Second)
		engine.Consume()
		if !slices.Equal(calls, []string{"second"}) || timer.Running() {
			t.Errorf("the calls are %q, and running is %t", calls, timer.Running())
		}
	})
}
