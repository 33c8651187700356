package class

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"

	"magicboard/solver/internal/runner"
)

// maxPathDepth is far more folders than any project has inside one another.
const maxPathDepth = 40

type kind int

const (
	regular     kind = iota
	emptyFolder      // listed so that its owner has a row
	link             // or a device, which is never opened either
)

// A file is one that has been listed and not read.
type file struct {
	path string // in UTF-8, and relative to whatever holds it now
	size int64
	kind kind

	in   fs.FS
	name string // by which in opens it
}

// list returns the files of a folder or zip, but for clutter. Past most of
// them, the error is an [*Error].
func list(in fs.FS, most int) ([]file, error) {
	var files []file
	err := fs.WalkDir(in, ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "." {
			return err
		}
		if isClutter(entry.Name()) {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		f := file{path: readablePath(name), in: in, name: name}
		// A folder stands in the list until something is found in it.
		last := len(files) - 1
		if last >= 0 && files[last].kind == emptyFolder && (files[last].name == path.Dir(name) || files[last].name == name) {
			files = files[:last]
		}
		info, infoErr := entry.Info()
		switch {
		case err != nil || infoErr != nil: // reading it will fail too, and say why in its owner's row
		case info.IsDir():
			f.kind = emptyFolder
		case info.Mode().IsRegular():
			f.size = info.Size()
		default:
			f.kind = link
		}
		files = append(files, f)
		if len(files) > most {
			return refuse(tooManyFiles, fmt.Sprint(most))
		}
		return nil
	})
	return files, err
}

// readablePath converts the GBK names that unzipping by hand leaves on a disk.
func readablePath(name string) string {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		if !utf8.ValidString(part) {
			parts[i] = fromGBK(part)
		}
	}
	return strings.Join(parts, "/")
}

func fromGBK(text string) string {
	// The decoder replaces what it cannot read, and never fails.
	decoded, _ := simplifiedchinese.GB18030.NewDecoder().String(text)
	return decoded
}

// top returns the first part of the path.
func (f file) top() string {
	top, _, _ := strings.Cut(f.path, "/")
	return top
}

// belowTop returns the rest of the path, if there is any.
func (f file) belowTop() string {
	_, rest, _ := strings.Cut(f.path, "/")
	return rest
}

// renamed returns the file under another path, unless that is empty.
func (f file) renamed(to string) file {
	if fs.ValidPath(to) && to != "." {
		f.path = to
	}
	return f
}

func (f file) mayHoldProgram() bool {
	return f.kind == regular && (isZip(f.path) || runner.LanguageOf(withoutTxt(f.path)) != nil)
}

// isExecutable looks inside, since archives lose the permission.
func (f file) isExecutable() bool {
	if f.kind != regular {
		return false
	}
	start, _ := f.head(4)
	return runner.IsExecutable(start)
}

// read returns no more than the listed size, which is what the limits counted.
func (f file) read() ([]byte, error) { return f.head(f.size + 1) }

func (f file) head(most int64) ([]byte, error) {
	opened, err := f.in.Open(f.name)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return io.ReadAll(io.LimitReader(opened, most))
}

// unzip reads the file into memory, and lists what it holds.
func (f file) unzip(most int) ([]file, error) {
	data, err := f.read()
	if err != nil {
		return nil, err
	}
	archive, err := openZip(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	return list(archive, most)
}

// OpenZip returns the files of a downloaded zip, for [Read]. Names in GBK are
// converted, and no path leads out of its folder. The error is an [*Error].
func OpenZip(r io.ReaderAt, size int64) (fs.FS, error) {
	if size > maxDownloadGB<<30 {
		return nil, refuse(downloadTooLarge, fmt.Sprint(maxDownloadGB))
	}
	archive, err := openZip(r, size)
	if errors.Is(err, zip.ErrFormat) {
		return nil, refuse(notAZip)
	}
	return archive, err
}

func openZip(r io.ReaderAt, size int64) (fs.FS, error) {
	archive, err := zip.NewReader(r, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	if len(archive.File) > maxClassFiles {
		return nil, refuse(tooManyFiles, fmt.Sprint(maxClassFiles))
	}
	// A few names in GBK pass for UTF-8, so one that does not decides for all.
	isGBK := slices.ContainsFunc(archive.File, func(f *zip.File) bool { return !utf8.ValidString(f.Name) })
	taken := names{}
	for _, f := range archive.File {
		if !utf8.ValidString(f.Name) || isGBK && f.NonUTF8 {
			f.Name = fromGBK(f.Name)
		}
		f.Name = containedPath(f.Name)
		for folder := path.Dir(f.Name); folder != "."; folder = path.Dir(folder) {
			taken[strings.ToLower(folder)] = 1
		}
	}
	// The zip package refuses to list a folder in which a name comes twice.
	listed := map[string]bool{}
	archive.File = slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		if !strings.HasSuffix(f.Name, "/") {
			extension := path.Ext(f.Name)
			f.Name = taken.unused(strings.TrimSuffix(f.Name, extension), extension)
		}
		again := listed[f.Name]
		listed[f.Name] = true
		return again
	})
	return archive, nil
}

// containedPath drops each ".." of a zip's path. To follow one could lead into
// a classmate's folder. A folder's path keeps its final slash.
func containedPath(name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	parts := strings.Split(name, "/")
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" || part == "." || part == ".." })
	if len(parts) == 0 {
		return ".unnamed" // which is clutter
	}
	if len(parts) > maxPathDepth {
		parts = append(parts[:maxPathDepth-1], parts[len(parts)-1])
	}
	contained := strings.Join(parts, "/")
	if strings.HasSuffix(name, "/") {
		contained += "/"
	}
	return contained
}
