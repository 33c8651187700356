//go:build !unix

package main

import (
	"os"
	"os/exec"
	"syscall"
)

func stopSignals() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM} }

// Without process groups only the program itself is stopped, as exec does by
// default, and pipeGrace bounds the wait for anything that it started.

func isolate(*exec.Cmd) {}
func sweep(*exec.Cmd)   {}
