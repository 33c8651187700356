// Package program builds and runs contestants' solutions as processes of this
// system, within limits of time, memory and output.
//
// [Open] is for the user's own program, which runs with the user's rights.
// [NewBuilder] is for other people's, which it can confine in a sandbox.
package program

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"magicboard/solver/internal/runner"
)

// The page never says these, so they are not among stress.Messages.
var (
	sentences runner.Sentences

	sayLeftOut = sentences.Add("left-out", "it runs in a copy of its folder that has no room for everything; the first left out is {0}")
	sayPython2 = sentences.Add("python-2", "it looks like Python 2, and only Python 3 is run here; to test it as it is, name the interpreter: magicboard stress --format F -- python2 {0}")
)

// Options say how [Open] prepares a program.
type Options struct {
	Files  runner.Files
	Strict bool // as in [runner.Source]

	// Private runs a command in a copy of the current folder, as a source file
	// or a command with Files always is.
	Private bool
}

// Open prepares a command, or builds the source file that args begins with.
func Open(ctx context.Context, args []string, options Options) (*runner.Program, error) {
	if NeedsBuilding(args[0]) {
		return openSource(ctx, args, options)
	}
	path, err := exec.LookPath(args[0])
	if err == nil {
		path, err = filepath.Abs(path) // so that it holds in any folder
	}
	if err != nil {
		return nil, cannotStart(args[0], err)
	}
	e := &executable{name: args[0], launch: launchPlainly, files: options.Files}
	e.command = command{args: slices.Concat([]string{path}, args[1:]), env: runEnvironment}
	if !options.Private && options.Files == (runner.Files{}) {
		return &runner.Program{Runner: e}, nil
	}

	temp, err := newTemp("run")
	if err != nil {
		return nil, err
	}
	p := &runner.Program{Runner: e, Release: func() error { return os.RemoveAll(temp) }}
	c := copier{to: filepath.Join(temp, "run"), except: options.Files, followLinks: true}
	e.command.dir = c.to
	e.command.scratch = c.to
	script := slices.IndexFunc(args, isScript)
	if script >= 0 {
		source := e.command.args[script]
		if err := c.copyScript(os.DirFS(filepath.Dir(source)), filepath.Base(source)); err != nil {
			return nil, errors.Join(err, p.Close())
		}
		e.command.args[script] = filepath.Join(c.to, filepath.Base(source))
	}
	c.copyAll(os.DirFS("."))
	for i, arg := range e.command.args {
		e.command.args[i] = c.relocate(arg)
	}
	p.Caveats = c.notes()
	return p, nil
}

// runEnvironment keeps a Python import from leaving a cache beside its source.
var runEnvironment = []string{"PYTHONDONTWRITEBYTECODE=1"}

func isScript(arg string) bool {
	info, err := os.Stat(arg)
	return err == nil && info.Mode().IsRegular() && runner.LanguageOf(arg) == runner.Python
}

// copyScript puts a script at the top of the copy, among its neighbours, since
// it may import them or open files beside itself.
func (c *copier) copyScript(folder fs.FS, name string) error {
	if err := c.copyFile(folder, name); err != nil {
		return err
	}
	c.copyAll(folder)
	return nil
}

func openSource(ctx context.Context, args []string, options Options) (*runner.Program, error) {
	path, err := filepath.Abs(args[0])
	if err == nil {
		_, err = os.Stat(path)
	}
	if err != nil {
		return nil, cannotStart(args[0], err)
	}
	b := &Builder{launch: launchPlainly, own: &ownProgram{folder: filepath.Dir(path), args: args[1:]}}
	return b.Build(ctx, runner.Source{
		FS:     os.DirFS(filepath.Dir(path)),
		Names:  []string{filepath.Base(path)},
		Files:  options.Files,
		Strict: options.Strict,
	})
}

// NeedsBuilding reports whether name is that of a source file, other than a
// script that the system runs by itself.
func NeedsBuilding(name string) bool {
	if runner.LanguageOf(name) == nil {
		return false
	}
	path, err := exec.LookPath(name)
	return err != nil || string(beginning(path, 2)) != "#!"
}

func beginning(path string, size int) []byte {
	return head(os.DirFS(filepath.Dir(path)), filepath.Base(path), size)
}

// cannotStart words why a program did not start, with the way on.
func cannotStart(name string, err error) error {
	info, statErr := os.Stat(name)
	isFile := statErr == nil && !info.IsDir()
	isExecutable := runner.IsExecutable(beginning(name, 4))
	switch {
	case isFile && !isExecutable:
		return fmt.Errorf("cannot run %s: only %s files are built here; compile it first, or name its interpreter, after --, as in -- ./board or -- ruby board.rb",
			name, strings.Join(runner.Extensions(), ", "))
	case isFile && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)):
		return fmt.Errorf("cannot run %s; for the file in this folder, write .%c%s", name, os.PathSeparator, name)
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	hint := ""
	switch {
	case isExecutable && errors.Is(err, fs.ErrPermission):
		hint = "; chmod +x gives the permission"
	case isExecutable:
		hint = "; it may be made for another system"
	case statErr != nil && strings.Contains(name, " "):
		hint = "; no shell is used, so put no quotes round the program and its arguments together"
	}
	return fmt.Errorf("cannot run %s: %w%s", name, err, hint)
}
