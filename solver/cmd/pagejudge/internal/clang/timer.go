package clang

// A limit is in processor time, and a browser has only the clock on the wall. So
// when a run reaches its limit by that clock, the timer measures what share of a
// processor a worker gets just now, and gives the run the time that it has lost.

import (
	"context"
	"errors"
	"time"
)

// ErrTimeUp is the cause of a context that a [Timer] has ended.
var ErrTimeUp = errors.New("the time is up")

// leastShare bounds the wait on a computer that is all but stopped.
const leastShare = 1.0 / 16

// A Timer ends a context when a run has had its processor time.
type Timer struct {
	cancel context.CancelCauseFunc
	share  chan float64
}

// StartTimer returns a context for a run that begins now. measureShare is as [ProcessorShare].
func StartTimer(ctx context.Context, limit time.Duration, measureShare func() float64) (context.Context, *Timer) {
	timed, cancel := context.WithCancelCause(ctx)
	t := &Timer{cancel: cancel, share: make(chan float64, 1)}
	began := time.Now()
	go func() {
		share := 1.0
		if sleep(timed, limit) {
			share = max(measureShare(), leastShare)
			sleep(timed, time.Duration(float64(limit)/share)-time.Since(began))
			cancel(ErrTimeUp)
		}
		t.share <- share
	}()
	return timed, t
}

// Stop returns the share of a processor that the run had, or 1 if it ended too soon for that to matter.
func (t *Timer) Stop() (share float64) {
	t.cancel(nil)
	return <-t.share
}

// sleep reports false if ctx ended first. It always lets waiting messages in,
// one of which may be the run's result.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(max(d, time.Millisecond)):
		return true
	case <-ctx.Done():
		return false
	}
}

// ProcessorShare watches the clock for a moment, and returns the part of that
// time in which this thread was running.
func ProcessorShare() float64 {
	const (
		watched = 150 * time.Millisecond
		// A longer gap between two readings was spent waiting. Some browsers' clocks step by 1 ms.
		longestStep = 2 * time.Millisecond
	)
	began := time.Now()
	var elapsed, waited time.Duration
	for elapsed < watched {
		now := time.Since(began)
		if step := now - elapsed; step > longestStep {
			waited += step
		}
		elapsed = now
	}
	return 1 - float64(waited)/float64(elapsed)
}
