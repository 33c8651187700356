package store

// Users keep what this package writes. Any change to it, a new field included,
// needs a higher Version and a folder in testdata: an older release that is still
// open in some tab then leaves those records alone, and does not drop the field.
// The folders there are never edited, and each must go on opening whole.

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

// Version is the format that is written, and the newest that is read.
const Version = 3

// isReadable reports whether a record of a version is read as it stands. Version 3
// only added to version 2.
func isReadable(version int) bool { return 2 <= version && version <= Version }

// timeLayout has a fixed width, so that times sort as text.
const timeLayout = "2006-01-02T15:04:05.000Z"

// An entry is an attempt in the store. The zero entry is none.
type entry struct {
	attempt.Saved
	imported bool // with no move, which would otherwise be removed
}

// attemptJSON is an attempt in storage and in a file. Its own fields hide those of Saved.
type attemptJSON struct {
	Version int    `json:"version,omitempty"` // a file gives it once, for all its records
	ID      string `json:"id,omitempty"`      // in storage it ends the key
	Time    string `json:"time"`
	Daily   string `json:"daily,omitempty"`
	attempt.Saved
	Imported bool `json:"imported,omitempty"`
}

func toJSON(saved attempt.Saved) attemptJSON {
	j := attemptJSON{Time: saved.Time.Format(timeLayout), Saved: saved}
	if saved.Daily != 0 {
		j.Daily = saved.Daily.String()
	}
	return j
}

func (e entry) encode() string {
	j := toJSON(e.Saved)
	j.Version = Version
	j.Imported = e.imported
	return marshal(j)
}

func decodeEntry(id, value string) (entry, bool) {
	var j attemptJSON
	if unmarshal(value, &j) != nil || !isReadable(j.Version) {
		return entry{}, false
	}
	j.ID = id
	saved, fault := j.saved()
	return entry{saved, j.Imported}, fault == nil
}

func (j attemptJSON) saved() (saved attempt.Saved, fault *Error) {
	saved = j.Saved
	saved.ID = j.ID
	saved.Time, fault = readTime(j.Time)
	if fault != nil {
		return saved, fault
	}
	saved.Daily, fault = readDate(j.Daily)
	if fault != nil {
		return saved, fault
	}
	return saved, check(saved)
}

// check finds what would keep an attempt from being listed. It plays no move.
func check(a attempt.Saved) *Error {
	switch {
	case !isName(a.ID):
		return badField("id", a.ID)
	case !isGameLink(a.Puzzle):
		return badField("puzzle", a.Puzzle)
	case a.Origin == attempt.Watched:
		return badField("origin", string(a.Origin))
	case !slices.Contains([]attempt.Outcome{"", attempt.Own, attempt.Helped, attempt.Replay}, a.Outcome):
		return badField("outcome", string(a.Outcome))
	case a.Level != "" && !slices.Contains(game.LevelNames[:], a.Level):
		return badField("level", a.Level)
	case a.Par < 0:
		return badNumber("par", a.Par)
	case a.Tried < 0:
		return badNumber("tried", a.Tried)
	case a.Finished() && a.Made() < 1:
		return badField("moves", "")
	case a.Finished() && a.Made() < a.Par:
		return badNumber("par", a.Par)
	}
	return nil
}

// isName reports whether text can end a key, as an id or a lesson's name.
func isName(text string) bool { return text != "" && len(text) <= 200 && isPlain(text, "-_.:") }

// isGameLink reports whether a fragment is spelled as package link writes those
// of games. So no stored text can lead off the site.
func isGameLink(fragment string) bool {
	route, query, _ := strings.Cut(fragment, "?")
	page, isRoute := strings.CutPrefix(route, "#/")
	_, isGame := link.Page(page).Kind()
	return isRoute && isGame && isPlain(query, "=&-")
}

// isPlain reports whether text has only ASCII letters, digits and marks.
func isPlain(text, marks string) bool {
	for _, c := range []byte(text) {
		isLetter := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
		isDigit := '0' <= c && c <= '9'
		if !isLetter && !isDigit && strings.IndexByte(marks, c) < 0 {
			return false
		}
	}
	return true
}

func readTime(text string) (time.Time, *Error) {
	// Other tools write a space for the T, or a zone with no colon.
	spelled := strings.Replace(text, " ", "T", 1)
	t, err := time.Parse(time.RFC3339, spelled)
	if err != nil {
		t, err = time.Parse("2006-01-02T15:04:05Z0700", spelled)
	}
	t = asStored(t)
	// A zone can carry a time out of the years that the layout can spell.
	if err != nil || t.Year() < 0 || t.Year() > 9999 {
		return time.Time{}, badField("time", text)
	}
	return t, nil
}

// asStored returns t as it will be read back.
func asStored(t time.Time) time.Time { return t.UTC().Truncate(time.Millisecond) }

func readDate(text string) (game.Date, *Error) {
	if text == "" {
		return 0, nil
	}
	date, err := game.ParseDate(text)
	if err != nil {
		return 0, badField("daily", text)
	}
	return date, nil
}

// marshal leaves the & of a link as it is, so that a link can be searched for.
func marshal(v any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // no field can fail
	return strings.TrimSuffix(text.String(), "\n")
}

// unmarshal fills in all that it can even with a fault, because a newer
// record's fields, other than its version, may have any type.
func unmarshal(text string, v any) *Error {
	err := json.Unmarshal([]byte(text), v)
	if wrong, ok := err.(*json.UnmarshalTypeError); ok && wrong.Field != "" {
		name := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		var members map[string]json.RawMessage
		_ = json.Unmarshal([]byte(text), &members) // it has a field, so it is an object
		for member, value := range members {
			if strings.EqualFold(member, name) {
				return badField(name, string(value))
			}
		}
	}
	if err != nil {
		return &Error{Kind: NotARecord, Text: text}
	}
	return nil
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
