package program

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"magicboard/solver/internal/runner"
)

// The user's folder may be their whole home, so only this much of it is copied.
const (
	maxCopiedFile = 16 * runner.Megabyte
	maxCopied     = 128 * runner.Megabyte
	leastCopyCost = 64 * runner.Kilobyte // which bounds the number of files and folders too
)

// A copier fills a folder with copies. It makes no link, so that nothing written
// there can reach an original.
type copier struct {
	to          string
	except      runner.Files // the judge's, which each run gets afresh
	followLinks bool

	used    runner.Bytes
	leftOut []string // files and folders, by their paths in the copy
}

// copyAll adds what it has room for, but for names that are taken. What is
// nearest the top goes first, as a program is likeliest to want it.
func (c *copier) copyAll(from fs.FS) {
	for folders := []string{"."}; len(folders) > 0; folders = folders[1:] {
		entries, _ := fs.ReadDir(from, folders[0]) // few programs want what cannot be listed
		for _, entry := range entries {
			name := path.Join(folders[0], entry.Name())
			isLink := entry.Type()&fs.ModeSymlink != 0
			if c.except.Has(name) || isLink && !c.followLinks {
				continue
			}
			info, err := fs.Stat(from, name)
			switch {
			case err != nil:
			case info.IsDir() && c.addFolder(name):
				folders = append(folders, name)
			case info.IsDir() || c.copyFile(from, name) != nil:
				c.leftOut = append(c.leftOut, name)
			}
		}
	}
}

// addFolder leaves out hidden folders, such as .git, and the copy itself.
func (c *copier) addFolder(name string) bool {
	base := path.Base(name)
	ours := base == filepath.Base(filepath.Dir(c.to))
	if strings.HasPrefix(base, ".") || ours || c.used+leastCopyCost > maxCopied {
		return false
	}
	c.used += leastCopyCost
	return os.MkdirAll(filepath.Join(c.to, name), 0o700) == nil
}

// copyFile does nothing if the name is taken.
func (c *copier) copyFile(from fs.FS, name string) error {
	if !filepath.IsLocal(name) {
		return fmt.Errorf("%s is no name for a file on this system", name)
	}
	target := filepath.Join(c.to, name)
	if _, err := os.Lstat(target); err == nil {
		return nil
	}
	info, err := fs.Stat(from, name)
	if err != nil {
		return err
	}
	cost := max(runner.Bytes(info.Size()), leastCopyCost)
	if !info.Mode().IsRegular() || cost > min(maxCopiedFile, maxCopied-c.used) {
		return fmt.Errorf("%s is not a plain file of at most %v", name, maxCopiedFile)
	}
	c.used += cost

	source, err := from.Open(name)
	if err != nil {
		return err
	}
	defer source.Close()
	if err := writeFile(target, io.LimitReader(source, info.Size()), info.Mode().Perm()|0o600); err != nil {
		return err
	}
	// With its old time, make finds nothing to do.
	return os.Chtimes(target, time.Time{}, info.ModTime())
}

// writeFile makes a new file, and the folders above it.
func writeFile(target string, text io.Reader, mode fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, text)
	return errors.Join(err, file.Close())
}

// relocate returns an argument that means, in a copy of the current folder, what
// arg means in the folder itself.
func (c *copier) relocate(arg string) string {
	if _, err := os.Stat(arg); err != nil || c.except.Has(filepath.Clean(arg)) {
		return arg
	}
	if _, err := os.Stat(filepath.Join(c.to, arg)); err == nil && filepath.IsLocal(arg) {
		return arg
	}
	if whole, err := filepath.Abs(arg); err == nil {
		return whole
	}
	return arg
}

// notes says what a program will not find in the copy. Nobody misses a hidden file.
func (c *copier) notes() []runner.Note {
	for _, name := range c.leftOut {
		if !strings.HasPrefix(path.Base(name), ".") && !strings.HasPrefix(path.Base(name), tempPrefix) {
			return []runner.Note{{Message: runner.With(sayLeftOut, name)}}
		}
	}
	return nil
}
