package program

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	// No right output is near this size, plus floodRatio times the input's.
	floodSize  = 1 << 20
	floodRatio = 10

	// maxSideFile bounds any other file in the program's folder, such as a log.
	maxSideFile = 256 << 20

	stderrKept = 1000 // bytes, from the end
)

// A Run is what a program did with one input.
type Run struct {
	Usage
	Ending  Ending
	Message string // what happened, unless it finished

	Output []byte
	Stderr []byte   // its end
	Wrote  []string // files that it wrote, and that are not taken as its output
}

// Run runs the program on input. The error is that of ctx, or says why the
// program could not start.
func (p *Program) Run(ctx context.Context, input string, limits Limits) (Run, error) {
	// Judges redirect a file, and some fast readers ask for its size.
	stdin, began, err := fileOf(filepath.Join(p.temp, "input"), input)
	if err != nil {
		return Run{}, err
	}
	defer os.Remove(stdin.Name())
	defer stdin.Close()
	if err := p.layOut(input); err != nil {
		return Run{}, err
	}

	most := floodSize + floodRatio*len(input)
	stdout, stderr := &boundedOutput{limit: most}, &outputTail{}
	cmd := exec.Command(p.args[0], p.args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = p.folder, stdin, stdout, stderr
	cmd.Env = append(cmd.Environ(), "PYTHONDONTWRITEBYTECODE=1") // or an import leaves a cache beside the source
	tooLarge := func(file fs.FileInfo) bool {
		return file.Size() > maxSideFile || strings.EqualFold(file.Name(), p.files.Output) && file.Size() > int64(most)
	}
	floods := func() bool { return stdout.overflowed.Load() || slices.ContainsFunc(p.written(began), tooLarge) }

	run, err := supervise(ctx, cmd, limits, leastPause, floods)
	if ctx.Err() != nil {
		return Run{}, ctx.Err()
	} else if err != nil {
		return Run{}, p.cannotStart(err)
	}
	run.Output, run.Stderr = stdout.bytes, stderr.bytes
	for _, file := range p.written(began) {
		if !strings.EqualFold(file.Name(), p.files.Output) {
			run.Wrote = append(run.Wrote, file.Name())
		} else if file.Size() > 0 {
			run.Output = head(filepath.Join(p.folder, file.Name()), most+1)
		}
	}
	switch run.Ending {
	case Crashed:
		run.Message = "crash: the program ended with " + describeExit(cmd.ProcessState)
	case Hung:
		run.Message = fmt.Sprintf("hang: the program did not finish in %v and was stopped (see --timeout)", limits.Time)
	case OutOfMemory:
		run.Message = fmt.Sprintf("out of memory: the program used over %v and was stopped (see --memory)", limits.Memory)
	case Flooded:
		run.Message = fmt.Sprintf("flood of output: the program wrote over %d bytes and was stopped", most)
	}
	return run, nil
}

// fileOf returns a new file of text, open for reading, and the time by the
// disk's clock, which runs a little behind time.Now.
func fileOf(path, text string) (*os.File, time.Time, error) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return nil, time.Time{}, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, time.Time{}, err
	}
	file, err := os.Open(path)
	return file, info.ModTime(), err
}
