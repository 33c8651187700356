// Package class reads what a teacher downloads from a course site: who sent
// something, and which programs are in it. It writes nothing, and reads only
// through an [fs.FS].
package class

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// The limits of a whole download. Those of one student are in work.go.
const (
	maxDownloadGB = 4
	maxClassFiles = 200_000
	maxStudents   = 5_000
)

// A Student is someone who sent anything at all. It holds none of their
// files' bytes: [Student.Open] reads those.
type Student struct {
	Name string // unique in the class, whatever the letter case
	ID   string // the course site's number for them, if it gives one
	File string // their first file or folder in the download
	Late bool   // as Canvas tells

	files    []file
	replaced []string // the files that they sent again
}

// Read lists the students of a download in order of name. It knows Moodle's and
// Canvas's layouts, and otherwise takes each file, folder or zip for a student.
// A download that is past a limit, or holds nobody, gives an [*Error].
func Read(download fs.FS) ([]Student, error) {
	files, err := list(download, maxClassFiles)
	if err != nil {
		return nil, err
	}
	inner, isClass := unwrap(files, 0)
	if isClass {
		files = inner
	}

	moodle, files := moodleStudents(files)
	canvas, files := canvasStudents(files)
	students := slices.Concat(moodle, canvas, looseStudents(files))
	if len(students) == 0 {
		return nil, refuse(nobody)
	}
	if len(students) > maxStudents {
		return nil, refuse(tooManyStudents, fmt.Sprint(maxStudents))
	}
	makeNamesUnique(students)
	slices.SortStableFunc(students, func(a, b Student) int { return strings.Compare(a.Name, b.Name) })
	return students, nil
}

// unwrap looks inside the folders and zips that hold the whole class. It
// reports false if it finds no class, since the only folder may be one student's.
func unwrap(files []file, zips int) (inner []file, isClass bool) {
	if slices.ContainsFunc(files, func(f file) bool { return moodleName.Matches(f.top()) }) {
		return files, true
	}
	senders := map[string]bool{}
	only := ""
	for _, f := range files {
		if !f.mayHoldProgram() {
			continue
		}
		only = f.top()
		senders[only] = true
	}
	if len(senders) != 1 {
		isMain := func(f file) bool { return strings.EqualFold(stem(f.path), "main") && f.mayHoldProgram() }
		oneProject := len(senders) <= MaxPrograms && slices.ContainsFunc(files, isMain)
		return files, len(senders) > 1 && !oneProject
	}

	var inside, beside []file
	for _, f := range files {
		switch {
		case f.top() != only:
			beside = append(beside, f)
		case f.path != only:
			inside = append(inside, f.renamed(f.belowTop()))
		case isZip(f.path) && zips < maxZipDepth && f.size <= maxWorkBytes:
			zips++
			inside, _ = f.unzip(maxClassFiles) // if it is damaged, its row will say so
		}
	}
	inside, isClass = unwrap(inside, zips)
	return append(inside, beside...), isClass
}

// makeNamesUnique tells namesakes apart by their numbers, or else by their files.
func makeNamesUnique(students []Student) {
	uses := map[string]int{}
	for _, s := range students {
		uses[strings.ToLower(s.Name)]++
	}
	taken := names{}
	for i, s := range students {
		name := s.Name
		switch {
		case uses[strings.ToLower(name)] == 1:
		case s.ID != "":
			name += " (" + s.ID + ")"
		default:
			name = s.File
		}
		students[i].Name = taken.unused(name, "")
	}
}

// names hands out names that differ in more than letter case. It counts the
// times that each was asked for.
type names map[string]int

// unused returns name+extension, with a number between them if that is taken.
func (taken names) unused(name, extension string) string {
	key := strings.ToLower(name + extension)
	taken[key]++
	if taken[key] == 1 {
		return name + extension
	}
	return taken.unused(fmt.Sprintf("%s (%d)", name, taken[key]), extension)
}
