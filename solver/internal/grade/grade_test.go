package grade

import (
	"bytes"
	"context"
	"encoding/csv"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"magicboard/solver/internal/class"
	"magicboard/solver/internal/problem"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// A pretender builds nothing. The last word of a source says how its program behaves.
type pretender struct {
	format    judge.Format
	behaviour string
}

func (p pretender) Build(_ context.Context, source runner.Source) (*runner.Program, error) {
	name := source.Names[0]
	text, err := fs.ReadFile(source.FS, name)
	words := strings.Fields(string(text))
	p.behaviour = words[len(words)-1]
	switch p.behaviour {
	case "refused":
		err = runner.Refused(name, "g++", "1: error: no")
	case "foreign":
		err = &runner.NoCompilerError{Name: name}
	}
	if err != nil {
		return nil, err
	}
	return &runner.Program{Runner: p, Language: runner.LanguageOf(name)}, nil
}

func (p pretender) Run(_ context.Context, input string, limits runner.Limits) (runner.Run, error) {
	var answers strings.Builder
	err := judge.NewReader(strings.NewReader(input), p.format).WriteAnswers(&answers)
	output, large := answers.String(), strings.Count(input, "\n") > 100
	switch p.behaviour {
	case "pads":
		output = strings.ReplaceAll(output, "\n", " \r\n")
	case "whispers":
		output = strings.ToLower(output)
	case "slow-and-wrong":
		output = strings.ReplaceAll(output, "BB", "B")
	case "deep":
		if large {
			err = runner.ErrRecursion
		}
	}
	hangs := p.behaviour == "hangs" || strings.HasPrefix(p.behaviour, "slow") && large || p.behaviour == "needs-2s" && limits.Time < 2*time.Second
	if hangs {
		return runner.Run{Ending: runner.Hung}, nil
	}
	return runner.Run{Output: []byte(output)}, err
}

func gradeAll(t *testing.T, format judge.Format, cases int, files map[string]string) map[string]Row {
	t.Helper()
	download := fstest.MapFS{}
	for name, behaviour := range files {
		download[name] = &fstest.MapFile{Data: []byte("#include <cstdio>\nvoid main() " + behaviour)}
	}
	students, err := class.Read(download)
	if err != nil {
		t.Fatal(err)
	}
	p, err := problem.New(format, judge.Options{Seed: 9876543210, Cases: cases})
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string]Row{}
	exam := Exam{Problem: p, Builder: pretender{format: format}}
	exam.Grade(t.Context(), students, 2, func(i int, row Row) {
		rows[students[i].Name] = row
		if !IsReport([]byte(row.Report)) || strings.Contains(row.Report, "9876543210") {
			t.Errorf("the report is\n%s", row.Report)
		}
	})
	return rows
}

func TestRows(t *testing.T) {
	const unmarked, some = -1, -2
	rows := gradeAll(t, judge.HDU1430, 100, map[string]string{
		"right.c": "right", "pads.c": "pads", "whispers.c": "whispers", "slow.c": "slow", "both.c": "slow-and-wrong", "refused.c": "refused",
		"in-c.c": "needs-2s", "in-java.java": "needs-2s", "in-python.py": "needs-2s",
		"foreign.py": "foreign", "deep.c": "deep", "typed.txt": "refused", "essay.pdf": "none",
		"drafts/a.c": "refused", "drafts/b.c": "slow", "drafts/c.c": "hangs", "unknown/a.c": "deep", "unknown/b.c": "slow",
	})
	for name, want := range map[string]struct {
		verdict string
		mark    int
		note    string
	}{
		"right": {"right", 100, ""}, "pads": {"right", 100, ""}, "whispers": {"wrong", some, ""},
		"slow": {"hang", some, ""}, "both": {"wrong", some, ""}, "refused": {"build-failed", 0, ""},
		"in-c": {"hang", 0, "cases not tried"}, "in-java": {"right", 100, ""}, "in-python": {"right", 100, ""},
		"foreign": {"not-run", unmarked, "not C or C++"}, "deep": {"not-run", unmarked, "a limit of this page"},
		"typed": {"not-run", unmarked, "does not build as it stands"}, "essay": {"not-run", unmarked, "no program, only essay.pdf"},
		"drafts": {"hang", some, "of 3 programs, b.c was marked, and not a.c, c.c"}, "unknown": {"not-run", unmarked, "a limit of this page"},
	} {
		row := rows[name]
		rightMark := row.Marked == (want.mark != unmarked) && (row.Mark == max(want.mark, 0) || want.mark == some && row.Mark < 100)
		if row.Verdict != want.verdict || !rightMark || !strings.Contains(row.Note(), want.note) {
			t.Errorf("%s: got %+v", name, row.Brief())
		}
	}
	// Of its tests, only the three largest are too long for it.
	if slow := rows["slow"]; slow.Mark < 80 || slow.CasesRight != slow.Cases-290 {
		t.Errorf("got %+v", slow.Brief())
	}
}

func TestTheCSVKeepsTextAsText(t *testing.T) {
	for text, want := range map[string]string{
		"张三": "张三", "101": "101", "2026001-张三": "2026001-张三", "May": "May", "a; b": "a; b",
		"=1+1": "'=1+1", " +1": "' +1", "-x": "'-x", "@x": "'@x", "＝1": "'＝1", "\t=1": `\t=1`, "a;=1": "a;'=1",
		"007": "'007", "202612345678901234": "'202612345678901234", "3-1": "'3-1", "1e5": "'1e5", "mar1": "'mar1", "TRUE": "'TRUE",
	} {
		var file bytes.Buffer
		err := WriteCSV(&file, []Row{{Name: text, ID: text, File: text, Notes: []judge.Message{runner.With(judge.Message{Template: "{0}"}, text)}}}, 7)
		if err != nil || !IsCSV(file.Bytes()) {
			t.Fatalf("%q, %v", file.String(), err)
		}
		records, err := csv.NewReader(&file).ReadAll()
		if err != nil || !slices.Equal(records[1], []string{want, "", "0", "0", "", "", "", "", want, want, "", want, "7"}) {
			t.Errorf("%q: got %q, %v", text, records, err)
		}
	}
}

func TestOnlyOurOwnCSVIsKnown(t *testing.T) {
	const first = "\uFEFFname,verdict,cases right,cases,time (ms),memory (MB),cause,link,file"
	for text, want := range map[string]bool{first + "\r\nann": true, first + ",bonus\r\n": false, "name,mark\r\n": false} {
		if IsCSV([]byte(text)) != want {
			t.Errorf("%q is not %v", text, want)
		}
	}
}

func TestReportNames(t *testing.T) {
	long := strings.Repeat("张", 100)
	seen := map[string]bool{}
	for _, student := range []string{"a:b", "a%3Ab", "a_b", "..", `..\a`, "a\nb", long + "1", long + "2"} {
		name := ReportName(student)
		if seen[name] || len(name) > 255 || strings.ContainsAny(name, "/\\:\n") {
			t.Errorf("%q: got %q", student, name)
		}
		seen[name] = true
	}
}
