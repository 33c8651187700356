package text

import (
	"slices"
	"strings"
)

// A Language is a BCP 47 tag.
type Language string

const (
	English     Language = "en"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// Languages lists them in the order of the menu.
var Languages = [...]Language{English, Simplified, Traditional}

var current = English

// Use sets the language of every sentence.
func Use(l Language) { current = l }

// Current returns the language in use.
func Current() Language { return current }

// Name returns what the language calls itself.
func (l Language) Name() string {
	switch l {
	case Simplified:
		return "简体中文"
	case Traditional:
		return "繁體中文"
	}
	return "English"
}

// Choose returns the first of the wanted languages that the page speaks.
// web/still.js makes the same choice before the wasm arrives.
func Choose(wanted ...string) Language {
	for _, tag := range wanted {
		parts := strings.Split(strings.ToLower(tag), "-")
		traditional := slices.ContainsFunc(parts, func(part string) bool {
			return part == "hant" || part == "tw" || part == "hk" || part == "mo"
		})
		switch {
		case parts[0] == "en":
			return English
		case parts[0] == "zh" && traditional && !slices.Contains(parts, "hans"):
			return Traditional
		case parts[0] == "zh":
			return Simplified
		}
	}
	return English
}
