package view

import (
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
)

// A report is how the last Export or Import went. The zero report says nothing.
type report struct {
	phase phase
	file  string

	err error // why it was refused

	store.Merged
	store.Faults
	unsaved bool
}

type phase int

const (
	exporting phase = iota + 1
	offered         // a page cannot know whether a download was saved
	importing
	refused
	imported
)

func importFile(s *store.Store, name string, data []byte, pause func()) report {
	file, err := store.ReadFile(data, pause)
	if err != nil {
		return report{phase: refused, file: name, err: err}
	}
	merged := s.Import(file, pause)
	return report{phase: imported, file: name, Merged: merged, Faults: file.Faults, unsaved: !s.Saving()}
}

func (r report) status() (lines []string) {
	add := func(when bool, line string) {
		if when {
			lines = append(lines, line)
		}
	}
	add(r.phase == exporting, text.ResultsExporting.With(r.file))
	add(r.phase == offered, text.ResultsOffered.With(r.file))
	add(r.phase == importing, text.ResultsImporting.With(r.file))
	add(r.phase == imported && r.Merged == store.Merged{}, text.ResultsNothingNew.String())
	add(r.Results+r.Unfinished > 0, text.ResultsImported.Of(r.Results, r.Unfinished))
	add(r.Lessons > 0, text.ResultsLessonsImported.Of(r.Lessons))
	add(r.Records > 0, text.ResultsProgressImported.String())
	add(r.unsaved, text.ResultsNotStored.String())
	add(r.Unreadable > 0, text.ResultsLeftInFile.Of(r.Unreadable))
	return lines
}

func (r report) fault() string {
	switch {
	case r.phase == refused:
		return text.ResultsRefused.With(r.file, text.ResultsFault(r.err))
	case r.Skipped > 0:
		return text.ResultsSkipped.With(text.Number(r.Skipped), text.ResultsFault(r.FirstFault))
	}
	return ""
}
