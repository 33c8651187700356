//go:build !unix && !windows

package program

import (
	"os"
	"os/exec"
)

// StopSignals are those on which a command should stop its programs and tidy up.
func StopSignals() []os.Signal { return []os.Signal{os.Interrupt} }

// A group is only the process itself here. It cannot be measured as it runs, so
// it is limited by the clock, as if it slept.
type group struct{ process *os.Process }

func startGroup(cmd *exec.Cmd) (*group, error) {
	err := cmd.Start()
	return &group{cmd.Process}, err
}

func (g *group) kill()              { _ = g.process.Kill() }
func (g *group) close()             {}
func (g *group) sample(bool) sample { return sample{asleep: true} }

func (g *group) exit(state *os.ProcessState) exit {
	return exit{success: state.Success(), how: state.String(), cpu: state.UserTime() + state.SystemTime()}
}
