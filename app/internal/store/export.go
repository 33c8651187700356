package store

import (
	"bytes"
	"strconv"
)

// fileFormat, with its quotes, tells an exported file from any other JSON.
const fileFormat = `"magicboard"`

// The lists of a file.
const (
	attemptList    = "attempts"
	lessonList     = "lessons"
	unreadableList = "unreadable"
	v1ResultList   = "results"
	v1GameList     = "games"
)

// Export returns every attempt and lesson as a file, with a line for each. It
// includes what could not be written to storage, and a copy of what cannot be read.
func (s *Store) Export(pause func()) []byte {
	c := s.Contents(pause)
	file := bytes.NewBufferString("{\n  \"format\": " + fileFormat + ",\n  \"version\": " + strconv.Itoa(Version))
	list := func(name string, count int, item func(i int) string) {
		if count == 0 {
			return
		}
		before := ",\n  \"" + name + "\": ["
		for i := range count {
			pause()
			file.WriteString(before + "\n    " + item(i))
			before = ","
		}
		file.WriteString("\n  ]")
	}
	list(attemptList, len(c.Attempts), func(i int) string {
		j := toJSON(*c.Attempts[i])
		j.ID = j.Saved.ID
		return marshal(j)
	})
	list(lessonList, len(c.Lessons), func(i int) string { return marshal(c.Lessons[i]) })
	list(unreadableList, len(c.Unreadable), func(i int) string { return marshal(c.Unreadable[i]) })
	file.WriteString("\n}\n")
	return file.Bytes()
}
