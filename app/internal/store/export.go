package store

import (
	"bytes"
	"strconv"

	"magicboard/app/internal/learn/progress"
)

// fileFormat, with its quotes, tells an exported file from any other JSON.
const fileFormat = `"magicboard"`

// Export returns all but the settings as a file, with a line for each record. It
// includes what could not be written to storage, and a copy of what cannot be read.
func (s *Store) Export(pause func()) []byte {
	c := s.Contents(pause)
	attempts := make([]attemptJSON, len(c.Attempts))
	for i, a := range c.Attempts {
		pause()
		attempts[i] = toJSON(*a)
		attempts[i].ID = a.ID
	}
	file := bytes.NewBufferString("{\n  \"format\": " + fileFormat + ",\n  \"version\": " + strconv.Itoa(Version))
	writeList(file, "attempts", attempts, pause)
	writeList(file, "lessons", c.Lessons, pause)
	writeList(file, "places", allProgress[progress.Lesson](s, placeKeys), pause)
	writeList(file, "practice", allProgress[progress.Practice](s, practiceKeys), pause)
	writeList(file, "unreadable", c.Unreadable, pause)
	file.WriteString("\n}\n")
	return file.Bytes()
}

// writeList leaves an empty list out.
func writeList[T any](file *bytes.Buffer, name string, records []T, pause func()) {
	if len(records) == 0 {
		return
	}
	before := ",\n  " + quoted(name) + ": ["
	for _, record := range records {
		pause()
		file.WriteString(before + "\n    " + marshal(record))
		before = ","
	}
	file.WriteString("\n  ]")
}
