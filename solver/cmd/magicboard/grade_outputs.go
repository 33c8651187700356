package main

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"magicboard/solver/internal/class"
	"magicboard/solver/internal/grade"
	"magicboard/solver/internal/problem"
)

// seedFile, among the reports, is for the teacher. No report's name is without .txt.
const (
	seedFile    = "SEED"
	seedHeading = "These options make the same tests in magicboard pack and grade. Keep this file from students.\n"
)

var (
	isMarks    = byBeginning(grade.IsCSV)
	isReport   = byBeginning(grade.IsReport)
	isSeedFile = byBeginning(func(text []byte) bool { return strings.HasPrefix(string(text), seedHeading) })
)

// gradeOutputs are the files that grade writes. Those of an earlier run are
// touched only when every student has been marked.
type gradeOutputs struct {
	csv, reports string // as the user named them; either may be ""
	partial      string // the folder in reports that takes them as they come
}

func isFile(path string, is recognizer) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	info, err := file.Stat()
	return err == nil && is(file, info.Size())
}

// checkAmong refuses a folder for reports that is the class's own, or a
// student's, who would then have no row.
func (o gradeOutputs) checkAmong(classFolder string) error {
	if o.reports == "" || !isWithin(o.reports, classFolder) {
		return nil
	}
	return filepath.WalkDir(o.reports, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		if entry.Type().IsRegular() && (isFile(path, isReport) || isFile(path, isSeedFile) || isFile(path, isMarks)) {
			return nil
		}
		return fmt.Errorf("%s holds what may be a submission, %s; give the reports a folder of their own", o.reports, path)
	})
}

// isWithin reports whether path exists, and is folder or lies below it.
func isWithin(path, folder string) bool {
	resolve := func(path string) (string, error) {
		absolute, err := filepath.Abs(path)
		if err != nil {
			return "", err
		}
		return filepath.EvalSymlinks(absolute)
	}
	path, pathErr := resolve(path)
	folder, folderErr := resolve(folder)
	relative, err := filepath.Rel(folder, path)
	return cmp.Or(pathErr, folderErr, err) == nil && filepath.IsLocal(relative)
}

// prepare finds out now, and not after the marking, that a file cannot be
// written or is not ours to replace.
func (o *gradeOutputs) prepare(students []class.Student, p *problem.Problem) error {
	if o.reports != "" { // first, since the CSV may go in it
		if err := os.MkdirAll(o.reports, 0o777); err != nil {
			return err
		}
	}
	if o.csv != "" {
		if err := checkReplaceable(o.csv, "a table of marks", isMarks); err != nil {
			return err
		}
	}
	if o.reports == "" {
		return nil
	}
	for _, student := range students {
		if err := checkReplaceable(filepath.Join(o.reports, grade.ReportName(student.Name)), "a report", isReport); err != nil {
			return err
		}
	}
	if err := checkReplaceable(filepath.Join(o.reports, seedFile), "a record of a seed", isSeedFile); err != nil {
		return err
	}
	o.partial = unusedPath(filepath.Join(o.reports, "partial"), "")
	if err := os.Mkdir(o.partial, 0o777); err != nil {
		return err
	}
	return o.writePartial(seedFile, seedHeading+p.Options()+"\n")
}

// unusedPath returns stem+extension, with a number between them if that exists.
func unusedPath(stem, extension string) string {
	path := stem + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

func (o gradeOutputs) writePartial(name, text string) error {
	return replaceFile(filepath.Join(o.partial, name), func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func (o gradeOutputs) writeReport(row grade.Row) error {
	if o.reports == "" {
		return nil
	}
	return o.writePartial(row.ReportName(), row.Report)
}

// finish puts the new files in the place of the old ones if they are whole.
// Otherwise it keeps them under other names, and says which.
func (o gradeOutputs) finish(c console, marks gradeJSON, p *problem.Problem, whole bool) error {
	if len(marks.Students) == 0 {
		return os.RemoveAll(o.partial)
	}
	writeCSV := func(w io.Writer) error { return grade.WriteCSV(w, marks.rows(), p.Seed) }
	var err error
	if whole && o.csv != "" {
		// The marking was long, and another file may have taken the name since it began.
		err = checkReplaceable(o.csv, "a table of marks", isMarks)
		if err == nil {
			err = replaceFile(o.csv, writeCSV)
		}
	}
	if whole && err == nil {
		return o.moveReports()
	}

	if o.reports != "" {
		c.say(fmt.Sprintf("the new reports are in %s; any earlier ones are left alone", o.partial))
	}
	if o.csv == "" {
		return nil
	}
	extension := filepath.Ext(o.csv)
	other := unusedPath(strings.TrimSuffix(o.csv, extension)+".partial", extension)
	otherErr := replaceFile(other, writeCSV)
	if otherErr == nil {
		c.say(fmt.Sprintf("the new rows are in %s; %s is left alone", other, o.csv))
	}
	return cmp.Or(err, otherErr)
}

func (o gradeOutputs) moveReports() error {
	if o.reports == "" {
		return nil
	}
	entries, err := os.ReadDir(o.partial)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if err := os.Rename(filepath.Join(o.partial, entry.Name()), filepath.Join(o.reports, entry.Name())); err != nil {
			return err
		}
	}
	return os.Remove(o.partial)
}
