package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"magicboard/solver/internal/class"
)

// A download is a class's zip or folder, open for reading.
type download struct {
	fs.FS
	io.Closer
}

func openDownload(path string, outputs gradeOutputs) (download, error) {
	info, err := os.Stat(path)
	if err != nil {
		return download{}, err
	}
	if info.IsDir() {
		return openClassFolder(path, outputs)
	}
	if !info.Mode().IsRegular() {
		return download{}, fmt.Errorf("%s is neither a zip nor a folder", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return download{}, err
	}
	archive, err := class.OpenZip(file, info.Size())
	if err != nil {
		file.Close()
		return download{}, fmt.Errorf("%s: %w; grade takes a zip or a folder", path, err)
	}
	return download{archive, file}, nil
}

// A classFolder is a folder without grade's own files, if they are kept in it.
// Unlike os.DirFS it opens names that are not UTF-8, and no link leads out of it.
type classFolder struct {
	root    *os.Root
	reports fs.FileInfo // nil if there is no such folder yet
}

func openClassFolder(path string, outputs gradeOutputs) (download, error) {
	if err := outputs.checkAmong(path); err != nil {
		return download{}, err
	}
	root, err := os.OpenRoot(path)
	if err != nil {
		return download{}, err
	}
	reports, _ := os.Stat(outputs.reports)
	return download{classFolder{root, reports}, root}, nil
}

func (d download) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(d.FS, name) }

func (f classFolder) Open(name string) (fs.File, error) { return f.root.Open(name) }

func (f classFolder) ReadDir(name string) ([]fs.DirEntry, error) {
	folder, err := f.root.Open(name)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	entries, err := folder.ReadDir(-1)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return f.isOurs(name, entry) }), err
}

func (f classFolder) isOurs(folder string, entry fs.DirEntry) bool {
	info, err := entry.Info()
	if err != nil {
		return false
	}
	if !info.Mode().IsRegular() {
		return f.reports != nil && os.SameFile(info, f.reports)
	}
	return folder == "." && isFile(filepath.Join(f.root.Name(), entry.Name()), isMarks)
}
