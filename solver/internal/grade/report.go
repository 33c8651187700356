package grade

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"

	"magicboard/solver/internal/lazy"
	"magicboard/solver/internal/report"
	"magicboard/solver/internal/runner"
	"magicboard/solver/internal/stress"
	"magicboard/solver/internal/tally"
)

// report leaves out the seed, with which a student could make the tests.
func (e Exam) report(r Row) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n", report.Printable(r.Name), r.Verdict)
	fmt.Fprintf(&text, "%d of %s right in the %s format\n", r.CasesRight, tally.Of(r.Cases, "case"), e.Problem.Format)
	if r.Marked {
		fmt.Fprintf(&text, "mark %d of 100, for %s\n", r.Mark, report.Printable(r.Program))
		fmt.Fprintf(&text, "%d of %s passed; every case of a test must be right\n", r.TestsPassed, tally.Of(r.Tests, "test"))
	}
	if r.Err == nil {
		fmt.Fprintf(&text, "slowest run %s, peak memory %s\n", stress.RoughTime(r.Usage.Time), stress.RoughMemory(r.Usage.Memory))
	}
	if len(r.Notes) > 0 {
		text.WriteString("\n")
	}
	for _, note := range r.Notes {
		fmt.Fprintf(&text, "note: %s\n", report.Printable(note.String()))
	}
	if refusal, ok := errors.AsType[*runner.BuildError](r.Err); ok {
		fmt.Fprintf(&text, "\n%s\n%s", report.Printable(refusal.Error()), stress.ExplainRefusal(refusal))
	}
	if r.Failure != nil {
		text.WriteString("\n" + r.Failure.Explain(e.Site))
	}
	return text.String()
}

var reportHeading = lazy.Pattern(`\A.+: [a-z-]+\n\d+ of \d+ cases? right in the \S+ format\n`)

// IsReport reports whether a file that begins with these bytes is a student's
// report, from any release.
func IsReport(beginning []byte) bool { return reportHeading.Regexp().Match(beginning) }

// maxNameBytes leaves room for an ending within the 255 that most disks allow.
const maxNameBytes = 200

// ReportName returns a name for the student's report that any disk accepts.
// Students of different names get different ones.
func ReportName(student string) string {
	var name strings.Builder
	for _, r := range student {
		switch {
		case name.Len() >= maxNameBytes:
			return fmt.Sprintf("%s-%08x.txt", name.String(), crc32.ChecksumIEEE([]byte(student)))
		case r < ' ' || strings.ContainsRune(`/\:*?"<>|%`, r):
			fmt.Fprintf(&name, "%%%02X", r)
		default:
			name.WriteRune(r)
		}
	}
	return name.String() + ".txt"
}

// ReportName returns the name of the file for the row's Report.
func (r Row) ReportName() string { return ReportName(r.Name) }
