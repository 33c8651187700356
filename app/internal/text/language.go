package text

import (
	"slices"
	"strings"
)

// catalogs lists the languages in the order of the menu.
var catalogs = [...]*catalog{&english, &simplified, &traditional}

// A catalog is all the words of one language.
type catalog struct {
	tag       Language
	name      string // what it calls itself
	sentences [sentenceCount]string
	judge     map[string]string // package judge's messages, by their ids
}

// A Language is a BCP 47 tag.
type Language string

// The languages that code refers to by name.
const (
	English     Language = "en"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// Languages has the tag of each.
var Languages = func() (tags [len(catalogs)]Language) {
	for i, c := range catalogs {
		tags[i] = c.tag
	}
	return tags
}()

func (l Language) catalog() *catalog { return catalogs[max(0, slices.Index(Languages[:], l))] }

// Name returns what the language calls itself.
func (l Language) Name() string { return l.catalog().name }

var current = &english

// Use sets the language of every sentence.
func Use(l Language) { current = l.catalog() }

// Current returns the language in use.
func Current() Language { return current.tag }

// Choose returns the first of the wanted languages that the page speaks.
// web/guard.js makes the same choice before the wasm arrives.
func Choose(wanted ...string) Language {
	for _, tag := range wanted {
		parts := strings.Split(strings.ToLower(tag), "-")
		hant := slices.ContainsFunc(parts, func(part string) bool {
			return part == "hant" || part == "tw" || part == "hk" || part == "mo"
		})
		switch {
		case parts[0] == "zh" && hant && !slices.Contains(parts, "hans"):
			return Traditional
		case parts[0] == "zh":
			return Simplified
		case slices.Contains(Languages[:], Language(parts[0])):
			return Language(parts[0])
		}
	}
	return English
}
