// Package report lays out verdicts as English text, for a terminal or a student's
// report. Whatever a user or a program wrote is shown as text, and never acted on.
package report

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"magicboard/solver/internal/tally"
	"magicboard/solver/judge"
)

// A field shows no more than this of its text.
const (
	MaxLines = 30
	MaxWidth = 400 // characters
)

// Result shows a result that is not right, with the lines on its causes, if any.
func Result(r judge.Result, causes, site string) string {
	if r.Endless { // its sentence ends in advice
		return fmt.Sprintf("from output line %d, %s\n", r.OutputLine, r) + Field("yours", r.Output)
	}
	if r.Verdict == judge.LeftOver {
		return fmt.Sprintf("%s, from output line %d\n", r, r.OutputLine) + Field("yours", r.Output)
	}
	place := fmt.Sprintf("input line %d", r.Line)
	if r.OutputLine > 0 {
		place += fmt.Sprintf(", output line %d", r.OutputLine)
	}
	text := fmt.Sprintf("case %d (%s): %s\n", r.Number, place, r) + Field("input", r.Input)
	if r.Verdict == judge.WhiteSpace {
		// Quoting makes every space and line break visible.
		text += Field("yours", strconv.Quote(r.Output)) + Field("ours", strconv.Quote(r.Answer))
	} else {
		text += Field("yours", r.Output) + Field("ours", r.Answer)
	}
	text += causes
	if r.Replay != "" {
		text += Labelled("link", Printable(site+r.Replay))
	}
	return text
}

// Field shows lines of text, which may be a user's, beside a label.
func Field(label, text string) string { return ShortField(label, text, MaxLines) }

// ShortField is Field with at most so many lines.
func ShortField(label, text string, most int) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	switch text {
	case "":
		return Labelled(label, "(nothing)")
	case "\n":
		return Labelled(label, "(an empty line)")
	}
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if more := len(lines) - most; more > 0 {
		lines = append(lines[:most], "(and "+tally.Of(more, "more line")+")")
	}
	for i, line := range lines {
		if characters := utf8.RuneCountInString(line); characters > MaxWidth {
			line = fmt.Sprintf("%.*s… (%d characters)", MaxWidth, line, characters)
		}
		lines[i] = Printable(strings.ReplaceAll(line, "\t", "    ")) // as in a Java trace
	}
	return Labelled(label, lines...)
}

// Labelled sets lines beside a label. They must be printable already.
func Labelled(label string, lines ...string) string {
	text := ""
	label += ":"
	for _, line := range lines {
		text += strings.TrimRight(fmt.Sprintf("  %-7s %s", label, line), " ") + "\n"
		label = ""
	}
	return text
}

// Printable escapes whatever a terminal might act on.
func Printable(text string) string {
	var safe strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if strconv.IsPrint(r) && (r != utf8.RuneError || size > 1) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		}
		text = text[size:]
	}
	return safe.String()
}
