package store

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

// MaxFileSize is the most bytes that are imported.
const MaxFileSize = 16 << 20

// A File is what an exported file of any version holds.
type File struct {
	attempts []*attempt.Saved
	lessons  []string
	places   []progress.Lesson
	practice []progress.Practice

	Faults
}

// Faults are what a file has that is not imported.
type Faults struct {
	Skipped    int    // records that are damaged
	FirstFault *Error // of those
	Unreadable int    // values that were unreadable when they were exported, and still are
}

// fileJSON leaves each record as text, so that a fault in one costs only that one.
type fileJSON struct {
	Format     json.RawMessage   `json:"format"`
	Version    json.RawMessage   `json:"version"`
	Attempts   []json.RawMessage `json:"attempts"`
	Lessons    []json.RawMessage `json:"lessons"`
	Places     []json.RawMessage `json:"places"`
	Practice   []json.RawMessage `json:"practice"`
	Unreadable []json.RawMessage `json:"unreadable"`
	Results    []json.RawMessage `json:"results"` // these two are for version1.go
	Games      []json.RawMessage `json:"games"`
}

// ReadFile reads an exported file. The error is an [*Error].
func ReadFile(data []byte, pause func()) (*File, error) {
	if len(data) > MaxFileSize {
		return nil, &Error{Kind: TooLarge, Got: len(data)}
	}
	r := fileReader{File: &File{}, text: textOf(data, pause), pause: pause}
	j, fault := r.members()
	if fault != nil {
		return nil, fault
	}
	r.list("attempts", j.Attempts, r.addAttempt)
	r.list("lessons", j.Lessons, r.addLesson)
	r.list("places", j.Places, r.addPlace)
	r.list("practice", j.Practice, r.addPractice)
	r.list("unreadable", j.Unreadable, r.addUnreadable)
	r.addVersion1(j)
	return r.File, nil
}

type fileReader struct {
	*File
	text  fileText
	pause func()
}

// members refuses a file that is not JSON, is not ours, is too new, or has something else for a list.
func (r fileReader) members() (j fileJSON, fault *Error) {
	fault = r.text.decode(&j, r.pause)
	if fault != nil && fault.Kind != BadField {
		return j, fault
	}
	version, _ := strconv.Atoi(string(j.Version))
	atVersion := r.text.find(0, quoted("version"))
	switch {
	case string(j.Format) != fileFormat:
		return j, &Error{Kind: Foreign}
	case version > Version:
		return j, r.text.at(atVersion, &Error{Kind: Newer, Got: version})
	case version < 1:
		return j, r.text.at(atVersion, badField("version", string(j.Version)))
	}
	return j, fault
}

// list adds each record of a list, and counts those that are damaged.
func (r fileReader) list(name string, records []json.RawMessage, add func(record string) *Error) {
	if len(records) == 0 {
		return
	}
	offset := r.text.find(0, quoted(name))
	for _, raw := range records {
		r.pause()
		record := string(raw)
		offset = r.text.find(offset, record)
		if fault := add(record); fault != nil {
			r.Skipped++
			if r.FirstFault == nil {
				r.FirstFault = r.text.at(offset, fault)
			}
		}
		offset = min(offset+len(record), len(r.text))
	}
}

// readRecord refuses a record of a later version, whatever else is wrong with it.
func readRecord[T any](record string, into *T, version *int) *Error {
	fault := unmarshal(record, into)
	if *version > Version {
		return &Error{Kind: Newer, Got: *version}
	}
	return fault
}

func (f *File) addAttempt(record string) *Error {
	var j attemptJSON
	if fault := readRecord(record, &j, &j.Version); fault != nil {
		return fault
	}
	return f.addReplayed(j)
}

// addReplayed plays an attempt's moves through and writes them afresh.
func (f *File) addReplayed(j attemptJSON) (fault *Error) {
	j.Puzzle, fault = respell(j.Puzzle)
	if fault != nil {
		return fault
	}
	saved, fault := j.saved()
	if fault != nil {
		return fault
	}
	opened, err := saved.Open()
	switch {
	case errors.Is(err, attempt.ErrAuthors):
		return badField("authors", saved.Authors)
	case errors.Is(err, attempt.ErrStep):
		return badNumber("step", saved.Step)
	case errors.Is(err, attempt.ErrOutcome):
		return &Error{Kind: FalseOutcome, Text: string(saved.Outcome)}
	case err != nil:
		return &Error{Kind: BadLink, Field: "moves", Cause: err}
	}
	f.attempts = append(f.attempts, new(opened.Saved()))
	return nil
}

func (f *File) addLesson(record string) *Error {
	var name string
	if unmarshal(record, &name) != nil || !isName(name) {
		return badField("lessons", record)
	}
	f.lessons = append(f.lessons, name)
	return nil
}

func (f *File) addPlace(record string) *Error {
	var place progress.Lesson
	if unmarshal(record, &place) != nil || place.Check() != nil || !isName(place.Name) {
		return badField("places", record)
	}
	f.places = append(f.places, place)
	return nil
}

func (f *File) addPractice(record string) *Error {
	var practice progress.Practice
	if unmarshal(record, &practice) != nil || practice.Check() != nil || !isName(practice.Puzzle) {
		return badField("practice", record)
	}
	f.practice = append(f.practice, practice)
	return nil
}

// addUnreadable takes up the records that an older release could only copy.
func (f *File) addUnreadable(record string) *Error {
	var u Unreadable
	if unmarshal(record, &u) != nil || !f.addStored(withoutSpare(u.Key), u.Value) {
		f.Unreadable++
	}
	return nil
}

// addStored reports whether it could read a value as storage holds it.
func (f *File) addStored(key, value string) bool {
	var j struct {
		attemptJSON
		Data json.RawMessage `json:"data"` // of a progressJSON
	}
	if unmarshal(value, &j) != nil || !isReadable(j.Version) {
		return false
	}
	switch {
	case strings.HasPrefix(key, attemptKeys):
		j.ID = strings.TrimPrefix(key, attemptKeys)
		return f.addReplayed(j.attemptJSON) == nil
	case strings.HasPrefix(key, placeKeys):
		return f.addPlace(string(j.Data)) == nil
	case strings.HasPrefix(key, practiceKeys):
		return f.addPractice(string(j.Data)) == nil
	}
	return key == lastKey || key == deletedKey || key == convertedKey // these mean nothing in another browser
}

// respell writes a puzzle's link afresh, so that none of a file's own text is kept.
func respell(puzzle string) (string, *Error) {
	g, fault := readLink("puzzle", puzzle)
	if fault != nil {
		return "", fault
	}
	return link.PuzzleFragment(g.Puzzle), nil
}

// readLink plays a link through.
func readLink(field, fragment string) (game.Game, *Error) {
	g, err := link.ReadGame(fragment)
	switch {
	case !strings.HasPrefix(fragment, "#"), errors.Is(err, link.ErrNoGame):
		return g, badField(field, fragment)
	case err != nil:
		return g, &Error{Kind: BadLink, Field: field, Cause: err}
	}
	return g, nil
}
