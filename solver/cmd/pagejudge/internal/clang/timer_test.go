package clang

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestARunGetsBackTheTimeThatABusyComputerTook(t *testing.T) {
	for share, want := range map[float64]time.Duration{
		1:     time.Second + time.Millisecond,
		0.125: 8 * time.Second,
		0:     16 * time.Second,
	} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			timed, timer := StartTimer(t.Context(), time.Second, func() float64 { return share })
			<-timed.Done()
			if got := time.Since(began); got != want || context.Cause(timed) != ErrTimeUp {
				t.Errorf("with a share of %v it ended after %v, by %v; want %v", share, got, context.Cause(timed), want)
			}
			timer.Stop()
		})
	}
}

func TestOnlyARunThatReachedItsLimitHasItsShareMeasured(t *testing.T) {
	for took, want := range map[time.Duration]float64{time.Second / 2: 1, 2 * time.Second: 0.25} {
		synctest.Test(t, func(t *testing.T) {
			timed, timer := StartTimer(t.Context(), time.Second, func() float64 { return 0.25 })
			time.Sleep(took)
			if got := timer.Stop(); got != want || context.Cause(timed) == ErrTimeUp {
				t.Errorf("after %v the share is %v and the cause %v; want %v", took, got, context.Cause(timed), want)
			}
		})
	}
}
