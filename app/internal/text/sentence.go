// Package text holds every sentence that a user reads, each in English,
// Simplified Chinese and Traditional Chinese side by side.
package text

import (
	"strconv"
	"strings"
)

// A Sentence is one message in every language. {0} stands for its first value,
// and {0|move|moves} for the first word if that value is 1, or else the second.
type Sentence struct{ english, simplified, traditional string }

// String returns the sentence in the language in use.
func (s Sentence) String() string {
	switch current {
	case Simplified:
		return s.simplified
	case Traditional:
		return s.traditional
	}
	return s.english
}

// With fills in the values, which are never read as placeholders themselves.
func (s Sentence) With(values ...string) string {
	var filled strings.Builder
	for rest := s.String(); ; {
		before, after, found := strings.Cut(rest, "{")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		var placeholder string
		placeholder, rest, _ = strings.Cut(after, "}")
		filled.WriteString(fill(placeholder, values))
	}
}

func fill(placeholder string, values []string) string {
	number, forms, inflected := strings.Cut(placeholder, "|")
	i, err := strconv.Atoi(number)
	if err != nil || i >= len(values) {
		return "{" + placeholder + "}"
	}
	if !inflected {
		return values[i]
	}
	one, many, _ := strings.Cut(forms, "|")
	if values[i] == "1" {
		return one
	}
	return many
}

// Of fills in values that are all numbers.
func (s Sentence) Of(numbers ...int) string {
	values := make([]string, len(numbers))
	for i, n := range numbers {
		values[i] = Number(n)
	}
	return s.With(values...)
}

// Number spells n in groups of three digits.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Excerpt shortens a user's text so that it fits in a message.
func Excerpt(typed string) string {
	const most = 24
	count := 0
	for at := range typed {
		if count++; count > most {
			return strings.ToValidUTF8(typed[:at], "\ufffd") + "…"
		}
	}
	return strings.ToValidUTF8(typed, "\ufffd")
}
