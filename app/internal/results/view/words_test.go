package view

import (
	"strings"
	"testing"

	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/results"
	"magicboard/app/internal/store"
)

func TestImportSaysWhatItDid(t *testing.T) {
	const file = `{"format":"magicboard","version":2,"lessons":["rows"],"unreadable":[{}],"attempts":[
		{"id":"a","time":"2026-03-01T09:00:00Z","outcome":"own","puzzle":"#/board?start=87651234","moves":"A","step":1},
		{"id":"b","time":"2026-03-01T09:00:00Z","puzzle":"<img src=x>"}]}`
	const faults = "1 record that could not be read at export stays in the file only. " +
		"1 record could not be read and was left out. Line 3: “puzzle” cannot be <img src=x>."
	s := store.Open(store.Memory())
	for _, c := range []struct{ file, want string }{
		{file[:100], "Nothing was imported from a.json. The file is cut short at line 2."},
		{file, "Imported 1 result and 0 unfinished games. Marked 1 lesson as done. " + faults},
		{file, "The file holds nothing new. " + faults},
	} {
		r := importFile(s, "a.json", []byte(c.file), func() {})
		if got := strings.Join(append(r.status(), r.fault()), " "); got != c.want {
			t.Errorf("\n got %s\nwant %s", got, c.want)
		}
	}
}

func TestScore(t *testing.T) {
	for want, facts := range map[string]attempt.Facts{
		"4 moves so far":            {Par: 4, Tried: 9},
		"4 moves, par 4 · 44 tried": {Outcome: attempt.Own, Par: 4, Tried: 44},
		"4 moves, par 4":            {Outcome: attempt.Helped, Par: 4, Tried: 1},
		"4 moves · 4 tried":         {Outcome: attempt.Own, Tried: 4},
	} {
		if got := score(results.Row{Saved: attempt.Saved{Facts: facts}, Moves: 4}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
