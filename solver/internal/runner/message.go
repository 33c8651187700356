package runner

import (
	"slices"

	"magicboard/solver/judge"
)

// Sentences lists a package's messages, so that a translation can be checked against it.
type Sentences []judge.Message

// Add is for package-level variables.
func (s *Sentences) Add(id, template string) judge.Message {
	m := judge.Message{ID: id, Template: template}
	*s = append(*s, m)
	return m
}

// With returns m with its values. They are names, numbers and quoted code, and
// never words that would need translating themselves.
func With(m judge.Message, values ...string) judge.Message {
	m.Values = values
	return m
}

var sentences Sentences

// Messages returns every message of this package, without values.
func Messages() []judge.Message { return slices.Clone(sentences) }
