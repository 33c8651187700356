package judge

import (
	"slices"
	"strconv"
	"strings"
)

// A Message is one of the package's English sentences with its values kept
// apart, so that a program can put them into a translation.
type Message struct {
	ID string

	// In Template, {0} stands for the first value, and {0|move|moves} for the
	// first word if that value is 1, or else the second.
	Template string
	Values   []string
}

var messages []Message

// Messages returns every message, without values.
func Messages() []Message { return slices.Clone(messages) }

// newMessage is for package-level variables.
func newMessage(id, template string) Message {
	m := Message{ID: id, Template: template}
	messages = append(messages, m)
	return m
}

func (m Message) with(numbers ...int) Message {
	m.Values = nil
	for _, n := range numbers {
		m.Values = append(m.Values, strconv.Itoa(n))
	}
	return m
}

func (m Message) withText(values ...string) Message {
	m.Values = values
	return m
}

// String fills in the values, which are never read as placeholders themselves.
func (m Message) String() string {
	var filled strings.Builder
	for rest := m.Template; rest != ""; {
		before, after, found := strings.Cut(rest, "{")
		filled.WriteString(before)
		if !found {
			break
		}
		var placeholder string
		placeholder, rest, _ = strings.Cut(after, "}")
		filled.WriteString(m.fill(placeholder))
	}
	return filled.String()
}

func (m Message) fill(placeholder string) string {
	number, forms, inflected := strings.Cut(placeholder, "|")
	one, many, _ := strings.Cut(forms, "|")
	switch i, err := strconv.Atoi(number); {
	case err != nil || i < 0 || i >= len(m.Values):
		return "{" + placeholder + "}"
	case !inflected:
		return m.Values[i]
	case m.Values[i] == "1":
		return one
	}
	return many
}
