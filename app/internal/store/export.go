package store

import (
	"strconv"
	"strings"
)

// fileFormat tells an exported file from any other JSON.
const fileFormat = "magicboard"

// Export returns every result and game as a file, with a line for each. It
// includes what could not be written to storage, and a copy of what cannot be read.
func (s *Store) Export() []byte {
	v := s.Survey()
	var results, games, unreadable []string
	for _, r := range v.Results {
		results = append(results, toJSON(r.fields()))
	}
	for _, g := range v.Games {
		games = append(games, toJSON(g.fields()))
	}
	for _, u := range v.Unreadable {
		unreadable = append(unreadable, `{"key":`+toJSON(u.Key)+`,"value":`+toJSON(u.Value)+`}`)
	}
	members := []string{
		`"format": "` + fileFormat + `"`,
		`"version": ` + strconv.Itoa(Version),
		jsonList("results", results),
		jsonList("games", games),
	}
	if len(unreadable) > 0 {
		members = append(members, jsonList("unreadable", unreadable))
	}
	return []byte("{\n  " + strings.Join(members, ",\n  ") + "\n}\n")
}

func jsonList(name string, items []string) string {
	if len(items) == 0 {
		return `"` + name + `": []`
	}
	return `"` + name + `": [` + "\n    " + strings.Join(items, ",\n    ") + "\n  ]"
}
