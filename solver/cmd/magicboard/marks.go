package main

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"magicboard/solver/internal/grade"
	"magicboard/solver/internal/problem"
	"magicboard/solver/internal/report"
	"magicboard/solver/internal/stress"
	"magicboard/solver/internal/tally"
	"magicboard/solver/judge"
)

type gradeJSON struct {
	Right    bool         `json:"right"`
	Format   judge.Format `json:"format"`
	Seed     uint64       `json:"seed,string"` // JavaScript would round a number
	Students []markJSON   `json:"students"`
	Ungraded int          `json:"ungraded"`

	passed int
}

// A markJSON is a row, and all that is kept of a student until the end.
type markJSON struct {
	Name    string `json:"name"`
	ID      string `json:"id,omitempty"`
	File    string `json:"file"`
	Program string `json:"program,omitempty"`
	Verdict string `json:"verdict"`
	Mark    *int   `json:"mark"`
	verdictJSON
	Cause      string `json:"cause"`
	Note       string `json:"note"`
	CasesRight int    `json:"cases_right"`
	Cases      int    `json:"cases"`
	usageJSON
	Failure *failureJSON `json:"failure,omitempty"`
	Growth  growthJSON   `json:"growth,omitzero"`

	row grade.Row
}

func newGradeJSON(p *problem.Problem, rows []markJSON, students int) gradeJSON {
	marks := gradeJSON{Format: p.Format, Seed: p.Seed, Students: append([]markJSON{}, rows...), Ungraded: students - len(rows)}
	for _, row := range rows {
		if row.Right {
			marks.passed++
		}
	}
	marks.Right = marks.passed == students
	return marks
}

func newMarkJSON(r grade.Row, site string) markJSON {
	j := markJSON{
		Name: r.Name, ID: r.ID, File: r.File, Program: r.Program, Verdict: r.Verdict, verdictJSON: newVerdictJSON(r.Err == nil, nil, r.Err),
		Cause: r.Cause, Note: r.Note(), CasesRight: r.CasesRight, Cases: r.Cases, usageJSON: newUsageJSON(r.Usage), row: r.Brief(),
	}
	if r.Marked {
		j.Mark = new(r.Mark)
	}
	if r.Failure != nil {
		j.verdictJSON = newVerdictJSON(false, r.Failure.Findings, nil)
		j.Failure = newFailureJSON(r.Failure, site)
		j.Growth = newGrowthJSON(r.Failure.Growth)
	}
	return j
}

func (marks gradeJSON) rows() []grade.Row {
	var rows []grade.Row
	for _, student := range marks.Students {
		rows = append(rows, student.row)
	}
	return rows
}

func (marks gradeJSON) table() string {
	cells := [][]string{{"name", "verdict", "cases right", "time", "memory", "mark", "cause and notes"}}
	unmarked := 0
	for _, r := range marks.rows() {
		time, memory, mark := "-", "-", "-"
		if r.Usage.Time > 0 {
			time, memory = stress.RoughTime(r.Usage.Time), stress.RoughMemory(r.Usage.Memory)
		}
		if r.Marked {
			mark = strconv.Itoa(r.Mark)
		} else {
			unmarked++
		}
		why := r.Note()
		if !strings.Contains(why, r.Cause) {
			why = strings.TrimSuffix(r.Cause+"; "+why, "; ")
		}
		cases := fmt.Sprintf("%d of %d", r.CasesRight, r.Cases)
		cells = append(cells, []string{report.Printable(r.Name), r.Verdict, cases, time, memory, mark, why})
	}

	text := aligned(cells) + "\n"
	if unmarked > 0 {
		text += tally.Of(unmarked, "submission") + " could not be marked, for you to look at\n"
	}
	text += fmt.Sprintf("%d of %s right", marks.passed, tally.Of(len(marks.Students), "submission"))
	if marks.Ungraded > 0 {
		text += fmt.Sprintf("; %d more not graded", marks.Ungraded)
	}
	return text + "\n"
}

// aligned sets rows of cells in columns.
func aligned(cells [][]string) string {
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
	return table.String()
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
