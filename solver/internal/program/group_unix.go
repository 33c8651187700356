//go:build unix

package program

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"syscall"
)

// StopSignals are those on which a command should stop its programs and tidy up.
// Under nohup the terminal's closing stays ignored.
func StopSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}

// A group is a process and all that it starts.
type group struct {
	id int
	census

	guard   *exec.Cmd // nil on a system with no shell
	toGuard io.WriteCloser
}

// guardScript kills a group if its input ends before a second line. The pipe
// closes however this process ends, even by a signal that cannot be caught.
const guardScript = `read group && { read done || kill -s KILL -- "-$group"; }`

func startGroup(cmd *exec.Cmd) (*group, error) {
	g := &group{guard: exec.Command("/bin/sh", "-c", guardScript)}
	g.guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	var err error
	g.toGuard, err = g.guard.StdinPipe()
	if err != nil {
		return nil, err
	}
	if g.guard.Start() != nil {
		g.guard = nil
	}
	raiseStackLimit()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		g.dismissGuard()
		return nil, err
	}
	g.id = cmd.Process.Pid
	fmt.Fprintln(g.toGuard, g.id)
	return g, nil
}

func (g *group) kill() { _ = syscall.Kill(-g.id, syscall.SIGKILL) }

// close stops what the program left running. Usually there is nothing.
func (g *group) close() {
	g.kill()
	fmt.Fprintln(g.toGuard)
	g.dismissGuard()
}

func (g *group) dismissGuard() {
	g.toGuard.Close()
	if g.guard != nil {
		_ = g.guard.Wait()
	}
}

func (g *group) exit(state *os.ProcessState) exit { return exitOf(state) }

func exitOf(state *os.ProcessState) exit {
	return exit{
		success: state.Success(),
		how:     state.String(),
		cpu:     state.UserTime() + state.SystemTime(),
		memory:  peakMemory(state),
	}
}

// raiseStackLimit lets the stack of each program take all of its memory, as
// judges do. Go cannot set a child's limit, so this sets the one that it inherits.
var raiseStackLimit = sync.OnceFunc(func() {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil {
		limit.Cur = limit.Max
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	}
})
