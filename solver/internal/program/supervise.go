package program

import (
	"context"
	"io"
	"os/exec"
	"sync/atomic"
	"time"
)

const (
	// pipeGrace is how long a program's leftover children may hold its output open.
	pipeGrace = 500 * time.Millisecond

	// A run is looked at often while it is young, so that a short one is measured too.
	leastPause = time.Millisecond
	mostPause  = 20 * time.Millisecond

	// slowLook is the time between the looks that cost more, at every process or file.
	slowLook = 100 * time.Millisecond

	// maxPatience is how many times its limit a run may last on a busy machine.
	maxPatience = 3
)

// supervise runs cmd until it ends, passes a limit or floods, and then stops
// whatever it has started. It looks no more often than pause. It fills the
// run's Usage and Ending.
func supervise(ctx context.Context, cmd *exec.Cmd, limits Limits, pause time.Duration, floods func() bool) (Run, error) {
	cmd.WaitDelay = pipeGrace
	g, err := startGroup(cmd)
	if err != nil {
		return Run{}, err
	}
	defer g.close()
	began := time.Now()
	ended := make(chan time.Duration, 1)
	go func() {
		_ = cmd.Wait() // the process's state, read below, says all that the error would
		ended <- time.Since(began)
	}()

	run := Run{Usage: Usage{Memory: g.memory(false)}} // it may be gone by the first pause
	for looked := began; run.Time == 0; {
		select {
		case took := <-ended:
			run.Time = max(took, 1)
			continue
		case <-time.After(max(min(time.Since(began)/4, mostPause), pause)):
		}
		closely := time.Since(looked) >= slowLook
		if closely {
			looked = time.Now()
		}
		run.Memory = max(run.Memory, g.memory(closely))
		switch {
		case run.Ending != Finished:
		case run.Memory > limits.Memory:
			run.Ending = OutOfMemory
		case closely && floods():
			run.Ending = Flooded
		case ctx.Err() != nil || g.overdue(time.Since(began), limits.Time):
			run.Ending = Hung
		}
		if run.Ending != Finished {
			g.kill()
		}
	}

	state := cmd.ProcessState
	run.CPU, run.Memory = g.cpu(state), max(run.Memory, g.peak(state))
	switch {
	case floods():
		run.Ending = Flooded
	case run.Memory > limits.Memory:
		run.Ending = OutOfMemory
	case state.Success(): // in time after all, though a child held its output open
		run.Ending = Finished
	case run.Ending == Finished:
		run.Ending = Crashed
	}
	return run, nil
}

// overdue does not charge a program for the time that other work kept it waiting.
func (g *group) overdue(elapsed, limit time.Duration) bool {
	return elapsed > limit && (elapsed/maxPatience > limit || elapsed-g.queued() > limit)
}

// boundedOutput keeps what is written, and closes the pipe once that passes the limit.
type boundedOutput struct {
	bytes      []byte
	limit      int
	overflowed atomic.Bool
}

func (o *boundedOutput) Write(p []byte) (int, error) {
	if o.bytes = append(o.bytes, p...); len(o.bytes) > o.limit {
		o.overflowed.Store(true)
		return 0, io.ErrShortWrite
	}
	return len(p), nil
}

type outputTail struct{ bytes []byte }

func (o *outputTail) Write(p []byte) (int, error) {
	o.bytes = append(o.bytes, p...)
	o.bytes = append(o.bytes[:0], o.bytes[max(0, len(o.bytes)-stderrKept):]...)
	return len(p), nil
}
