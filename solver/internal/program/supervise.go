package program

import (
	"context"
	"io"
	"sync/atomic"
	"time"

	"magicboard/solver/internal/runner"
)

const (
	// A run is looked at often while it is young, so that a short one is measured too.
	leastPause = time.Millisecond
	mostPause  = 20 * time.Millisecond

	// slowLook is the time between the looks that cost more, at every process or file.
	slowLook = 100 * time.Millisecond

	// A run ends after this many times its limit by the clock, and a minute at
	// least, even if it has neither worked nor slept for that long.
	maxPatience = 50

	// maxProcesses is more than any compiler or solution has at once.
	maxProcesses = 128
)

// A watch follows a task that has started, and stops it at a limit.
type watch struct {
	task   task
	limits runner.Limits
	floods func() bool // may cost as much as a close look

	run       runner.Run
	began     time.Time
	last      sample
	lastLook  time.Time
	closeLook time.Time
	asleep    time.Duration
}

// supervise waits until a task ends, passes a limit or floods. It looks no more
// often than pause. It fills the run's Usage, Ending and Exit.
func supervise(ctx context.Context, t task, limits runner.Limits, pause time.Duration, floods func() bool) runner.Run {
	now := time.Now()
	w := watch{task: t, limits: limits, floods: floods, began: now, lastLook: now, closeLook: now}
	w.look() // it may be gone by the first pause
	ended := make(chan exit, 1)
	go func() { ended <- t.wait() }()
	for {
		select {
		case e := <-ended:
			return w.conclude(e)
		case <-time.After(max(min(time.Since(w.began)/4, mostPause), pause)):
		}
		w.look()
		if w.run.Ending != runner.Finished || ctx.Err() != nil {
			t.kill()
		}
	}
}

// look takes a sample, and sets the run's Ending if that is past a limit.
func (w *watch) look() {
	now := time.Now()
	closely := now.Sub(w.closeLook) >= slowLook
	if closely {
		w.closeLook = now
	}
	s := w.task.sample(closely)

	// Sleep is counted only where it is seen, at both ends of a short pause. So
	// a wait for a processor never is, whether the wait was the program's or ours.
	if s.asleep && w.last.asleep {
		pause := min(now.Sub(w.lastLook), 2*slowLook)
		w.asleep += max(0, pause-(s.cpu-w.last.cpu))
	}
	w.last = s
	w.lastLook = now
	w.run.Usage = w.run.Max(runner.Usage{Time: max(s.cpu, w.asleep), CPU: s.cpu, Memory: s.memory, Reserved: s.reserved})

	patience := max(maxPatience*w.limits.Time.Seconds(), time.Minute.Seconds())
	switch {
	case w.run.Ending != runner.Finished:
	case w.run.Memory > w.limits.Memory:
		w.run.Ending = runner.OutOfMemory
	case s.processes > maxProcesses:
		w.run.Ending = runner.Crashed
		w.run.Exit = "too many processes"
	case s.written > runner.MaxWritten, closely && w.floods():
		w.run.Ending = runner.Flooded
	case w.run.Time > w.limits.Time, now.Sub(w.began).Seconds() > patience:
		w.run.Ending = runner.Hung
	}
}

func (w *watch) conclude(e exit) runner.Run {
	run := w.run
	run.Usage = run.Max(runner.Usage{Time: max(e.cpu, 1), CPU: e.cpu, Memory: e.memory})
	switch {
	case w.floods() || w.task.sample(false).written > runner.MaxWritten:
		run.Ending = runner.Flooded
	case run.Memory > w.limits.Memory:
		run.Ending = runner.OutOfMemory
	case run.CPU > w.limits.Time:
		run.Ending = runner.Hung
	case e.success: // in time after all, though a child held its output open
		run.Ending = runner.Finished
	case run.Ending == runner.Finished:
		run.Ending = runner.Crashed
		run.Exit = e.how
	}
	return run
}

// boundedOutput keeps what is written, and closes the pipe once that passes the limit.
type boundedOutput struct {
	bytes      []byte
	limit      int
	overflowed atomic.Bool
}

func (o *boundedOutput) Write(p []byte) (int, error) {
	o.bytes = append(o.bytes, p...)
	if len(o.bytes) > o.limit {
		o.overflowed.Store(true)
		return 0, io.ErrShortWrite
	}
	return len(p), nil
}

// outputTail keeps the end of what is written.
type outputTail struct{ bytes []byte }

func (o *outputTail) Write(p []byte) (int, error) {
	o.bytes = append(o.bytes, p...)
	o.bytes = o.bytes[max(0, len(o.bytes)-runner.MaxStderr):]
	return len(p), nil
}
