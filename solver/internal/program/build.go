package program

import (
	"context"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"magicboard/solver/internal/runner"
)

const (
	maxSource   = int(maxCopiedFile) // a program may hold every answer
	maxMessages = 1 << 20
)

var buildLimits = runner.Limits{Time: 2 * time.Minute, Memory: 2 * runner.Gigabyte}

// A build is one source on its way to a command.
type build struct {
	*Builder
	ctx     context.Context
	source  runner.Source
	tools   *toolchain
	program *runner.Program

	folder string   // of the sources; the compiler runs there, so that its messages are short
	into   string   // what the compiler makes
	data   copier   // fills the folder that the program runs in
	env    []string // for the compiler

	args     []string // the command that runs the program, once it is built
	messages string   // what the compiler printed
}

func (b *build) name() string { return path.Base(b.source.Names[0]) }

func (b *build) read(name string) []byte { return head(b.source.FS, name, maxSource) }

// output has the extension that Windows needs and the others ignore.
func (b *build) output() string { return filepath.Join(b.into, "program.exe") }

// layOutSources puts all of the author's files in b.folder, or moves b.folder to them.
func (b *build) layOutSources() error {
	if b.own != nil {
		b.folder = b.own.folder
		return nil
	}
	c := copier{to: b.folder}
	for _, name := range b.source.Names {
		if err := c.copyFile(b.source.FS, name); err != nil {
			return err
		}
	}
	c.copyAll(b.source.FS)
	return nil
}

// compileToOutput runs a compiler that writes the program to b.output.
func (b *build) compileToOutput(args ...string) error {
	b.args = []string{b.output()}
	return b.compile(args...)
}

// compile runs the compiler, which may write only in b.into.
func (b *build) compile(args ...string) error {
	messages := &boundedOutput{limit: maxMessages}
	t, err := b.launch(command{
		args:     append([]string{b.tools.path}, args...),
		env:      slices.Concat(b.tools.environment(), b.env, []string{"LANGUAGE=en"}), // its messages are read
		dir:      b.folder,
		scratch:  b.into,
		readable: append([]string{b.folder, b.shared}, b.tools.readable...),
		stdout:   messages,
		stderr:   messages,
	})
	if err != nil {
		return err
	}
	defer t.close()
	if err := t.start(""); err != nil {
		return err
	}
	run := supervise(b.ctx, t, buildLimits, slowLook, messages.overflowed.Load)
	if b.ctx.Err() != nil {
		return b.ctx.Err()
	}
	b.messages = strings.ReplaceAll(string(messages.bytes), "\r\n", "\n")

	switch {
	case run.Ending == runner.Finished:
		return t.keep()
	case run.Ending == runner.Hung:
		return runner.OverLimit(b.name(), b.tools.name, buildLimits.Time.String())
	case run.Ending == runner.OutOfMemory:
		return runner.OverLimit(b.name(), b.tools.name, buildLimits.Memory.String())
	case run.Ending == runner.Flooded && !messages.overflowed.Load():
		return runner.OverLimit(b.name(), b.tools.name, runner.MaxWritten.String())
	}
	return runner.Refused(b.name(), b.tools.name, b.messages)
}
