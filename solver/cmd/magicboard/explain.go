package main

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"magicboard/solver/internal/tally"
	"magicboard/solver/judge"
)

const (
	maxShownLines = 30
	maxFloodLines = 5
	maxShownWidth = 400 // characters
)

// explain shows a result that is not right, with the lines on its causes, if any.
func explain(r judge.Result, causes, site string) string {
	if r.Endless { // its sentence ends in advice
		return fmt.Sprintf("from output line %d, %s\n", r.OutputLine, r) + field("yours", r.Output)
	}
	if r.Verdict == judge.LeftOver {
		return fmt.Sprintf("%s, from output line %d\n", r, r.OutputLine) + field("yours", r.Output)
	}
	place := fmt.Sprintf("input line %d", r.Line)
	if r.OutputLine > 0 {
		place += fmt.Sprintf(", output line %d", r.OutputLine)
	}
	text := fmt.Sprintf("case %d (%s): %s\n", r.Number, place, r) + field("input", r.Input)
	if r.Verdict == judge.WhiteSpace {
		// Quoting makes every space and line break visible.
		text += field("yours", strconv.Quote(r.Output)) + field("ours", strconv.Quote(r.Answer))
	} else {
		text += field("yours", r.Output) + field("ours", r.Answer)
	}
	text += causes
	if r.Replay != "" {
		text += labelled("link", printable(site+r.Replay))
	}
	return text
}

// field shows lines of text, which may be a user's, beside a label.
func field(label, text string) string { return shortField(label, text, maxShownLines) }

func shortField(label, text string, most int) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	switch text {
	case "":
		return labelled(label, "(nothing)")
	case "\n":
		return labelled(label, "(an empty line)")
	}
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if more := len(lines) - most; more > 0 {
		lines = append(lines[:most], "(and "+tally.Of(more, "more line")+")")
	}
	for i, line := range lines {
		if characters := utf8.RuneCountInString(line); characters > maxShownWidth {
			line = fmt.Sprintf("%.*s… (%d characters)", maxShownWidth, line, characters)
		}
		lines[i] = printable(line)
	}
	return labelled(label, lines...)
}

func labelled(label string, lines ...string) string {
	text := ""
	for label += ":"; len(lines) > 0; label, lines = "", lines[1:] {
		text += strings.TrimRight(fmt.Sprintf("  %-7s %s", label, lines[0]), " ") + "\n"
	}
	return text
}

// printable escapes whatever a terminal might act on.
func printable(text string) string {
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
