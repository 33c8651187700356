package grade

import (
	"bytes"
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"magicboard/solver/internal/lazy"
	"magicboard/solver/internal/report"
)

// Excel reads UTF-8 only after this.
const byteOrderMark = "\uFEFF"

// Scripts rely on the order of the columns: add new ones at the end.
var columns = []string{"name", "verdict", "cases right", "cases", "time (ms)", "memory (MB)", "cause", "link", "file", "id", "mark", "note", "seed"}

// firstColumns is how many the earliest files have.
const firstColumns = 9

// WriteCSV writes the rows for a spreadsheet, with the seed of their problem.
func WriteCSV(w io.Writer, rows []Row, seed uint64) error {
	records := [][]string{columns}
	for _, r := range rows {
		mark := "" // and not 0, which the student may not deserve
		if r.Marked {
			mark = strconv.Itoa(r.Mark)
		}
		// Cases take two columns, as "3/20" would become a date.
		records = append(records, []string{
			asText(r.Name), r.Verdict, strconv.Itoa(r.CasesRight), strconv.Itoa(r.Cases),
			measure(r.Usage.Time.Seconds() * 1000), measure(r.Usage.Memory.Megabytes()),
			asText(r.Cause), asText(r.Link), asText(r.File),
			asText(r.ID), mark, asText(r.Note()), asText(strconv.FormatUint(seed, 10)),
		})
	}
	_, err := io.WriteString(w, byteOrderMark)
	if err != nil {
		return err
	}
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	return writer.WriteAll(records)
}

// IsCSV reports whether a file that begins with these bytes is one that
// [WriteCSV] made, in any release. One that was given more columns is not.
func IsCSV(beginning []byte) bool {
	line, _, _ := bytes.Cut(beginning, []byte("\r\n"))
	isHeading := func(columns []string) bool { return string(line) == byteOrderMark+strings.Join(columns, ",") }
	return isHeading(columns) || isHeading(columns[:firstColumns])
}

func measure(x float64) string {
	if x == 0 {
		return ""
	}
	return strconv.FormatFloat(x, 'f', 1, 64)
}

var (
	formula = lazy.Pattern(`^[\s\p{Zs}]*[=+\-@＝＋－＠]`)

	// A spreadsheet takes these for a number, a date, a time or a truth, and shows something else.
	value = lazy.Pattern(`(?i)^\s*([\d.,:/%$ -]*\d[\d.,:/%$ -]*|\d+e[+-]?\d+|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d{1,4})\s*$`)

	// It shows these as they are.
	shortNumber = lazy.Pattern(`^(0|[1-9]\d{0,10})$`)

	// Where a spreadsheet splits at semicolons, a cell begins after each.
	formulaAfterSemicolon = lazy.Pattern(`;([\s"]*[=+\-@＝＋－＠])`)
)

// asText puts a ' before a cell that a spreadsheet would run or change, such as
// =1+1, or a student's number that begins with 0.
func asText(cell string) string {
	cell = report.Printable(cell)
	cell = formulaAfterSemicolon.Regexp().ReplaceAllString(cell, ";'$1")
	if formula.Matches(cell) || value.Matches(cell) && !shortNumber.Matches(cell) {
		return "'" + cell
	}
	return cell
}
