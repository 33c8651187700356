package program

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// The user's folder may be their whole home, so only this much of it is copied.
const (
	maxCopiedFile = 16 << 20
	maxCopied     = 128 << 20
	leastCopyCost = 64 << 10 // which bounds the number of files too
)

// makeFolder gives the program a folder to run in, which looks like the folder
// from, if that is not "", and adds the rest of its arguments.
func (p *Program) makeFolder(from string, rest []string) error {
	p.folder = filepath.Join(p.temp, "run")
	if err := os.Mkdir(p.folder, 0o700); err != nil {
		return err
	}
	fixed := len(p.args)
	p.args = append(p.args, rest...)
	// A script may open files beside itself, so it runs as a copy, among copies of its neighbours.
	script := slices.IndexFunc(p.args, isScript)
	if script >= 0 {
		source := p.args[script]
		p.args[script] = filepath.Join(p.folder, filepath.Base(source))
		if err := errors.Join(copyFile(source, p.args[script]), p.mirror(filepath.Dir(source))); err != nil {
			return err
		}
	}
	if from != "" {
		if err := p.mirror(from); err != nil {
			return err
		}
	}
	for i := fixed; i < len(p.args); i++ {
		p.args[i] = p.relocate(p.args[i])
	}
	return nil
}

func isScript(arg string) bool {
	info, err := os.Stat(arg)
	return err == nil && info.Mode().IsRegular() && strings.EqualFold(filepath.Ext(arg), ".py")
}

// mirror adds what a folder holds, but for names that are taken. Files are copied,
// so that the program cannot change the user's; folders, and files past the limits, are linked.
func (p *Program) mirror(from string) error {
	from, err := filepath.Abs(from)
	if err != nil {
		return err
	}
	// What cannot be listed, copied or linked is left out: few programs want any of it.
	entries, _ := os.ReadDir(from)
	room := int64(maxCopied)
	for _, entry := range entries {
		source, target := filepath.Join(from, entry.Name()), filepath.Join(p.folder, entry.Name())
		_, free := os.Lstat(target)
		switch info, err := os.Stat(source); {
		case err != nil || free == nil || p.files.Has(entry.Name()):
		case info.Mode().IsRegular() && info.Size() <= min(room, maxCopiedFile):
			room -= max(info.Size(), leastCopyCost)
			_ = copyFile(source, target)
		default:
			_ = os.Symlink(source, target)
		}
	}
	return nil
}

func copyFile(source, target string) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() || info.Size() > maxCopiedFile {
		return fmt.Errorf("%s is not a plain file of at most %v", info.Name(), Bytes(maxCopiedFile))
	}
	text, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	// With its old time the copy does not pass for the program's work, and make finds nothing to do.
	return errors.Join(os.WriteFile(target, text, info.Mode().Perm()), os.Chtimes(target, time.Time{}, info.ModTime()))
}

// relocate returns an argument that means, in the program's folder, what arg
// means in the user's.
func (p *Program) relocate(arg string) string {
	if _, err := os.Stat(arg); err != nil || p.files.Has(filepath.Clean(arg)) {
		return arg
	}
	if _, err := os.Stat(filepath.Join(p.folder, arg)); err == nil && filepath.IsLocal(arg) {
		return arg
	}
	if whole, err := filepath.Abs(arg); err == nil {
		return whole
	}
	return arg
}

// layOut puts a run's input where the judge would, and clears the last run's output.
func (p *Program) layOut(input string) error {
	for _, name := range []string{p.files.Input, p.files.Output} {
		if name != "" {
			if err := os.RemoveAll(filepath.Join(p.folder, name)); err != nil {
				return err
			}
		}
	}
	if p.files.Input == "" {
		return nil
	}
	return os.WriteFile(filepath.Join(p.folder, p.files.Input), []byte(input), 0o600)
}

// written returns the plain files in the program's folder that have changed
// since it was given its input.
func (p *Program) written(since time.Time) []fs.FileInfo {
	var files []fs.FileInfo
	if p.folder == "" {
		return nil
	}
	entries, _ := os.ReadDir(p.folder)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && info.Mode().IsRegular() && !info.ModTime().Before(since) && info.Name() != p.files.Input {
			files = append(files, info)
		}
	}
	return files
}

// head returns up to limit bytes of a plain file. Opening a named pipe could wait for ever.
func head(path string, limit int) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, int64(limit)))
	return text
}

func startsWith(path, prefix string) bool { return string(head(path, len(prefix))) == prefix }
