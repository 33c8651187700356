//go:build unix

package main

import (
	"os/signal"
	"strings"
	"syscall"
	"testing"
)

func TestStressStopsTheProgramOnASignal(t *testing.T) {
	for _, name := range []string{"HUP", "QUIT", "TERM"} {
		if name == "HUP" && signal.Ignored(syscall.SIGHUP) { // as under nohup
			continue
		}
		got := invoke("", "stress", "--format", "toy", "--timeout", "1m", "--", "sh", "-c", "kill -"+name+" $PPID; sleep 60")
		if got.code != exitInterrupted {
			t.Errorf("%s: got %#v", name, got)
		}
	}
}

func TestStressExplainsAFileThatIsNotAProgram(t *testing.T) {
	got := invoke("", "stress", "--format", "toy", "--", writeFile(t, "board.rb", "print(0)\n"))
	if got.code != exitBadInput || !strings.Contains(got.stderr, "only .cpp, .c, .py, .go, .java, .pas files are built here; compile it first, or name its interpreter, after --") {
		t.Errorf("got %#v", got)
	}
}
