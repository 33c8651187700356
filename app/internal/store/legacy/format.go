package legacy

// Users keep what this file writes. A later format gets a higher Version and a
// reader of its own; testdata/v1 must go on opening as it does.

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// Version is the format that is written, and the newest that is read.
const Version = 1

const timeLayout = "2006-01-02T15:04:05.000Z"

// fields is the JSON of a record of any kind.
type fields struct {
	Version    int      `json:"version,omitempty"` // a file gives it once, for all its records
	Puzzle     string   `json:"puzzle,omitempty"`
	Link       string   `json:"link,omitempty"`
	Time       string   `json:"time,omitempty"`
	Level      string   `json:"level,omitempty"`
	Par        int      `json:"par,omitempty"`
	Moves      int      `json:"moves,omitempty"`
	Daily      string   `json:"daily,omitempty"`
	Helped     bool     `json:"helped,omitempty"`
	Replayed   bool     `json:"replayed,omitempty"`
	Finished   bool     `json:"finished,omitempty"`
	InProgress bool     `json:"inProgress,omitempty"`
	Puzzles    []string `json:"puzzles,omitempty"`
	Key        string   `json:"key,omitempty"` // of an unreadable value, in a file
	Value      string   `json:"value,omitempty"`
}

func (r Result) fields() *fields {
	return &fields{
		Puzzle: r.Puzzle, Time: r.Finished.Format(timeLayout), Level: game.LevelNames[r.Level],
		Par: r.Par, Moves: r.Moves, Daily: r.Daily, Helped: r.Helped, Replayed: r.Replayed,
	}
}

func (g Game) fields() *fields {
	return &fields{
		Puzzle: g.Puzzle, Link: g.Link, Time: g.Played.Format(timeLayout),
		Helped: g.Marks.Helped, Replayed: g.Marks.Replayed, Finished: g.Marks.Finished, InProgress: g.InProgress,
	}
}

func (l latest) fields() *fields { return &fields{Puzzles: l} }

// encode returns the value under which r is stored.
func encode(r record) string {
	f := r.fields()
	f.Version = Version
	return f.json()
}

func (f *fields) json() string {
	data, _ := json.Marshal(f) // no field can fail
	// Links read better with their & as it is. An escaped backslash is no escape's start.
	runs := strings.Split(string(data), `\\`)
	for i, run := range runs {
		runs[i] = strings.ReplaceAll(run, `\u0026`, "&")
	}
	return strings.Join(runs, `\\`)
}

// readFields fills in all that it can even with a fault, because a newer
// record's fields, other than its version, may have any type.
func readFields(text string) (*fields, *Error) {
	f := new(fields)
	err := json.Unmarshal([]byte(text), f)
	if wrong, ok := err.(*json.UnmarshalTypeError); ok && wrong.Field != "" {
		value := named(item{text: text}.children(), strings.ToLower(wrong.Field))
		return f, &Error{Kind: BadField, Field: wrong.Field, Text: value.text}
	}
	if err != nil {
		return f, &Error{Kind: NotARecord, Text: text}
	}
	return f, nil
}

func (f *fields) latest() (record, *Error) {
	if len(f.Puzzles) == 0 {
		return nil, badField("puzzles", "")
	}
	return latest(f.Puzzles), nil
}

func (f *fields) result() (record, *Error) {
	finished, fault := f.time()
	level := slices.Index(game.LevelNames[:], f.Level)
	switch {
	case pageOf(f.Puzzle) == "":
		fault = badField("puzzle", f.Puzzle)
	case level < 0:
		fault = badField("level", f.Level)
	case f.Par < 0:
		fault = badNumber("par", f.Par)
	case f.Moves < max(f.Par, 1):
		fault = badNumber("moves", f.Moves)
	case f.Daily != "" && !isDate(f.Daily):
		fault = badField("daily", f.Daily)
	}
	if fault != nil {
		return nil, fault
	}
	return Result{f.Puzzle, rulesOf(f.Puzzle), game.Level(level), f.Par, f.Moves, f.Helped, f.Replayed, f.Daily, finished}, nil
}

func (f *fields) game() (record, *Error) {
	played, fault := f.time()
	switch {
	case pageOf(f.Puzzle) == "":
		fault = badField("puzzle", f.Puzzle)
	case pageOf(f.Link) == "" || !strings.HasPrefix(f.Link, f.Puzzle):
		fault = badField("link", f.Link)
	}
	if fault != nil {
		return nil, fault
	}
	marks := game.Marks{Helped: f.Helped, Replayed: f.Replayed, Finished: f.Finished}
	return Game{f.Puzzle, f.Link, marks, f.InProgress, played}, nil
}

func (f *fields) time() (time.Time, *Error) {
	// Other tools write a space for the T, or a zone with no colon.
	text := strings.Replace(f.Time, " ", "T", 1)
	t, err := time.Parse(time.RFC3339, text)
	if err != nil {
		t, err = time.Parse("2006-01-02T15:04:05Z0700", text)
	}
	// A zone can carry a time out of the years that the layout can spell.
	if t = asStored(t); err != nil || t.Year() < 0 || t.Year() > 9999 {
		return time.Time{}, badField("time", f.Time)
	}
	return t, nil
}

// asStored returns t as it will be read back.
func asStored(t time.Time) time.Time { return t.UTC().Truncate(time.Millisecond) }

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}

// pageOf returns the play page of a fragment that is spelled as package link
// writes them, or else "". So no stored text can lead off the site.
func pageOf(fragment string) link.Page {
	route, query, _ := strings.Cut(fragment, "?")
	for _, c := range []byte(query) {
		if !('a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '=' || c == '&' || c == '-') {
			return ""
		}
	}
	switch route {
	case "#/board":
		return link.Board
	case "#/relabel":
		return link.Relabel
	}
	return ""
}

func rulesOf(puzzle string) string {
	if pageOf(puzzle) == link.Relabel {
		return game.Relabel{}.Name()
	}
	address, _ := link.Read(puzzle)
	return cmp.Or(address.Get("puzzle"), "classic")
}

func badField(name, value string) *Error {
	if value == "" {
		return &Error{Kind: MissingField, Field: name}
	}
	return &Error{Kind: BadField, Field: name, Text: value}
}

// badNumber takes 0 for a missing number, as JSON does.
func badNumber(name string, value int) *Error {
	if value == 0 {
		return badField(name, "")
	}
	return badField(name, strconv.Itoa(value))
}
