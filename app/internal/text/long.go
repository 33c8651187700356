package text

import "encoding/json"

// A Long is a sentence that stays out of the wasm, and is fetched when a lesson
// is opened. It is declared in a file named long_*.go, as
//
//	Name = Long{"Name", "English", "简体", "繁體"}
//
// The compiler drops what is given to a blank field, so the program holds only
// the name. LongFile reads the words from the source when the site is built.
type Long struct {
	name    string
	_, _, _ string
}

var fetched = map[Language]map[string]string{}

// LoadLong takes in the file that LongFile made for a language.
func LoadLong(l Language, file []byte) error {
	var words map[string]string
	if err := json.Unmarshal(file, &words); err != nil {
		return err
	}
	fetched[l] = words
	return nil
}

// LongLoaded reports whether a Long can be read in the language in use.
func LongLoaded() bool { return fetched[current] != nil }

// String returns the text in the language in use, or "" until that is loaded.
func (l Long) String() string { return fetched[current][l.name] }

// With fills in the values, as [Sentence.With] does.
func (l Long) With(values ...string) string { return l.sentence().With(values...) }

// Of fills in values that are all numbers.
func (l Long) Of(numbers ...int) string { return l.sentence().Of(numbers...) }

func (l Long) sentence() (s Sentence) {
	words := l.String()
	s.english, s.simplified, s.traditional = words, words, words
	return s
}
