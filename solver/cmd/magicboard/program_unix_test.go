//go:build unix

package main

import (
	"os/signal"
	"strings"
	"syscall"
	"testing"
)

func TestStressStopsTheProgramWhenTheTerminalCloses(t *testing.T) {
	if signal.Ignored(syscall.SIGHUP) {
		t.Skip("the hang-up signal is ignored, as under nohup")
	}
	got := invoke("", "stress", "--format", "toy", "--timeout", "1m", "--", "sh", "-c", "kill -HUP $PPID; sleep 60")
	if got.code != exitInterrupted {
		t.Errorf("got %#v", got)
	}
}

func TestStressExplainsAFileThatIsNotAProgram(t *testing.T) {
	got := invoke("", "stress", "--format", "toy", "--", writeFile(t, "board.py", "print(0)\n"))
	if got.code != exitBadInput || !strings.Contains(got.stderr, "permission denied; compile it first, or name its interpreter") {
		t.Errorf("got %#v", got)
	}
}
