package store

import (
	"encoding/binary"
	"encoding/json"
	"strings"
	"testing"
)

// Whatever is imported must be stored readably, and must export to itself.
func FuzzReadFile(f *testing.F) {
	file := golden(f, "v1/export.json")
	for _, seed := range []string{file, file[:300], inUTF16(file, binary.BigEndian), `{"format":"magicboard","version":1,"games":[1,null]}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := ReadFile(data, func() {})
		if err != nil {
			if fault := err.(*Error); fault.Kind >= Newer && fault.Line < 1 {
				t.Fatalf("%+v names no line", *fault)
			}
			return
		}
		m := newMemory()
		Open(m).Import(read)
		s := Open(m)
		same(t, "unreadable", s.Survey().Unreadable, nil)
		same(t, "merged again", s.Import(read), Merged{})
		again := readFile(t, string(s.Export()))
		same(t, "skipped from its export", again.Skipped, 0)
		same(t, "merged from its export", s.Import(again), Merged{})
	})
}

// The outline must split a list just as encoding/json does.
func FuzzOutline(f *testing.F) {
	f.Add(" [ ]")
	f.Add("[1 ,\n\"a\\\"],\\\\\", [[],{}] ,{\"a\":[\":\"]}\n]")
	f.Fuzz(func(t *testing.T, text string) {
		var values []json.RawMessage
		if text = plainText([]byte(text)); json.Unmarshal([]byte(text), &values) != nil {
			return
		}
		children := item{text: text}.children()
		same(t, "count", len(children), len(values))
		for i, child := range children {
			same(t, "text", child.text, string(values[i]))
			firstLine, _, _ := strings.Cut(child.text, "\n")
			same(t, "on its line", strings.Contains(strings.Split(text, "\n")[child.line], firstLine), true)
		}
	})
}

// A stored value is either a record or is left as it is.
func FuzzStoredValue(f *testing.F) {
	for key, value := range v1Storage(f).values {
		f.Add(key, value)
	}
	f.Fuzz(func(t *testing.T, key, value string) {
		m := newMemory()
		s := Open(m)
		m.values[key] = value
		before := s.Survey()
		Summarize(before.Results)
		s.BestStreak()
		s.LastGame("")
		s.Import(readFile(t, golden(t, "v1/export.json")))
		for _, g := range v1Games {
			s.SaveGame(g)
		}
		after := Open(m).Survey()
		same(t, "unreadable", after.Unreadable, before.Unreadable)
		if len(after.Results) < len(v1Results) || len(after.Games) < len(v1Games) {
			t.Fatalf("records are missing from %+v", after)
		}
	})
}
