package text

import (
	"encoding/json"
	"errors"
	"runtime"
)

// A Long is a [Sentence] that stays out of the wasm, and is fetched when a lesson is opened.
type Long uint16

// inWasm is a constant, so that the compiler drops the long texts that it guards.
const inWasm = runtime.GOARCH == "wasm"

var fetched = map[Language][]string{}

// LongFile returns a language's long texts, for the site's build to write.
func LongFile(l Language) ([]byte, error) { return json.Marshal(l.catalog().long()) }

// LoadLong takes in the file that LongFile made for a language.
func LoadLong(l Language, file []byte) error {
	var words []string
	if err := json.Unmarshal(file, &words); err != nil {
		return err
	}
	if len(words) != int(longCount) {
		return errors.New("the texts are of another build")
	}
	fetched[l] = words
	return nil
}

// LongLoaded reports whether a Long can be read in the language in use.
func LongLoaded() bool { return fetched[current.tag] != nil }

// String returns the text in the language in use, or "" until that is loaded.
func (l Long) String() string {
	if !LongLoaded() {
		return ""
	}
	return fetched[current.tag][l]
}

// With fills in the values, as [Sentence.With] does.
func (l Long) With(values ...string) string { return fill(l.String(), values) }

// Of fills in values that are all numbers.
func (l Long) Of(numbers ...int) string { return fill(l.String(), spell(numbers)) }
