package program

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"magicboard/solver/internal/runner"
)

// A submission is the program found in one file or folder.
type submission struct {
	language *runner.Language // nil for an executable
	folder   string
	names    []string // of the sources or the executable, within folder
	data     string   // the folder whose files it may read, or ""
}

// IsProgram reports whether a file is a source file or an executable.
func IsProgram(path string) bool { return runner.LanguageOf(path) != nil || isExecutable(path) }

// Stem returns a program's file name without the extension that tells its kind.
// Any other dot, as in li.ming, is part of the name.
func Stem(name string) string {
	if extension := filepath.Ext(name); runner.LanguageOf(name) != nil || slices.Contains([]string{".exe", ".out", ".sh"}, strings.ToLower(extension)) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// IsClutter reports whether a name is one that systems and archivers leave in folders.
func IsClutter(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "__pycache__" ||
		strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
}

func isExecutable(path string) bool { return runner.IsExecutable(beginning(path, 4)) }

// OpenSubmission prepares a source file, an executable, or a folder that holds one program.
func OpenSubmission(ctx context.Context, path string, files Files) (*runner.Program, error) {
	found, err := findSubmission(path)
	if err != nil {
		return nil, err
	}
	source := runner.Source{FS: os.DirFS(found.folder), Names: found.names, Files: files}
	if found.data == "" {
		source.FS = fstest.MapFS{found.names[0]: {Data: beginning(path, maxSource)}}
	}
	b, err := NewBuilder(ctx, false)
	if err != nil {
		return nil, err
	}
	defer b.Close()
	return b.Build(ctx, source)
}

func findSubmission(path string) (submission, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return submission{}, err
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return submission{}, err
	case info.IsDir():
		return findInFolder(path)
	}
	return submission{language: runner.LanguageOf(path), folder: filepath.Dir(path), names: []string{info.Name()}}, nil
}

// findInFolder prefers sources, at any depth, to an executable that may be stale.
func findInFolder(folder string) (submission, error) {
	found := submission{folder: folder, data: folder}
	var executables []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		switch lang := runner.LanguageOf(name); {
		case entry.IsDir() && (IsClutter(entry.Name()) || entry.Name() == "CMakeFiles"):
			return fs.SkipDir
		case entry.IsDir() || IsClutter(entry.Name()) || strings.HasSuffix(name, "_test.go"):
		case lang != nil && found.language != nil && lang != found.language:
			return fmt.Errorf("the folder holds both %s (%s) and %s (%s); keep one program", found.language.Name, found.names[0], lang.Name, name)
		case lang != nil:
			found.language, found.names = lang, append(found.names, name)
		case isExecutable(filepath.Join(folder, name)):
			executables = append(executables, name)
		}
		return nil
	})
	if err != nil || found.language != nil {
		return found, err
	}
	if len(executables) == 0 {
		return found, errors.New("the folder holds no source file and no executable")
	}
	only, err := onlyMain(executables, func(string) bool { return false })
	found.names = []string{only}
	return found, err
}
