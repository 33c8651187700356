package judge

import (
	"strconv"
	"strings"

	"magicboard/solver/internal/message"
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

// Messages returns every message, without values.
func Messages() []Message {
	var all []Message
	for _, m := range message.All() {
		all = append(all, Message(m))
	}
	return all
}

// newMessage is for package-level variables.
func newMessage(id, template string) Message { return Message(message.New(id, template)) }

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
	if len(m.Values) == 0 {
		return m.Template
	}
	var filled strings.Builder
	for rest := m.Template; ; {
		before, after, found := strings.Cut(rest, "{")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		var placeholder string
		placeholder, rest, _ = strings.Cut(after, "}")
		filled.WriteString(m.valueOf(placeholder))
	}
}

func (m Message) valueOf(placeholder string) string {
	number, forms, inflected := strings.Cut(placeholder, "|")
	i, err := strconv.Atoi(number)
	if err != nil || i < 0 || i >= len(m.Values) {
		return "{" + placeholder + "}"
	}
	if !inflected {
		return m.Values[i]
	}
	one, many, _ := strings.Cut(forms, "|")
	if m.Values[i] == "1" {
		return one
	}
	return many
}

var (
	sayQuoted    = newMessage("quoted", `"{0}"`)
	sayListComma = newMessage("list-comma", "{0}, {1}")
	sayListAnd   = newMessage("list-and", "{0} and {1}")
)

// A wording puts a message into some language.
type wording func(Message) string

// quote escapes a user's text as %q does, which keeps control characters harmless.
func (word wording) quote(text string) string {
	escaped := strconv.Quote(text)
	return word(sayQuoted.withText(escaped[1 : len(escaped)-1]))
}

func listed[Name ~string](word wording, names []Name) (text string) {
	for i, name := range names {
		switch i {
		case 0:
			text = string(name)
		case len(names) - 1:
			text = word(sayListAnd.withText(text, string(name)))
		default:
			text = word(sayListComma.withText(text, string(name)))
		}
	}
	return text
}

// idOf returns the id of a constant counted from 1, or "" if it is none.
func idOf[ID ~string](constant int, ids ...ID) string {
	if constant < 1 || constant > len(ids) {
		return ""
	}
	return string(ids[constant-1])
}
