package legacy

import (
	"strconv"
	"strings"
)

// fileFormat, with its quotes, tells an exported file from any other JSON.
const fileFormat = `"magicboard"`

// Export returns every result and game as a file, with a line for each. It
// includes what could not be written to storage, and a copy of what cannot be read.
func (s *Store) Export() []byte {
	v := s.Survey()
	file := "{\n  \"format\": " + fileFormat + ",\n  \"version\": " + strconv.Itoa(Version) +
		jsonList(resultList, len(v.Results), func(i int) *fields { return v.Results[i].fields() }) +
		jsonList(gameList, len(v.Games), func(i int) *fields { return v.Games[i].fields() })
	if len(v.Unreadable) > 0 {
		file += jsonList(unreadableList, len(v.Unreadable), func(i int) *fields {
			return &fields{Key: v.Unreadable[i].Key, Value: v.Unreadable[i].Value}
		})
	}
	return []byte(file + "\n}\n")
}

func jsonList(name string, count int, item func(i int) *fields) string {
	lines := make([]string, count)
	for i := range lines {
		lines[i] = "\n    " + item(i).json()
	}
	return ",\n  \"" + name + "\": [" + strings.Join(lines, ",") + "\n  ]"
}
