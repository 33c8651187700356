package store

// Fuzz with -fuzzminimizetime 0. Otherwise the fuzzer stops for up to a minute to
// shorten each input that finds a new path, which is also why the seeds are short.

import (
	"encoding/binary"
	"testing"
	"unicode/utf8"

	"magicboard/app/internal/link"
)

// Whatever is imported must be stored readably, and must export to itself.
func FuzzReadFile(f *testing.F) {
	const head, at = `{"format":"magicboard","version":2,`, `"time":"2026-03-01T09:00:00Z"`
	for _, seed := range []string{
		head + `"attempts":[{"id":"a","puzzle":"#/board","moves":"AA","step":1,` + at + `}]}`,
		head + `"results":[{"puzzle":"#/board","level":"easy","moves":2,` + at + `}]}`,
		head + `"games":[{"puzzle":"#/board","link":"#/board?moves=A",` + at + `}]}`,
		head + `"lessons":["a",1],"unreadable":[{}]}`,
		head + `"places":[{"name":"a"}],"practice":[{"puzzle":"board","days":[{"date":"2027-01-01","level":1}]}]}`,
		inUTF16("\ufeff{\r\n}", binary.BigEndian),
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := ReadFile(data, noPause)
		if err != nil {
			if fault := err.(*Error); fault.Kind >= Newer && fault.Line < 1 {
				t.Fatalf("%+v names no line", *fault)
			}
			return
		}
		b := Memory()
		Open(b).Import(read, noPause)
		s := Open(b)
		same(t, "unreadable", s.Contents(noPause).Unreadable, nil)
		same(t, "merged again", s.Import(read, noPause), Merged{})
		again := readFile(t, string(s.Export(noPause)))
		same(t, "skipped from its export", again.Skipped, 0)
		same(t, "merged from its export", s.Import(again, noPause), Merged{})
	})
}

// A stored value is either read or left as it is, and keeps nothing from being saved.
func FuzzStoredValue(f *testing.F) {
	const at = `"time":"1970-01-01T00:00:00Z"`
	f.Add("attempt:a", `{"version":2,"puzzle":"#/board",`+at+`}`)
	f.Add("last", `{"version":2,"pages":[{"page":"board","id":"v1-0-"}]}`)
	f.Add("deleted", `{"version":3,"all":"2030-01-01T00:00:00Z","ids":["a"]}`)
	f.Add("practice:board", `{"version":3,"data":{"puzzle":"board"}}`)
	f.Add("latest", `{"version":1,"puzzles":["#/board"]}`)
	f.Add("game:#/board", `{"version":1,"puzzle":"#/board","link":"#/board",`+at+`}`)
	f.Add("result:0:#/board", `{"version":1,"puzzle":"#/board","level":"easy","moves":1,`+at+`}`)
	f.Fuzz(func(t *testing.T, key, value string) {
		if !utf8.ValidString(key) {
			t.Skip("a browser's keys are always text")
		}
		b := memory{prefix + key: value}
		s := Open(b)
		before := s.Contents(noPause)
		s.Recent(1)
		s.Days(noPause).Streak(today)
		s.Daily(today, link.Board)
		s.Save(won("a", noon))
		s.Practice("board")
		s = Open(b)
		same(t, "unreadable", s.Contents(noPause).Unreadable, before.Unreadable)
		same(t, "saved", found(s.Last("")).Finished(), true)
	})
}
