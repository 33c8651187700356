package report

import (
	"fmt"
	"slices"
	"strings"

	"magicboard/solver/judge"
)

// Causes shows each finding as a cause or as a guess.
func Causes(findings []judge.Finding, site string) string {
	text := ""
	for _, finding := range findings {
		label := "cause"
		if finding.Guess {
			label = "guess"
		}
		text += Field(label, finding.String()) + CauseDetails(finding, site)
	}
	return text
}

// CauseDetails draws the moves that a finding speaks of, and links to the editorial.
func CauseDetails(finding judge.Finding, site string) string {
	text := ""
	for _, move := range finding.Moves {
		text += drawMove(move)
	}
	return text + FurtherReading(finding.Cause.String(), site)
}

// drawMove shows what the program's move and the judge's make of the solved board.
func drawMove(move judge.OtherMove) string {
	row := func(before, yours, judges string) string {
		return fmt.Sprintf("%-*s%-*s%s", max(2*move.Cols, 7)+3, before, max(2*move.Cols, 7)+3, yours, judges)
	}
	lines := []string{row("before", "yours", "the judge's")}
	for at := 0; at < len(move.Solved); at += move.Cols {
		tiles := func(board string) string { return strings.Join(strings.Split(board[at:at+move.Cols], ""), " ") }
		lines = append(lines, row(tiles(move.Solved), tiles(move.Yours), tiles(move.Judges)))
	}
	return Labelled("move "+move.Name, lines...)
}

// FurtherReading links to a section of the editorial, if the page's address is known.
func FurtherReading(section, site string) string {
	if site == "" {
		return ""
	}
	return Field("read", site+"#/learn?lesson=programmers&section="+section)
}

// SoleCause names the one mistake, if there is one, behind several wrong answers.
// Extra text, such as a debug line, is a second mistake that is no finding.
func SoleCause(findings []judge.Finding, wrong int, extra bool, answers string) string {
	if len(findings) != 1 || findings[0].Guess || wrong < 2 || findings[0].Cases < wrong || extra {
		return ""
	}
	return fmt.Sprintf("one mistake reproduces all %d %s: %s\n", wrong, answers, findings[0])
}

// CauseIDs is never nil, so that JSON has a list.
func CauseIDs(findings []judge.Finding) []string {
	ids := []string{}
	for _, finding := range findings {
		if id := finding.Cause.String(); !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}
