package program

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"magicboard/solver/internal/runner"
)

// pipeGrace is how long a program's leftover children may hold its output open.
const pipeGrace = 500 * time.Millisecond

// A command is one process to start: a compiler, or a program.
type command struct {
	args           []string
	env            []string // beside the user's, or beside a sandbox's few
	dir            string   // "" for the current folder
	stdout, stderr io.Writer

	// scratch is the folder for it to write in, or "" if it runs in the user's own.
	// In a sandbox it writes to a copy that is held in memory.
	scratch string

	// readable is what a sandbox shows beside the system's own programs and libraries.
	readable []string
}

// A task is a command on its way from being prepared to being closed.
type task interface {
	// folder is the command's scratch folder as it sees it, or nil if it has none.
	folder() *os.Root

	// start gives it input on standard input, as a file: judges do, and some
	// fast readers ask for its size.
	start(input string) error

	// sample measures it as it runs. Looking closely may cost more.
	sample(closely bool) sample

	// kill stops it, and all that it has started.
	kill()

	wait() exit

	// keep leaves what it wrote in the real scratch folder.
	keep() error

	close()
}

// A sample is what a task's processes have used so far. What the system does not tell is 0.
type sample struct {
	cpu              time.Duration
	memory, reserved runner.Bytes
	written          runner.Bytes
	processes        int
	asleep           bool // none is running, or waiting for a processor or a disk
}

// An exit is how a task ended.
type exit struct {
	success bool
	how     string
	cpu     time.Duration
	memory  runner.Bytes
}

// A launcher prepares tasks: in a sandbox, or with the user's rights.
type launcher func(command) (task, error)

// A plainTask runs with the user's rights.
type plainTask struct {
	*group
	cmd  *exec.Cmd
	root *os.Root
	temp string // holds the input
}

func launchPlainly(c command) (task, error) {
	t := &plainTask{cmd: exec.Command(c.args[0], c.args[1:]...)}
	t.cmd.Dir = c.dir
	t.cmd.Env = append(t.cmd.Environ(), c.env...)
	t.cmd.Stdout = c.stdout
	t.cmd.Stderr = c.stderr
	t.cmd.WaitDelay = pipeGrace
	if c.scratch == "" {
		return t, nil
	}
	var err error
	t.root, err = os.OpenRoot(c.scratch)
	return t, err
}

func (t *plainTask) folder() *os.Root { return t.root }
func (t *plainTask) keep() error      { return nil }

func (t *plainTask) start(input string) (err error) {
	t.temp, err = newTemp()
	if err != nil {
		return err
	}
	path := filepath.Join(t.temp, "input")
	if err := os.WriteFile(path, []byte(input), 0o600); err != nil {
		return err
	}
	stdin, err := os.Open(path)
	if err != nil {
		return err
	}
	defer stdin.Close() // the process has its own
	t.cmd.Stdin = stdin
	t.group, err = startGroup(t.cmd)
	return err
}

func (t *plainTask) wait() exit {
	_ = t.cmd.Wait() // the process's state says all that the error would
	return t.group.exit(t.cmd.ProcessState)
}

func (t *plainTask) close() {
	if t.group != nil {
		t.group.close()
	}
	if t.root != nil {
		t.root.Close()
	}
	_ = os.RemoveAll(t.temp)
}

const tempPrefix = "magicboard-"

// newTemp makes a temporary folder, with the named folders in it.
func newTemp(folders ...string) (string, error) {
	temp, err := os.MkdirTemp("", tempPrefix)
	if err != nil {
		return "", err
	}
	for _, name := range folders {
		err = errors.Join(err, os.Mkdir(filepath.Join(temp, name), 0o700))
	}
	whole, absErr := filepath.Abs(temp)
	if err := errors.Join(err, absErr); err != nil {
		_ = os.RemoveAll(temp)
		return "", err
	}
	return whole, nil
}
