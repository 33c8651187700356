// Package text holds every sentence that a user reads. sentences.go names them,
// and each language has one file with all of its words.
package text

import (
	"strconv"
	"strings"

	"magicboard/solver/judge"
)

// A Sentence names a message, or none if it is zero. In its words, {0} stands for
// the first value, and {0|move|moves} for the first word if that value is 1, or
// else the second.
type Sentence uint16

// String returns the sentence in the language in use.
func (s Sentence) String() string { return current.sentences[s] }

// With fills in the values, which are never read as placeholders themselves.
func (s Sentence) With(values ...string) string { return fill(s.String(), values) }

// Of fills in values that are all numbers.
func (s Sentence) Of(numbers ...int) string { return fill(s.String(), spell(numbers)) }

// fill uses the judge's messages, which have the same placeholders.
func fill(words string, values []string) string {
	return judge.Message{Template: words, Values: values}.String()
}

func spell(numbers []int) []string {
	values := make([]string, len(numbers))
	for i, n := range numbers {
		values[i] = Number(n)
	}
	return values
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
		count++
		if count > most {
			return strings.ToValidUTF8(typed[:at], "\ufffd") + "…"
		}
	}
	return strings.ToValidUTF8(typed, "\ufffd")
}
