package store

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

// MaxFileSize is the most bytes that are imported.
const MaxFileSize = 16 << 20

// A File is what an exported file of any version holds.
type File struct {
	attempts []*attempt.Saved
	lessons  []string
	old      v1Records

	Faults
}

// Faults are what a file has that is not imported.
type Faults struct {
	Skipped    int    // records that are damaged
	FirstFault *Error // of those
	Unreadable int    // values that were unreadable when they were exported, and still are
}

// ReadFile reads an exported file. A fault in one record costs only that record.
// The error is an [*Error].
func ReadFile(data []byte, pause func()) (*File, error) {
	if len(data) > MaxFileSize {
		return nil, &Error{Kind: TooLarge, Got: len(data)}
	}
	text := decodeFile(data, pause)
	values, fault := text.values()
	if fault == nil {
		fault = checkMembers(text, values)
	}
	if fault != nil {
		return nil, fault
	}
	f := &File{}
	for _, v := range values {
		pause()
		if fault := f.add(v); fault != nil {
			if f.Skipped++; f.Skipped == 1 {
				f.FirstFault = text.at(v, fault)
			}
		}
	}
	joined := collection{}
	f.old.addTo(joined, pause)
	f.attempts = append(f.attempts, joined.latestFirst(pause)...)
	return f, nil
}

var lists = []string{attemptList, lessonList, unreadableList, v1ResultList, v1GameList}

// checkMembers refuses a file that is not ours, is too new, or has something else for a list.
func checkMembers(text fileText, values []value) *Error {
	var format, version, notList value
	for _, v := range values {
		switch {
		case v.listed:
		case v.name == "format":
			format = v
		case v.name == "version":
			version = v
		case slices.Contains(lists, v.name) && v.text != "null":
			notList = v
		}
	}
	switch number, _ := strconv.Atoi(version.text); {
	case format.text != fileFormat:
		return &Error{Kind: Foreign}
	case number > Version:
		return text.at(version, &Error{Kind: Newer, Got: number})
	case number < 1:
		return text.at(version, badField("version", version.text))
	case notList.name != "":
		return text.at(notList, badField(notList.name, notList.text))
	}
	return nil
}

func (f *File) add(v value) *Error {
	if !v.listed {
		return nil
	}
	switch v.name {
	case attemptList:
		var j attemptJSON
		fault := unmarshal(v.text, &j)
		if fault = orNewer(fault, j.Version); fault != nil {
			return fault
		}
		return f.addAttempt(j)
	case v1ResultList, v1GameList:
		var j v1JSON
		fault := unmarshal(v.text, &j)
		if fault = orNewer(fault, j.Version); fault != nil {
			return fault
		}
		return f.addVersion1(v.name, j)
	case lessonList:
		var name string
		if unmarshal(v.text, &name) != nil || !isName(name) {
			return badField(lessonList, v.text)
		}
		f.lessons = append(f.lessons, name)
	case unreadableList:
		f.addUnreadable(v.text)
	}
	return nil
}

// orNewer returns a record's fault, unless it is of a later version.
func orNewer(fault *Error, version int) *Error {
	if version > Version {
		return &Error{Kind: Newer, Got: version}
	}
	return fault
}

// addAttempt plays the moves through and writes them afresh.
func (f *File) addAttempt(j attemptJSON) (fault *Error) {
	if j.Puzzle, fault = respell(j.Puzzle); fault != nil {
		return fault
	}
	saved, fault := j.saved()
	if fault != nil {
		return fault
	}
	opened, err := saved.Open()
	switch {
	case err == nil:
		saved = opened.Saved()
		f.attempts = append(f.attempts, &saved)
		return nil
	case errors.Is(err, attempt.ErrAuthors):
		return badField("authors", saved.Authors)
	case errors.Is(err, attempt.ErrStep):
		return badNumber("step", saved.Step)
	case errors.Is(err, attempt.ErrOutcome):
		return &Error{Kind: FalseOutcome, Text: string(saved.Outcome)}
	}
	return &Error{Kind: BadLink, Field: "moves", Cause: err}
}

func (f *File) addVersion1(list string, j v1JSON) (fault *Error) {
	if j.Puzzle, fault = respell(j.Puzzle); fault != nil {
		return fault
	}
	if list == v1GameList {
		g, fault := j.game()
		if fault == nil {
			f.old.games = append(f.old.games, g)
		}
		return fault
	}
	r, fault := j.result()
	if fault == nil {
		f.old.results = append(f.old.results, &r)
	}
	return fault
}

// addUnreadable takes up the attempts that an older version could only copy.
func (f *File) addUnreadable(text string) {
	var u Unreadable
	var j attemptJSON
	if unmarshal(text, &u) == nil && unmarshal(u.Value, &j) == nil && j.Version == Version {
		id, isAttempt := strings.CutPrefix(strings.TrimRight(u.Key, spareSuffix), attemptKeys)
		if j.ID = id; u.Key == lastKey || isAttempt && f.addAttempt(j) == nil {
			return
		}
	}
	f.Unreadable++
}

// respell writes a puzzle's link afresh, so that none of a file's own text is kept.
func respell(puzzle string) (string, *Error) {
	g, fault := readLink("puzzle", puzzle)
	if fault != nil {
		return "", fault
	}
	return link.PuzzleFragment(g.Puzzle), nil
}
