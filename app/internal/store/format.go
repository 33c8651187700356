package store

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

var levelNames = [...]string{game.Easy: "easy", game.Medium: "medium", game.Hard: "hard", game.Expert: "expert"}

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
}

func (r Result) fields() fields {
	return fields{
		Puzzle: r.Puzzle, Time: r.Finished.Format(timeLayout), Level: levelNames[r.Level],
		Par: r.Par, Moves: r.Moves, Daily: r.Daily, Helped: r.Helped, Replayed: r.Replayed,
	}
}

func (g Game) fields() fields {
	return fields{
		Puzzle: g.Puzzle, Link: g.Link, Time: g.Played.Format(timeLayout),
		Helped: g.Marks.Helped, Replayed: g.Marks.Replayed, Finished: g.Marks.Finished, InProgress: g.InProgress,
	}
}

func (r Result) encode() string { return r.fields().stored() }
func (g Game) encode() string   { return g.fields().stored() }
func (l latest) encode() string { return fields{Puzzles: l}.stored() }

func (f fields) stored() string {
	f.Version = Version
	return toJSON(f)
}

// toJSON leaves the & of links as it is.
func toJSON[T fields | string](value T) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // neither type can fail
	return strings.TrimSuffix(text.String(), "\n")
}

func decodeResult(value string) (Result, *Error) {
	f, fault := storedFields(value)
	if fault != nil {
		return Result{}, fault
	}
	return f.result()
}

func decodeGame(value string) (Game, *Error) {
	f, fault := storedFields(value)
	if fault != nil {
		return Game{}, fault
	}
	return f.game()
}

func decodeLatest(value string) (latest, *Error) {
	f, fault := storedFields(value)
	if fault == nil && len(f.Puzzles) == 0 {
		fault = badField("puzzles", "")
	}
	return f.Puzzles, fault
}

func storedFields(value string) (fields, *Error) {
	// A newer record's other fields may have any type, so its version comes first.
	f, fault := readFields([]byte(value))
	return f, cmp.Or(checkVersion(f.Version), fault)
}

func checkVersion(version int) *Error {
	switch {
	case version > Version:
		return &Error{Kind: Newer, Got: version}
	case version < 1:
		return badNumber("version", version)
	}
	return nil
}

// readFields fills in as many fields as it can, even with a fault.
func readFields(text []byte) (f fields, fault *Error) {
	err := json.Unmarshal(text, &f)
	if wrong, ok := err.(*json.UnmarshalTypeError); ok && wrong.Field != "" {
		var values map[string]json.RawMessage
		_ = json.Unmarshal(text, &values) // it is an object, as it has a field
		return f, &Error{Kind: BadField, Field: wrong.Field, Text: string(values[wrong.Field])}
	}
	if err != nil {
		return f, &Error{Kind: NotARecord, Text: string(text)}
	}
	return f, nil
}

func (f fields) result() (Result, *Error) {
	finished, fault := f.time()
	level := slices.Index(levelNames[:], f.Level)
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
		return Result{}, fault
	}
	return Result{f.Puzzle, rulesOf(f.Puzzle), game.Level(level), f.Par, f.Moves, f.Helped, f.Replayed, f.Daily, finished}, nil
}

func (f fields) game() (Game, *Error) {
	played, fault := f.time()
	switch {
	case pageOf(f.Puzzle) == "":
		fault = badField("puzzle", f.Puzzle)
	case pageOf(f.Link) == "" || !strings.HasPrefix(f.Link, f.Puzzle):
		fault = badField("link", f.Link)
	}
	marks := game.Marks{Helped: f.Helped, Replayed: f.Replayed, Finished: f.Finished}
	return Game{f.Puzzle, f.Link, marks, f.InProgress, played}, fault
}

func (f fields) time() (time.Time, *Error) {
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
