package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
)

// An outcome is how one run of the user's program went.
type outcome int

const (
	passed outcome = iota
	misspaced
	mistaken
	crashed
	hung
	flooded
)

const (
	// No right output is near this size, plus floodRatio times the input's.
	floodSize  = 1 << 20
	floodRatio = 10

	stderrKept = 1000 // bytes, from the end

	// pipeGrace is how long a program's leftover children may hold its output open.
	pipeGrace = 500 * time.Millisecond
)

// A program is the user's solution.
type program struct {
	args    []string
	timeout time.Duration
}

// An execution is one run, before its answers are judged.
type execution struct {
	outcome        outcome // passed if it ended properly
	ending         string  // what happened if it did not
	stdout, stderr []byte
}

func (p program) execute(ctx context.Context, input string) (execution, error) {
	running, stop := context.WithTimeout(ctx, p.timeout)
	defer stop()
	stdout := &boundedOutput{limit: floodSize + floodRatio*len(input), overflow: stop}
	stderr := &outputTail{}
	cmd := exec.CommandContext(running, p.args[0], p.args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr
	cmd.WaitDelay = pipeGrace
	isolate(cmd)
	if err := cmd.Start(); err != nil && running.Err() == nil {
		return execution{}, p.cannotStart(err)
	}
	// The process's state, read below, says all that Wait's error would.
	_ = cmd.Wait()
	sweep(cmd)

	e := execution{stdout: stdout.bytes, stderr: stderr.bytes}
	switch state := cmd.ProcessState; {
	case ctx.Err() != nil:
		return execution{}, errInterrupted
	case stdout.overflowed:
		e.outcome, e.ending = flooded, fmt.Sprintf("flood of output: the program wrote over %d bytes and was stopped", stdout.limit)
	case state != nil && state.Success():
	case state == nil || running.Err() != nil:
		e.outcome, e.ending = hung, fmt.Sprintf("hang: the program did not finish in %v and was stopped (see --timeout)", p.timeout)
	default:
		e.outcome, e.ending = crashed, fmt.Sprintf("crash: the program ended with %v", state)
	}
	return e, nil
}

func (p program) cannotStart(err error) error {
	name := p.args[0]
	info, statErr := os.Stat(name)
	isFile := statErr == nil && !info.IsDir()
	if isFile && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)) {
		return fmt.Errorf("cannot run %s; for the file in this folder, write .%c%s", name, os.PathSeparator, name)
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	hint := ""
	switch {
	case isFile:
		hint = "; compile it first, or name its interpreter, as in -- python3 board.py"
	case statErr != nil && strings.Contains(name, " "):
		hint = "; no shell is used, so put no quotes round the program and its arguments together"
	}
	return fmt.Errorf("cannot run %s: %w%s", name, err, hint)
}

type boundedOutput struct {
	bytes      []byte
	limit      int
	overflow   func()
	overflowed bool
}

func (o *boundedOutput) Write(p []byte) (int, error) {
	if o.bytes = append(o.bytes, p...); len(o.bytes) > o.limit {
		o.overflowed = true
		o.overflow()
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
