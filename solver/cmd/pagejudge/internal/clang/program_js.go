package clang

import (
	"context"
	"errors"
	"runtime"
	"syscall/js"
	"time"

	"magicboard/solver/internal/runner"
)

// A program is a [runner.Runner]. Each run has new memory and new files.
type program struct {
	load   map[string]any // what its worker is started with
	worker *worker        // nil until it is needed, and after it has been stopped
}

func (p *program) Run(ctx context.Context, input string, limits runner.Limits) (runner.Run, error) {
	run, err := p.runOnce(ctx, input, limits)
	if err == runner.ErrMemory {
		// The memory of earlier runs may only have been waiting for the collector, and is now gone with their worker.
		return p.runOnce(ctx, input, limits)
	}
	return run, err
}

func (p *program) runOnce(ctx context.Context, input string, limits runner.Limits) (runner.Run, error) {
	if p.worker == nil {
		started, err := startWorker(ctx, "run.js", p.load)
		if err != nil {
			return runner.Run{}, err
		}
		p.worker = started
	}

	timed, timer := StartTimer(ctx, limits.Time, ProcessorShare)
	reply, err := p.worker.call(timed, map[string]any{
		"input": toJS([]byte(input)),
		"limits": map[string]any{
			"memory":  float64(limits.Memory),
			"output":  runner.MaxOutput(input),
			"written": float64(runner.MaxWritten),
			"stderr":  runner.MaxStderr,
		},
	})
	share := timer.Stop()
	if err != nil {
		p.stop()
	}
	switch {
	case errors.Is(err, ErrTimeUp):
		return runner.Run{Ending: runner.Hung, Usage: runner.Usage{Time: limits.Time, CPU: limits.Time}}, nil
	case err == errWorkerFailed: // the script catches all that the program throws, so it had no memory for itself
		return runner.Run{}, runner.ErrMemory
	case err != nil:
		return runner.Run{}, err
	}

	run, err := readRun(reply, share, limits)
	if err != nil || run.Memory > heavyRun || run.Ending == runner.Flooded {
		p.stop()
	}
	return run, err
}

// heavyRun is the memory past which a run's worker is ended, which gives it back at once.
const heavyRun = 64 * runner.Megabyte

var endings = map[string]runner.Ending{
	"finished": runner.Finished, "crash": runner.Crashed, "memory": runner.OutOfMemory, "flood": runner.Flooded,
}

// readRun reads the reply of web/judge/run.js, for a run that had this share of a processor.
func readRun(reply js.Value, share float64, limits runner.Limits) (runner.Run, error) {
	ending := reply.Get("ending").String()
	switch ending {
	case "recursion":
		return runner.Run{}, runner.ErrRecursion
	case "device-memory":
		return runner.Run{}, runner.ErrMemory
	}
	run := runner.Run{
		Ending: endings[ending],
		Exit:   reply.Get("exit").String(),
		Output: fromJS(reply.Get("output")),
		Stderr: fromJS(reply.Get("stderr")),
	}
	for i := range reply.Get("wrote").Length() {
		run.Wrote = append(run.Wrote, reply.Get("wrote").Index(i).String())
	}

	run.Time = time.Duration(share * reply.Get("milliseconds").Float() * float64(time.Millisecond))
	run.CPU = run.Time
	// A browser does not tell how much of its global arrays a program has touched, so they count only as reserved.
	run.Memory = runner.Bytes(reply.Get("heap").Float())
	run.Reserved = max(0, runner.Bytes(reply.Get("initial").Float())-StackSize) + run.Memory
	if run.Ending == runner.Finished && run.Memory > limits.Memory {
		run.Ending = runner.OutOfMemory
	}
	return run, nil
}

func (p *program) stop() {
	if p.worker != nil {
		p.worker.stop()
		p.worker = nil
	}
}

func (p *program) release() error {
	p.stop()
	p.load = nil
	// The browser can free what Go has held only after Go's collector, which does not see its size.
	runtime.GC()
	return nil
}
