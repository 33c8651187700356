// Package message lists the English sentences of package judge and of the
// packages beneath it, so that a test can ask for a translation of each.
package message

import "slices"

// A Message has the fields of judge.Message, where they are documented.
type Message struct {
	ID       string
	Template string
	Values   []string
}

var all []Message

// New adds a sentence to the list. It is for package-level variables.
func New(id, template string) Message {
	m := Message{ID: id, Template: template}
	all = append(all, m)
	return m
}

// All returns every sentence, without values.
func All() []Message { return slices.Clone(all) }

// With returns m with the given values.
func (m Message) With(values ...string) Message {
	m.Values = values
	return m
}
