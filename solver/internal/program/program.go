// Package program builds and runs a contestant's solution, within limits of
// time, memory and output. It is no sandbox: the solution has the user's rights.
package program

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A Program is a solution that is ready to run, one run at a time.
type Program struct {
	name   string // as the user wrote it
	args   []string
	files  Files
	temp   string // holds all that is made for it
	folder string // in temp, where it runs; or "" for the user's own folder
}

// Open prepares a command, or builds the source file that args begins with.
//
// A source file, or a command that is private or has files, runs in a copy of
// the current folder. Any other command runs in the folder itself.
func Open(ctx context.Context, args []string, files Files, private bool) (*Program, error) {
	return prepare(args[0], files, func(p *Program) (err error) {
		rest := args[1:]
		if NeedsBuilding(args[0]) {
			private, err = true, p.build(ctx, languageOf(args[0]), filepath.Dir(args[0]), filepath.Base(args[0]))
		} else {
			err = p.find(args[0])
		}
		if err == nil && (private || files != Files{}) {
			return p.makeFolder(".", rest)
		}
		p.args = append(p.args, rest...)
		return err
	})
}

// OpenSubmission prepares a source file, an executable, or a folder that holds
// one program. It runs in a folder of its own.
func OpenSubmission(ctx context.Context, path string, files Files) (*Program, error) {
	return prepare(path, files, func(p *Program) error {
		found, err := findSubmission(path)
		if err != nil {
			return err
		}
		if found.language != nil && found.data == "" {
			// Among its classmates it could import one of them, such as queue.py.
			found.folder = filepath.Join(p.temp, "source")
			if err := errors.Join(os.Mkdir(found.folder, 0o700), copyFile(path, filepath.Join(found.folder, found.names[0]))); err != nil {
				return err
			}
		}
		if found.language != nil {
			err = p.build(ctx, found.language, found.folder, found.names...)
		} else {
			err = p.find(filepath.Join(found.folder, found.names[0]))
		}
		if err != nil {
			return err
		}
		return p.makeFolder(found.data, nil)
	})
}

func prepare(name string, files Files, fill func(*Program) error) (*Program, error) {
	temp, err := os.MkdirTemp("", "magicboard-")
	if err != nil {
		return nil, err
	}
	p := &Program{name: name, files: files}
	if p.temp, err = filepath.Abs(temp); err == nil {
		err = fill(p)
	}
	if err != nil {
		_ = os.RemoveAll(temp)
		return nil, err
	}
	return p, nil
}

// Close removes all that was made for the program, and all that it wrote in its folder.
func (p *Program) Close() error { return os.RemoveAll(p.temp) }

// NeedsBuilding reports whether name is that of a source file, other than a
// script that the system runs by itself.
func NeedsBuilding(name string) bool {
	path, err := exec.LookPath(name)
	return languageOf(name) != nil && (err != nil || !startsWith(path, "#!"))
}

// find fixes the executable's path, so that it holds in any folder.
func (p *Program) find(name string) error {
	path, err := exec.LookPath(name)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return p.cannotStart(err)
	}
	p.args = []string{path}
	return nil
}

func (p *Program) cannotStart(err error) error {
	info, statErr := os.Stat(p.name)
	isFile := statErr == nil && !info.IsDir()
	if isFile && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)) {
		return fmt.Errorf("cannot run %s; for the file in this folder, write .%c%s", p.name, os.PathSeparator, p.name)
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	hint := ""
	switch {
	case isExecutable(p.name) && errors.Is(err, fs.ErrPermission):
		hint = "; chmod +x gives the permission"
	case isExecutable(p.name):
		hint = "; it may be made for another system"
	case isFile:
		hint = "; compile it first, or name its interpreter, as in -- python3 board.py"
	case statErr != nil && strings.Contains(p.name, " "):
		hint = "; no shell is used, so put no quotes round the program and its arguments together"
	}
	return fmt.Errorf("cannot run %s: %w%s", p.name, err, hint)
}
