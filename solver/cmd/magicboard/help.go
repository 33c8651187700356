package main

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"magicboard/solver/judge"
)

const helpWidth = 80

func mainHelp() string {
	usage := ""
	for _, cmd := range commands {
		usage += fmt.Sprintf("  magicboard %-36s %s\n", cmd.name+" "+cmd.operands, cmd.summary)
	}
	var formats []option
	for _, format := range judge.Formats() {
		spec := format.Spec()
		formats = append(formats, option{string(format), spec.Judges}, option{"", spec.String()})
	}
	return `Answer, check and explain the magic board and relabel contest problems.

Usage:
` + usage + `  magicboard COMMAND --help                       show a command's options and examples
  magicboard FORMAT --help                        show a format's input, output and rule
  magicboard --version                            show the commit and the Go version

Formats:
` + columns(formats...) + `
Examples:
  echo 2 6 8 4 5 7 3 1 | magicboard solve --format usaco
  magicboard stress --format hdu1430 board.cpp

Exit codes: 0 fine, 1 wrong answer, 2 bad input or usage.
`
}

func formatHelp(format judge.Format) string {
	spec := format.Spec()
	rows := []option{
		{"Judges", spec.Judges},
		{"Input", spec.Layout.Describe()},
		{"Order", spec.String()},
		{"Output", spec.Answer.Describe()},
		{"Right", spec.Rule().String()},
	}
	if spec.Puzzle != "" {
		rows = append(rows, option{"Board", spec.Puzzle})
	}
	if spec.InputFile != "" {
		rows = append(rows, option{"Files", spec.InputFile + " and " + spec.OutputFile + ", or standard input and output"})
	}
	var answers strings.Builder
	_ = judge.NewReader(strings.NewReader(spec.Example), format).WriteAnswers(&answers) // a format reads its own example
	return fmt.Sprintf("The %s format:\n%s\nExample input:\n%s\nIts output:\n%s", format, columns(rows...), spec.Example, &answers)
}

// An option is a row of help.
type option struct{ name, text string }

const customBoard = "its grid, its solved board, then each move's letter and what it makes of the solved board"

var (
	puzzleOption = option{"--puzzle P", "set the format on another board of up to 9 tiles, such as 2x3 or 2x2-1234-R2143-T3142: " + customBoard}
	strictOption = option{"--strict", "white space must match byte for byte (default: what the judge is known to accept is right)"}
	jsonOption   = option{"--json", "print one JSON object in place of the text"}
	siteOption   = option{"--site URL", "the page's address, to make whole links (default: the fragment alone)"}
)

func formatOption() option { return option{"--format F", formatNames(anyFormat)} }

func detectedFormatOption() option {
	return option{"--format F", formatNames(anyFormat) + " (default: picked by the input's shape)"}
}

func maxLimitOption() option {
	return option{"--max-limit N", "the greatest limit in " + formatNames(hasLimit) +
		"; Sicily 1150 promises 10 (default and most: 30, or the board's greatest par if that is more)"}
}

func anyFormat(judge.Format) bool      { return true }
func hasLimit(f judge.Format) bool     { return f.MaxLimit() > 0 }
func holdsOneCase(f judge.Format) bool { return f.Spec().OneCase }

// formatNames lists the formats of a kind, as "a, b or c".
func formatNames(kind func(judge.Format) bool) string {
	var names []string
	for _, format := range judge.Formats() {
		if kind(format) {
			names = append(names, string(format))
		}
	}
	return either(names)
}

func either(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return strings.Join(names, "")
}

func options(rows ...option) string { return "Options:\n" + columns(rows...) }

func columns(rows ...option) string {
	widest := 0
	for _, row := range rows {
		widest = max(widest, len(row.name))
	}
	text := ""
	for _, row := range rows {
		for _, line := range wrap(row.text, helpWidth-widest-4) {
			text += fmt.Sprintf("  %-*s  %s\n", widest, row.name, line)
			row.name = ""
		}
	}
	return text
}

func wrap(text string, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
