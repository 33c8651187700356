//go:build unix

package main

import (
	"os/exec"
	"syscall"
)

// isolate gives the program a process group, so that stopping it stops whatever
// it has started too.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

// sweep stops what the program left running. Usually there is nothing.
func sweep(cmd *exec.Cmd) {
	if cmd.Process != nil {
		_ = cmd.Cancel()
	}
}
