package program

// A sandbox is made by bubblewrap, afresh for each build and each run. It has its
// own users, processes and network, and a root that is empty but for
//
//   - the system's programs and libraries, and the command's readable paths, read-only;
//   - /tmp and the scratch folder, each held in memory and limited in size.
//
// No folder of the host's is writable. Files go in and come out from this side,
// through /proc/PID/root, by an os.Root that follows no link out of the folder.
//
// The first process is a shell that waits for a word from us, runs the command
// and ends with it. The kernel then kills all that is left. bubblewrap's own
// first process would do that too, but it drops the figures of time and memory.

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"magicboard/solver/internal/runner"
)

// systemPaths are patterns for what every sandbox shows. All of /usr would be
// too much: people keep work in /usr/src and /usr/local.
var systemPaths = []string{
	"/bin", "/lib", "/lib32", "/lib64",
	"/usr/bin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/include", "/usr/*-linux-*",
	"/usr/local/bin", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec", "/usr/local/include",
	"/usr/share/java*", "/usr/share/go-*", "/usr/share/perl*", "/usr/share/zoneinfo",
	"/etc/alternatives", "/etc/ld.so.cache", "/etc/java*", "/etc/crypto-policies", "/etc/fpc*.cfg",
}

const (
	sandboxInput = "/tmp/.input"

	// sandboxScript says on descriptor 3 that it is ready. Its own standard error
	// is dropped, or it would add "Segmentation fault" to the program's.
	sandboxScript = `echo >&3; exec 3>&2 2>/dev/null; read go || exit; (exec "$@" <` + sandboxInput + ` 2>&3 3>&-); exit $?`

	// Each writable folder has room to pass MaxWritten, so that a flood is seen as one.
	sandboxRoom = runner.MaxWritten + 16*runner.Megabyte
)

// sandboxLimits back up what supervise watches for, between its looks.
var sandboxLimits = map[int]uint64{
	unix.RLIMIT_CORE:   0,
	unix.RLIMIT_FSIZE:  uint64(2 * runner.MaxWritten),
	unix.RLIMIT_NOFILE: 1024,
	unix.RLIMIT_NPROC:  4096, // high, since before Linux 5.14 it counts all of the user's threads
}

// findSandbox returns a launcher of confined tasks, once it has seen one work.
func findSandbox(ctx context.Context) (launcher, error) {
	bwrap, err := exec.LookPath("bwrap")
	if err != nil {
		return nil, &NoSandboxError{"bubblewrap is not installed (on Debian and Ubuntu: apt install bubblewrap)"}
	}
	options := slices.Concat([]string{
		"--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--hostname", "judge",
		"--as-pid-1", "--die-with-parent", "--new-session", "--info-fd", "4",
		"--proc", "/proc", "--dev", "/dev", "--size", fmt.Sprint(int64(sandboxRoom)), "--tmpfs", "/tmp",
	}, systemMounts())
	launch := func(c command) (task, error) { return launchConfined(bwrap, options, c) }

	temp, err := newTemp()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	probe := executable{name: "sh", launch: launch, command: command{args: []string{"/bin/sh", "-c", ":"}, dir: temp, scratch: temp}}
	run, err := probe.Run(ctx, "", buildLimits)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, &NoSandboxError{fmt.Sprintf("%v; it takes bubblewrap 0.8 or later, and a system that lets it use user namespaces", err)}
	case run.Ending != runner.Finished:
		return nil, &NoSandboxError{"not even a shell runs in the sandbox: " + run.Exit}
	}
	return launch, nil
}

func systemMounts() []string {
	var options []string
	for _, pattern := range systemPaths {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			// /bin and /lib must stay links, as GCC finds its headers by going up from them.
			target, err := os.Readlink(path)
			if err == nil && filepath.Dir(path) == "/" {
				options = append(options, "--symlink", target, path)
			} else {
				options = append(options, "--ro-bind-try", path, path)
			}
		}
	}
	return options
}

// A confinedTask runs in a sandbox.
type confinedTask struct {
	cmd     *exec.Cmd // bubblewrap, outside
	waited  bool
	word    io.WriteCloser // to the shell
	shell   *os.Process
	scratch string

	// These stay open, so that they can be read after the sandbox has gone.
	work, tmp, proc *os.Root

	meter   meter
	atStart sample
	setUp   time.Duration // the processor time of making the sandbox
}

func launchConfined(bwrap string, options []string, c command) (task, error) {
	args := slices.Clone(options)
	for _, path := range c.readable {
		args = append(args, "--ro-bind", path, path)
	}
	args = append(args,
		"--size", fmt.Sprint(int64(sandboxRoom+maxCopied)), "--tmpfs", c.scratch,
		"--remount-ro", "/", "--remount-ro", "/dev", "--remount-ro", "/proc", "--chdir", c.dir,
		"--", "/bin/sh", "-c", sandboxScript, sandboxShell,
	)
	t := &confinedTask{cmd: exec.Command(bwrap, append(args, c.args...)...), scratch: c.scratch}
	t.cmd.Env = append([]string{"PATH=" + systemPath, "HOME=/tmp", "LANG=C.UTF-8"}, c.env...)
	t.cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that Ctrl-C reaches only us

	// If the sandbox cannot be made, bubblewrap says why on the command's standard error.
	t.cmd.Stdout = c.stdout
	t.cmd.Stderr = c.stderr
	pid, err := t.makeSandbox()
	if err == nil {
		err = t.enter(pid)
	}
	if err != nil {
		t.close()
		return nil, fmt.Errorf("the sandbox could not be made: %s", cmp.Or(printed(c.stderr), err.Error()))
	}
	return t, nil
}

func printed(output io.Writer) string {
	switch output := output.(type) {
	case *outputTail:
		return string(bytes.TrimSpace(output.bytes))
	case *boundedOutput:
		return string(bytes.TrimSpace(output.bytes))
	}
	return ""
}

// makeSandbox starts bubblewrap, and returns the id of the shell once that is waiting.
func (t *confinedTask) makeSandbox() (pid int, err error) {
	ready, readyEnd, err := os.Pipe()
	if err != nil {
		return 0, err
	}
	defer ready.Close()
	defer readyEnd.Close()
	info, infoEnd, err := os.Pipe()
	if err != nil {
		return 0, err
	}
	defer info.Close()
	defer infoEnd.Close()
	t.cmd.ExtraFiles = []*os.File{readyEnd, infoEnd}
	t.word, err = t.cmd.StdinPipe()
	if err != nil {
		return 0, err
	}
	raiseStackLimit()
	if err := t.cmd.Start(); err != nil {
		return 0, err
	}
	// With our ends closed, the reads below end if bubblewrap does.
	readyEnd.Close()
	infoEnd.Close()

	var sandbox struct {
		Shell int `json:"child-pid"`
	}
	if err := json.NewDecoder(info).Decode(&sandbox); err != nil {
		return 0, err
	}
	_, err = ready.Read(make([]byte, 1))
	return sandbox.Shell, err
}

// enter opens the sandbox's folders, limits its shell, and copies the scratch folder in.
func (t *confinedTask) enter(pid int) (err error) {
	t.shell, err = os.FindProcess(pid)
	if err != nil {
		return err
	}
	process := "/proc/" + strconv.Itoa(pid)
	var procErr, tmpErr, workErr error
	t.proc, procErr = os.OpenRoot(process + "/root/proc")
	t.tmp, tmpErr = os.OpenRoot(process + "/root/tmp")
	t.work, workErr = os.OpenRoot(process + "/root" + t.scratch)
	if err := cmp.Or(procErr, tmpErr, workErr); err != nil {
		return err
	}
	for resource, most := range sandboxLimits {
		_ = unix.Prlimit(pid, resource, &unix.Rlimit{Cur: most, Max: most}, nil) // it fails only if the limit is lower already
	}
	// If the machine runs out of memory between two looks, this is what the kernel should end.
	_ = os.WriteFile(process+"/oom_score_adj", []byte("1000"), 0)

	t.setUp = timeOnProcessor(pid) + timeOnProcessor(t.cmd.Process.Pid)
	return os.CopyFS(process+"/root"+t.scratch, os.DirFS(t.scratch))
}

func (t *confinedTask) folder() *os.Root { return t.work }

func (t *confinedTask) start(input string) error {
	if err := t.tmp.WriteFile(filepath.Base(sandboxInput), []byte(input), 0o400); err != nil {
		return err
	}
	t.atStart = sample{memory: t.sample(false).memory, written: t.used()}
	_, err := io.WriteString(t.word, "\n")
	return errors.Join(err, t.word.Close())
}

func (t *confinedTask) sample(closely bool) sample {
	proc := t.proc.FS()
	pids := processIDs(proc)
	s := t.meter.measure(proc, pids, t.atStart.memory)
	s.written = t.used() - t.atStart.written
	if closely {
		s.written += t.inMemoryFiles(pids)
	}
	return s
}

// inMemoryFiles returns what the open files of memfd_create hold. They are in no
// folder, and in no process's resident memory.
func (t *confinedTask) inMemoryFiles(pids []string) (total runner.Bytes) {
	counted := map[uint64]bool{} // by inode, as a child shares its parent's
	for _, pid := range pids {
		folder, err := t.proc.Open(pid + "/fd")
		if err != nil {
			continue
		}
		names, _ := folder.Readdirnames(-1)
		for _, name := range names {
			target, _ := t.proc.Readlink(pid + "/fd/" + name)
			var file unix.Stat_t
			if strings.HasPrefix(target, "/memfd:") && unix.Fstatat(int(folder.Fd()), name, &file, 0) == nil && !counted[file.Ino] {
				counted[file.Ino] = true
				total += runner.Bytes(file.Blocks) * 512
			}
		}
		folder.Close()
	}
	return total
}

// used returns what the two writable folders hold, deleted files that are still open included.
func (t *confinedTask) used() (total runner.Bytes) {
	for _, root := range []*os.Root{t.work, t.tmp} {
		folder, err := root.Open(".")
		if err != nil {
			continue
		}
		var disk unix.Statfs_t
		if unix.Fstatfs(int(folder.Fd()), &disk) == nil {
			total += runner.Bytes(disk.Blocks-disk.Bfree) * runner.Bytes(disk.Bsize)
		}
		folder.Close()
	}
	return total
}

func (t *confinedTask) kill() { _ = t.shell.Kill() }

func (t *confinedTask) wait() exit {
	_ = t.cmd.Wait() // the process's state says all that the error would
	t.waited = true
	e := exitOf(t.cmd.ProcessState)
	e.cpu -= t.setUp
	// A shell passes on a signal as 128 more than its number.
	if signal := syscall.Signal(t.cmd.ProcessState.ExitCode() - 128); 0 < signal && signal < 32 {
		e.how = "signal: " + signal.String()
	}
	return e
}

func (t *confinedTask) keep() error { return os.CopyFS(t.scratch, t.work.FS()) }

func (t *confinedTask) close() {
	if t.cmd.Process != nil && !t.waited {
		_ = t.cmd.Process.Kill()
		t.word.Close()
		_ = t.cmd.Wait()
	}
	if t.shell != nil {
		_ = t.shell.Release()
	}
	for _, root := range []*os.Root{t.work, t.tmp, t.proc} {
		if root != nil {
			root.Close()
		}
	}
}

// timeOnProcessor returns a single thread's time, to the nanosecond.
func timeOnProcessor(pid int) time.Duration {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/schedstat", pid))
	first, _, _ := strings.Cut(string(text), " ")
	nanoseconds, _ := strconv.ParseInt(first, 10, 64)
	return time.Duration(nanoseconds)
}
