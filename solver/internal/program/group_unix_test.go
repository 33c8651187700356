//go:build unix

package program

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// The program's child holds a pipe open, so the pipe's end shows that the child has gone.
func TestTheProgramsChildrenEndWhenItsRunnerIsKilled(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	failOn(t, exec.Command("mkfifo", pipe).Run())
	args := acting(t, "runs", "sh", "-c", `sleep 0.2; sleep 100 > "$0" & wait`, pipe)
	runner := exec.Command(args[0], args[1:]...)
	runner.Env = append(runner.Environ(), "TMPDIR="+t.TempDir())
	failOn(t, runner.Start())
	held, err := os.Open(pipe)
	failOn(t, err)
	defer held.Close()
	failOn(t, runner.Process.Signal(syscall.SIGKILL))
	runner.Wait()

	gone := make(chan bool)
	go func() { io.ReadAll(held); close(gone) }()
	select {
	case <-gone:
	case <-time.After(30 * time.Second):
		t.Error("the child is still running")
	}
}
