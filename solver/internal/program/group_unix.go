//go:build unix

package program

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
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
	id      int
	members []int // as last seen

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
	if g.toGuard, err = g.guard.StdinPipe(); err != nil {
		return nil, err
	}
	if g.guard.Start() != nil {
		g.guard = nil
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		g.dismissGuard()
		return nil, err
	}
	g.id, g.members = cmd.Process.Pid, []int{cmd.Process.Pid}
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

func (g *group) cpu(state *os.ProcessState) time.Duration {
	return state.UserTime() + state.SystemTime()
}

func describeExit(state *os.ProcessState) string { return state.String() }
