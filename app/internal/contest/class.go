package contest

import (
	"encoding/json"
	"path"
	"slices"
	"strconv"
	"strings"

	"magicboard/solver/cmd/pagejudge/wire"
)

// A Class is the marking of a course site's download.
type Class struct {
	Run
	Stopping bool   // the user has asked for the rows so far
	Seed     string // as typed; empty to draw one
	Sheet    Sheet
	Earlier  Sheet // the one that Sheet took the place of, which may not have been downloaded

	// replaced comes back if the new marking gives no row, so that a wrong file loses nothing.
	replaced Sheet
}

// A Sheet is the marks of one class. The zero Sheet is none.
type Sheet struct {
	File   string // the zip's name
	Choice Choice
	Rows   []wire.Row
	Marks  *wire.Marks // nil until the marking has ended with its files
}

// BeginMarking returns the request to mark a zip, or else what is lacking.
// The site is the page's address, for the links in the reports.
func (s *State) BeginMarking(file, site string) (wire.Mark, Lack) {
	if lack := s.lack(); lack != 0 {
		return wire.Mark{}, lack
	}
	request := wire.Mark{Format: s.Choice.OnBoard(), MaxLimit: s.Choice.MaxLimit(), Site: site}
	if strings.TrimSpace(s.Class.Seed) != "" {
		seed, ok := wholeNumber(s.Class.Seed)
		if !ok {
			return wire.Mark{}, LacksSeed
		}
		request.Seed = strconv.FormatUint(seed, 10)
	}
	s.endMarking(Run{}) // one that is under way
	s.Class.Run = startedRun()
	s.Class.replaced = s.Class.Sheet
	s.Class.Sheet = Sheet{File: file, Choice: s.Choice}
	return request, 0
}

// ReportMarking takes the marking's progress, and its row if it has one.
func (s *State) ReportMarking(progress wire.Progress) {
	s.Class.Progress = progress
	if progress.Row != nil {
		s.Class.Sheet.Rows = append(slices.Clip(s.Class.Sheet.Rows), *progress.Row)
	}
}

// FinishMarking takes the marking's files, or its fault.
func (s *State) FinishMarking(marks *wire.Marks, fault *wire.Fault) {
	s.Class.Sheet.Marks = marks
	s.endMarking(Run{Fault: fault})
}

// StopMarking ends the marking early. If there are rows, it reports that their
// files are worth waiting for, and [State.FinishMarking] must follow.
func (s *State) StopMarking() (awaitFiles bool) {
	if !s.Class.Running {
		return false
	}
	if len(s.Class.Sheet.Rows) == 0 {
		s.endMarking(Run{Cancelled: true})
		return false
	}
	s.Class.Stopping = true
	return true
}

func (s *State) endMarking(ending Run) {
	c := &s.Class
	switch {
	case c.Running && len(c.Sheet.Rows) == 0:
		c.Sheet = c.replaced
	case c.replaced.worthMoreThan(c.Earlier):
		c.Earlier = c.replaced
	}
	*c = Class{Run: ending, Seed: c.Seed, Sheet: c.Sheet, Earlier: c.Earlier}
}

// worthMoreThan prefers the later sheet s, but never a part of a class to a whole one.
func (s Sheet) worthMoreThan(older Sheet) bool {
	return s.Marks != nil && (s.Complete() || !older.Complete())
}

// Complete reports whether every student has a row.
func (s Sheet) Complete() bool { return s.Marks != nil && s.Marks.Complete }

// SwapSheets shows the earlier marks, and keeps the present ones in their place.
func (s *State) SwapSheets() {
	c := &s.Class
	if !c.Running && len(c.Earlier.Rows) > 0 {
		c.Sheet, c.Earlier = c.Earlier, c.Sheet
	}
}

// Count returns how many programs are right, and how many rows have no mark.
func (s Sheet) Count() (right, unmarked int) {
	for _, row := range s.Rows {
		if row.Verdict == Right {
			right++
		}
		if !row.Marked {
			unmarked++
		}
	}
	return right, unmarked
}

// FileName names a download after the class's zip. The marks of a part of the
// class get another name, so that they cannot be taken for all of it.
func (s Sheet) FileName(ending string) string {
	stem := strings.TrimSuffix(s.File, path.Ext(s.File))
	if !s.Complete() {
		stem += "-partial"
	}
	return stem + "-" + ending
}

// A savedSheet has the reports too, which [wire.Marks] keeps out of JSON.
type savedSheet struct {
	Sheet
	Reports []byte
}

// Draft returns what the sheet should be after a reload, or "" if it has no files yet.
func (s Sheet) Draft() string {
	if s.Marks == nil {
		return ""
	}
	draft, _ := json.Marshal(savedSheet{s, s.Marks.Reports}) // all of it came as JSON
	return string(draft)
}

// RestoreSheet takes a [Sheet.Draft]. Anything else changes nothing.
func (s *State) RestoreSheet(draft string) {
	var saved savedSheet
	err := json.Unmarshal([]byte(draft), &saved)
	if err != nil || saved.Marks == nil {
		return
	}
	saved.Marks.Reports = saved.Reports
	s.Class.Sheet = saved.Sheet
}
