package class

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// The limits of one student's work, once it is unzipped.
const (
	maxWorkMB    = 64
	maxWorkBytes = maxWorkMB << 20
	maxWorkFiles = 2_000
	maxZipDepth  = 3
)

// MaxPrograms is the most that one student may send. More are likely to be
// those of several students, or of a whole term.
const MaxPrograms = 6

// Work is what one student sent.
type Work struct {
	Programs []Program       // the likeliest first; none if there is nothing to mark
	Notes    []judge.Message // which say why, if there is nothing
}

// Open reads the student's files, and finds the programs among them. Whatever
// goes wrong becomes a note, since it concerns this student alone.
func (s Student) Open() Work {
	var work Work
	if s.Late {
		work.Notes = append(work.Notes, late)
	}
	if len(s.replaced) > 0 {
		work.Notes = append(work.Notes, runner.With(sentAgain, listed(s.replaced)))
	}

	l := loader{contents: map[string][]byte{}, taken: names{}}
	refusal := l.load(s.files, 0)
	if refusal != nil {
		work.Notes = append(work.Notes, refusal.Message)
		return work
	}
	work.Notes = append(work.Notes, l.notes...)
	work.Programs = findPrograms(l.contents)
	switch count := len(work.Sent()); {
	case count > MaxPrograms:
		work.Programs = nil
		work.Notes = append(work.Notes, runner.With(tooManyPrograms, fmt.Sprint(count)))
	case count == 0 && len(l.notes) == 0:
		work.Notes = append(work.Notes, whyNoProgram(slices.Sorted(maps.Keys(l.contents))))
	}
	return work
}

// Sent returns the main file of each program, once, as the student sent it.
func (w Work) Sent() []string {
	var mains []string
	for _, p := range w.Programs {
		if !slices.Contains(mains, p.Sent) {
			mains = append(mains, p.Sent)
		}
	}
	return mains
}

// A loader reads one student's files into memory, within the limits. A zip
// becomes a folder of the same name.
type loader struct {
	contents map[string][]byte // nil for a file that is of no use
	notes    []judge.Message   // on what could not be read
	taken    names
	files    int
	bytes    int64
}

func (l *loader) load(files []file, depth int) *Error {
	// The sizes are added up first, so that a refusal costs no reading.
	l.files += len(files)
	if l.files > maxWorkFiles {
		return refuse(tooManyFiles, fmt.Sprint(maxWorkFiles))
	}
	for _, f := range files {
		if isUnread(f.path) {
			continue
		}
		if f.size < 0 || f.size > maxWorkBytes-l.bytes {
			return refuse(workTooLarge, fmt.Sprint(maxWorkMB))
		}
		l.bytes += f.size
	}

	for _, f := range files {
		switch {
		case f.kind == emptyFolder:
		case f.kind == link:
			l.note(runner.With(linkNotFollowed, f.path))
		case slices.Contains(otherArchives, extension(f.path)):
			l.note(runner.With(otherArchive, f.path))
		case isUnread(f.path):
			l.contents[f.path] = nil
		case isZip(f.path):
			refusal := l.loadZip(f, depth+1)
			if refusal != nil {
				return refusal
			}
		default:
			l.loadFile(f)
		}
	}
	return nil
}

func (l *loader) loadFile(f file) {
	data, err := f.read()
	if err != nil {
		l.noteUnreadable(f, err)
		return
	}
	l.contents[l.taken.unused(strings.TrimSuffix(f.path, path.Ext(f.path)), path.Ext(f.path))] = data
}

func (l *loader) loadZip(archive file, depth int) *Error {
	if depth > maxZipDepth {
		return refuse(nestedTooDeep, fmt.Sprint(maxZipDepth))
	}
	files, err := archive.unzip(maxWorkFiles)
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal
	}
	if err != nil {
		l.noteUnreadable(archive, err)
		return nil
	}
	for i := range files {
		files[i].path = archive.path + "/" + files[i].path
	}
	return l.load(files, depth)
}

func (l *loader) noteUnreadable(f file, err error) {
	if errors.Is(err, fs.ErrPermission) {
		l.note(runner.With(forbidden, f.path))
	} else {
		l.note(runner.With(damaged, f.path))
	}
}

// note keeps only the first few notes: a zip with a password has one for each file.
func (l *loader) note(m judge.Message) {
	if len(l.notes) < maxListed {
		l.notes = append(l.notes, m)
	}
}

func whyNoProgram(paths []string) judge.Message {
	if len(paths) == 0 {
		return empty
	}
	for _, name := range paths {
		if slices.Contains(otherSources, extension(name)) {
			return runner.With(otherLanguage, name, strings.Join(runner.Extensions(), ", "))
		}
	}
	return runner.With(noProgram, listed(paths))
}
