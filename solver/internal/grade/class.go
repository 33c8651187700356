package grade

import (
	"os"
	"path/filepath"
	"strings"

	"magicboard/solver/internal/program"
)

// A Student is one submission in the class's folder.
type Student struct {
	Name string // unique in the class, and fit to name a file
	Path string
}

// Class lists a folder's submissions in order of name, and the files that are
// no programs. It passes over the paths in except, which the teacher's results go to.
func Class(folder string, except ...string) (students []Student, skipped []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, nil, err
	}
	uses := map[string]int{} // of each name, as a disk that ignores case sees it
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		switch {
		case program.IsClutter(name) || err == nil && isAnyOf(info, except):
			continue
		case err == nil && info.IsDir():
		case program.IsProgram(path):
			name = program.Stem(name)
		default:
			skipped = append(skipped, name)
			continue
		}
		if uses[strings.ToLower(name)]++; name != entry.Name() {
			uses[strings.ToLower(entry.Name())]++
		}
		students = append(students, Student{name, path})
	}
	for i, student := range students {
		if uses[strings.ToLower(student.Name)] > 1 {
			students[i].Name = filepath.Base(student.Path)
		}
	}
	return students, skipped, nil
}

func isAnyOf(info os.FileInfo, paths []string) bool {
	for _, path := range paths {
		if other, err := os.Stat(path); err == nil && os.SameFile(info, other) {
			return true
		}
	}
	return false
}
