package text

import (
	"testing"

	"magicboard/app/internal/store"
)

func TestResultsFaultNamesPlaceAndCause(t *testing.T) {
	const head = "{\"format\": \"magicboard\", \"version\": 1, \"results\": [\n"
	for file, want := range map[string]string{
		"":                                       "The file is empty.",
		"{}":                                     `It is not a file made by Export on this page: it lacks "format": "magicboard".`,
		`{"format": "magicboard", "version": 4}`: "Line 1: it is from a newer version of Magic Board (format 4; this page reads up to 3). Reload to update.",
		head + `{"puz`:                           "The file is cut short at line 2.",
		head + "{\"puz\nzle":                     "Line 2 ends in the middle of a value.",
		head + `{“puzzle”`:                       "Line 2, column 2: ““” is not valid JSON there.",
		head + `7]}`:                             "Line 2: 7 is not a record.",
		head + `{}]}`:                            "Line 2: “puzzle” is missing.",
		head + `{"helped": "yes"}]}`:             `Line 2: “helped” cannot be "yes".`,
		head + `{"puzzle": "#/board", "level": "easy", "moves": 1, "time": "1/2/2026"}]}`: "Line 2: “time” cannot be 1/2/2026; write it like 2026-03-31T18:30:00Z.",
		head + `{"puzzle": "#/board?start=1234"}]}`:                                       "Line 2, in “puzzle”: This link’s “start” cannot be read. The board needs 8 tiles, not 4.",
	} {
		read, err := store.ReadFile([]byte(file), func() {})
		if err == nil {
			err = read.FirstFault
		}
		if got := ResultsFault(err); got != want {
			t.Errorf("%s\n got %s\nwant %s", file, got, want)
		}
	}
}
