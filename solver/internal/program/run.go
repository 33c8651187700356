package program

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"magicboard/solver/internal/runner"
)

// An executable is a [runner.Runner] that starts a process for each run.
type executable struct {
	name     string // as the user wrote it
	launch   launcher
	command  command // but for its output
	files    runner.Files
	reserved runner.Bytes // what it reserves as it loads, which a short run ends too soon to show
}

func (e *executable) Run(ctx context.Context, input string, limits runner.Limits) (runner.Run, error) {
	stdout := &boundedOutput{limit: runner.MaxOutput(input)}
	stderr := &outputTail{}
	c := e.command
	c.stdout = stdout
	c.stderr = stderr
	t, err := e.launch(c)
	if err != nil {
		return runner.Run{}, err
	}
	defer t.close()

	folder := runFolder{root: t.folder(), files: e.files, maxOutput: stdout.limit}
	if err := folder.layOut(input); err != nil {
		return runner.Run{}, err
	}
	if err := t.start(input); err != nil {
		return runner.Run{}, cannotStart(e.name, err)
	}
	run := supervise(ctx, t, limits, leastPause, func() bool { return stdout.overflowed.Load() || folder.flooded() })
	if ctx.Err() != nil {
		return runner.Run{}, ctx.Err()
	}
	if reason, failed := bytes.CutPrefix(stderr.bytes, []byte(sandboxShell+": ")); failed && run.Ending == runner.Crashed {
		return runner.Run{}, fmt.Errorf("cannot run %s in the sandbox: %s", e.name, bytes.TrimSpace(reason))
	}
	run.Reserved = max(run.Reserved, e.reserved)
	run.Output = stdout.bytes
	run.Stderr = stderr.bytes
	folder.collect(&run)
	return run, nil
}

// sandboxShell is the name under which a sandbox's shell says that it cannot start a program.
const sandboxShell = "magicboard-sandbox"

// A runFolder is where one run finds and leaves its files.
type runFolder struct {
	root      *os.Root // nil for the user's own folder, which is left alone
	files     runner.Files
	maxOutput int
	before    map[string]time.Time // when each file had last changed, before the run
}

// layOut puts the input where the judge would, and clears the last run's output.
func (f *runFolder) layOut(input string) (err error) {
	if f.files.Output != "" {
		err = f.root.RemoveAll(f.files.Output)
	}
	if f.files.Input != "" {
		err = errors.Join(err, f.root.RemoveAll(f.files.Input), f.root.WriteFile(f.files.Input, []byte(input), 0o600))
	}
	before := map[string]time.Time{}
	for _, file := range f.written() {
		before[file.Name()] = file.ModTime()
	}
	f.before = before
	return err
}

// written returns the plain files that have changed since layOut, but for the input.
func (f *runFolder) written() []fs.FileInfo {
	if f.root == nil {
		return nil
	}
	var files []fs.FileInfo
	entries, _ := fs.ReadDir(f.root.FS(), ".")
	for _, entry := range entries {
		info, err := f.root.Lstat(entry.Name())
		if err != nil || !info.Mode().IsRegular() || info.Name() == f.files.Input {
			continue
		}
		if !info.ModTime().Equal(f.before[info.Name()]) {
			files = append(files, info)
		}
	}
	return files
}

func (f *runFolder) isOutput(file fs.FileInfo) bool {
	return strings.EqualFold(file.Name(), f.files.Output)
}

func (f *runFolder) flooded() bool {
	var total runner.Bytes
	for _, file := range f.written() {
		total += runner.Bytes(file.Size())
		if total > runner.MaxWritten || f.isOutput(file) && file.Size() > int64(f.maxOutput) {
			return true
		}
	}
	return false
}

// maxWrote is the most names of other files that are worth telling.
const maxWrote = 20

// collect takes the output from the judge's file, if the run wrote anything there.
func (f *runFolder) collect(run *runner.Run) {
	for _, file := range f.written() {
		switch {
		case f.isOutput(file) && file.Size() > 0:
			run.Output = head(f.root.FS(), file.Name(), f.maxOutput+1)
		case !f.isOutput(file) && len(run.Wrote) < maxWrote:
			run.Wrote = append(run.Wrote, file.Name())
		}
	}
}

// head returns up to limit bytes of a plain file. Opening a named pipe could wait for ever.
func head(files fs.FS, name string, limit int) []byte {
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := files.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, int64(limit)))
	return text
}
