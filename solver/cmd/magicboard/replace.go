package main

// Writing a file so that none is lost: not to a full disk, nor to a slip in a name.

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A recognizer reports whether a file is one that this program wrote.
type recognizer func(r io.ReaderAt, size int64) bool

// byBeginning makes a recognizer of a test on a file's first bytes.
func byBeginning(isOurs func([]byte) bool) recognizer {
	return func(r io.ReaderAt, _ int64) bool {
		beginning := make([]byte, 4096)
		n, _ := r.ReadAt(beginning, 0)
		return isOurs(beginning[:n])
	}
}

// checkReplaceable refuses a path that cannot be written, or at which there is
// a file that is not ours. What ours are is for the message, as in "a package".
func checkReplaceable(path, what string, isOurs recognizer) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return checkFolderTakes(path)
	case err != nil:
		return err
	case isStream(info):
		return nil
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	if info.Size() > 0 && !isOurs(file, info.Size()) {
		return fmt.Errorf("%s is not %s that magicboard wrote, so it is left alone; choose another name, or move it away", path, what)
	}
	return checkFolderTakes(path)
}

// isStream reports whether a file is one such as /dev/stdout, which holds nothing to lose.
func isStream(info fs.FileInfo) bool { return info.Mode()&(fs.ModeCharDevice|fs.ModeNamedPipe) != 0 }

func checkFolderTakes(path string) error {
	file, err := createBeside(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

// createBeside makes a hidden file in path's folder. os.CreateTemp would not
// give it the user's usual permissions.
func createBeside(path string) (*os.File, error) {
	beside := filepath.Join(filepath.Dir(path), ".magicboard-"+rand.Text())
	file, err := os.OpenFile(beside, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, cannotWrite(path, err)
	}
	return file, nil
}

// cannotWrite names the user's path in place of the one beside it.
func cannotWrite(path string, err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// replaceFile writes beside path and then renames, so that path holds either
// all that it did or all that is written.
func replaceFile(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && isStream(old) {
		return writeStream(path, write)
	}
	if exists { // or the rename would replace a link, and not its file
		path, err = filepath.EvalSymlinks(path)
		if err != nil {
			return err
		}
	}

	file, err := createBeside(path)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if exists {
		_ = file.Chmod(old.Mode().Perm()) // some disks have no permissions
	}
	err = cmp.Or(write(file), file.Sync(), file.Close())
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

func writeStream(path string, write func(io.Writer) error) error {
	stream, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(write(stream), stream.Close())
}
