package grade

import (
	"fmt"
	"io/fs"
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
// no programs. It passes over the paths in except, which the teacher's
// results go to, and refuses one that would put them over a submission.
func Class(folder string, except ...string) (students []Student, skipped []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, nil, err
	}
	for _, output := range except {
		if err := checkOutput(output, folder); err != nil {
			return nil, nil, err
		}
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

func checkOutput(output, class string) error {
	info, err := os.Stat(output)
	if err != nil {
		return nil // it is yet to be made
	}
	if isAnyOf(info, []string{class}) {
		return fmt.Errorf("%s is the class's own folder; give the results another, such as %s", output, filepath.Join(output, "feedback"))
	}
	holdsProgram := program.IsProgram(output)
	if parent, err := os.Stat(filepath.Join(output, "..")); err == nil && isAnyOf(parent, []string{class}) {
		_ = filepath.WalkDir(output, func(path string, _ fs.DirEntry, _ error) error {
			holdsProgram = holdsProgram || program.IsProgram(path)
			return nil
		})
	}
	if holdsProgram {
		return fmt.Errorf("%s is a submission; write the results somewhere else", output)
	}
	return nil
}

func isAnyOf(info os.FileInfo, paths []string) bool {
	for _, path := range paths {
		if other, err := os.Stat(path); err == nil && os.SameFile(info, other) {
			return true
		}
	}
	return false
}
