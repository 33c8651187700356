//go:build !unix && !windows

package program

import (
	"os"
	"os/exec"
	"time"
)

// StopSignals are those on which a command should stop its programs and tidy up.
func StopSignals() []os.Signal { return []os.Signal{os.Interrupt} }

// A group is only the process itself here, and its memory is not known.
type group struct{ process *os.Process }

func startGroup(cmd *exec.Cmd) (*group, error) {
	err := cmd.Start()
	return &group{cmd.Process}, err
}

func (g *group) kill()                 { _ = g.process.Kill() }
func (g *group) close()                {}
func (g *group) memory(bool) Bytes     { return 0 }
func (g *group) queued() time.Duration { return 0 }

func (g *group) peak(*os.ProcessState) Bytes { return 0 }

func (g *group) cpu(state *os.ProcessState) time.Duration {
	return state.UserTime() + state.SystemTime()
}

func describeExit(state *os.ProcessState) string { return state.String() }
