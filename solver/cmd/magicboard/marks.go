package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"magicboard/solver/internal/grade"
	"magicboard/solver/internal/program"
	"magicboard/solver/internal/stress"
	"magicboard/solver/internal/tally"
	"magicboard/solver/judge"
)

type gradeJSON struct {
	Right    bool         `json:"right"`
	Format   judge.Format `json:"format"`
	Students []markJSON   `json:"students"`
	Ungraded int          `json:"ungraded"`
	Skipped  []string     `json:"skipped,omitempty"`

	passed int
}

// A markJSON is a row, and all that is kept of a student until the end.
type markJSON struct {
	Name    string `json:"name"`
	File    string `json:"file"`
	Verdict string `json:"verdict"`
	verdictJSON
	Cause      string `json:"cause"`
	CasesRight int    `json:"cases_right"`
	Cases      int    `json:"cases"`
	usageJSON
	Failure *failureJSON `json:"failure,omitempty"`
	Growth  growthJSON   `json:"growth,omitzero"`

	index int
	usage program.Usage
}

func newGradeJSON(format judge.Format, rows []markJSON, students int, skipped []string) gradeJSON {
	class := gradeJSON{Format: format, Students: append([]markJSON{}, rows...), Ungraded: students - len(rows), Skipped: skipped}
	for _, row := range rows {
		if row.Right {
			class.passed++
		}
	}
	class.Right = class.passed == students
	return class
}

func newMarkJSON(index int, m grade.Mark, site string) markJSON {
	row := markJSON{
		Name: m.Name, File: filepath.Base(m.Path), Verdict: stress.Verdict(m.Failure, m.Err), verdictJSON: newVerdictJSON(m.Err == nil, nil, m.Err),
		CasesRight: m.Right, Cases: m.Cases, usageJSON: newUsageJSON(m.Usage), index: index, usage: m.Usage,
	}
	row.Cause = row.Error
	if refusal, ok := errors.AsType[*program.BuildError](m.Err); ok {
		row.Cause = refusal.Summary()
	}
	if f := m.Failure; f != nil {
		row.verdictJSON, row.Failure, row.Growth = newVerdictJSON(false, f.Findings, nil), newFailureJSON(f, site), newGrowthJSON(f.Growth)
		if row.Cause = summarizeFailure(f); f.Passes1150 > 0 {
			row.Cause += "; it would pass Sicily 1150"
		}
	}
	row.Cause = printable(fmt.Sprintf("%.*s", maxShownWidth, row.Cause))
	return row
}

func marksTable(class gradeJSON) string {
	cells := [][]string{{"name", "verdict", "cases right", "time", "memory", "cause"}}
	for _, row := range class.Students {
		time, memory := "-", "-"
		if row.usage.Time > 0 {
			time, memory = roughTime(row.usage.Time), roughMemory(row.usage.Memory)
		}
		cells = append(cells, []string{printable(row.Name), row.Verdict, fmt.Sprintf("%d of %d", row.CasesRight, row.Cases), time, memory, row.Cause})
	}
	widths := make([]int, len(cells[0]))
	for _, row := range cells {
		for i, cell := range row {
			widths[i] = max(widths[i], columnsTaken(cell))
		}
	}
	var table strings.Builder
	for _, row := range cells {
		line := ""
		for i, cell := range row {
			line += cell + strings.Repeat(" ", widths[i]-columnsTaken(cell)+2)
		}
		fmt.Fprintln(&table, strings.TrimRight(line, " "))
	}
	fmt.Fprintf(&table, "\n%d of %s right", class.passed, tally.Of(len(class.Students), "submission"))
	if class.Ungraded > 0 {
		fmt.Fprintf(&table, "; %d more not graded", class.Ungraded)
	}
	return table.String() + "\n"
}

// columnsTaken counts a Chinese character as two, which text/tabwriter does not.
func columnsTaken(text string) (columns int) {
	for _, r := range text {
		columns++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns++
		}
	}
	return columns
}

// marksCSV is for Excel, which needs the byte order mark to read UTF-8, and
// would take "3/20" for a date.
func marksCSV(rows []markJSON) []byte {
	records := [][]string{{"name", "verdict", "cases right", "cases", "time (ms)", "memory (MB)", "cause", "link", "file"}}
	for _, row := range rows {
		link := ""
		if row.Failure != nil {
			link = row.Failure.Result.Link
		}
		records = append(records, []string{
			asText(row.Name), row.Verdict, strconv.Itoa(row.CasesRight), strconv.Itoa(row.Cases),
			measure(row.Time), measure(row.Memory), asText(row.Cause), asText(link), asText(row.File),
		})
	}
	text := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(text)
	writer.UseCRLF = true
	_ = writer.WriteAll(records) // a buffer cannot fail
	return text.Bytes()
}

func measure(x float64) string {
	if x == 0 {
		return ""
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	cell = printable(cell)
	if strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}
