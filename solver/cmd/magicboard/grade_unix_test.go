//go:build unix

package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// classOf writes a script for each student. A word alone is a bug for
// actAsEntry, which a confined script could not reach.
func classOf(t *testing.T, format string, scripts map[string]string) string {
	self, err := os.Executable()
	failOn(t, err)
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	folder := t.TempDir()
	for name, script := range scripts {
		if !strings.Contains(script, " ") {
			script = fmt.Sprintf("exec '%s' %s %s %s", self, entryMarker, script, format)
		}
		path := filepath.Join(folder, name)
		failOn(t, os.MkdirAll(filepath.Dir(path), 0o700))
		failOn(t, os.WriteFile(path, []byte("#!/bin/sh\n"+script), 0o700))
	}
	return folder
}

func readCSV(t *testing.T, path string) [][]string {
	text, err := os.ReadFile(path)
	failOn(t, err)
	rest, marked := strings.CutPrefix(string(text), "\uFEFF")
	if !marked || !strings.HasSuffix(rest, "\r\n") {
		t.Errorf("Excel would misread %q", text)
	}
	records, err := csv.NewReader(strings.NewReader(rest)).ReadAll()
	failOn(t, err)
	return records
}

func TestGrade(t *testing.T) {
	folder := classOf(t, "toy", map[string]string{
		"=1+1": "crashes", "@all": "floods", "bo/run": "pads", "cy": "far", "empty/.keep": "none", "张三": "none",
	})
	marks, reports := filepath.Join(folder, "marks.csv"), filepath.Join(folder, "feedback")
	got := invoke("", "grade", "--no-sandbox", folder, "--format", "toy", "--rounds", "1", "--cases", "4", "--timeout", "1m", "--csv", marks, "--reports", reports, "--site", "https://example.org/")
	want := [][]string{
		{"name", "verdict", "cases right", "cases"},
		{"'=1+1", "crash", "0", "4"},
		{"'@all", "flood", "0", "4"},
		{"bo", "right", "4", "4"},
		{"cy", "wrong", "3", "4"},
		{"empty", "not-run", "0", "4"},
		{"张三", "right", "4", "4"},
	}
	if records := readCSV(t, marks); !slices.EqualFunc(records, want, func(a, b []string) bool { return slices.Equal(a[:4], b) }) {
		t.Errorf("got %q", records)
	}
	if got.code != exitWrong || !strings.Contains(got.stdout, "\nempty  not-run ") || !strings.Contains(got.stdout, "\n张三   right ") ||
		!strings.HasSuffix(got.stdout, "\n2 of 6 submissions right\n") || !strings.Contains(got.stderr, "graded 6 of 6") {
		t.Errorf("got %d, %q and\n%s", got.code, got.stderr, got.stdout)
	}
	report, err := os.ReadFile(filepath.Join(reports, "cy.txt"))
	failOn(t, err)
	for _, want := range []string{"cy: wrong\n3 of 4 cases right", "smallest failing input found:\n1\n", "the par is 5, not 1", "link:   https://example.org/#/board?"} {
		if !strings.Contains(string(report), want) {
			t.Errorf("no %q in\n%s", want, report)
		}
	}
}

func TestGradeGivesUpOnAProgramThatAlwaysHangs(t *testing.T) {
	reports := t.TempDir()
	got := invoke("", "grade", "--no-sandbox", "--format", "usaco", "--timeout", "20ms", "--seed", "1", "--json", "--reports", reports, classOf(t, "usaco", map[string]string{"al": "sleep 60"}))
	var class gradeJSON
	failOn(t, json.Unmarshal([]byte(got.stdout), &class))
	report, err := os.ReadFile(filepath.Join(reports, "al.txt"))
	if err != nil || class.Right || class.Students[0].Verdict != "hang" || !strings.Contains(string(report), " 90 cases not tried") {
		t.Errorf("got %s, %s, %v", got.stdout, report, err)
	}
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	failOn(t, err)
	return string(text)
}

// quickly marks a class on a small board, with the CSV and the reports in the current folder.
func quickly(class string, options ...string) session {
	args := strings.Fields("grade --no-sandbox --format toy --puzzle 2x3 --rounds 1 --jobs 1 --timeout 1m --csv marks.csv --reports feedback")
	return invoke("", slices.Concat(args, options, []string{class})...)
}

func TestAnInterruptedGradeLeavesCompleteMarksAlone(t *testing.T) {
	whole := classOf(t, "toy@2x3", map[string]string{"al": "far", "bo": "none", "cy": "none"})
	interrupts := classOf(t, "toy@2x3", map[string]string{"al": "none", "bo": fmt.Sprintf("kill -TERM %d; sleep 60", os.Getpid()), "cy": "none"})
	t.Chdir(t.TempDir())
	quickly(whole)
	earlier := func() string {
		return readText(t, "marks.csv") + readText(t, "feedback/al.txt") + readText(t, "feedback/SEED")
	}
	before := earlier()

	for _, partial := range []string{"partial", "partial-2"} {
		got := quickly(interrupts)
		if got.code != exitInterrupted || !strings.HasSuffix(got.stdout, "1 of 1 submission right; 2 more not graded\n") ||
			!strings.Contains(got.stderr, "marks."+partial+".csv") || earlier() != before {
			t.Errorf("got %#v, leaving %s", got, earlier())
		}
		if len(readCSV(t, "marks."+partial+".csv")) != 2 || !strings.HasPrefix(readText(t, "feedback/"+partial+"/al.txt"), "al: right") {
			t.Errorf("the rows so far are not in %s", partial)
		}
	}
}

func TestGradeRefusesAFileThatIsNotItsOwn(t *testing.T) {
	class := classOf(t, "toy@2x3", map[string]string{"al": "none"})
	for _, path := range []string{"marks.csv", "feedback/al.txt", "feedback/SEED"} {
		t.Chdir(t.TempDir())
		failOn(t, os.Mkdir("feedback", 0o700))
		failOn(t, os.WriteFile(path, []byte("name,essay\r\nal,90\r\n"), 0o600))
		got := quickly(class)
		if got.code != exitBadInput || !strings.Contains(got.stderr, path+" is not") || got.stdout != "" || readText(t, path) != "name,essay\r\nal,90\r\n" {
			t.Errorf("%s: got %#v", path, got)
		}
	}
}

func TestGradeKeepsItsFilesAmongTheClassApart(t *testing.T) {
	t.Chdir(classOf(t, "toy@2x3", map[string]string{"al": "none", "bo/run": "none"}))
	for range 2 {
		if got := quickly("."); got.code != exitFine || !strings.HasSuffix(got.stdout, "2 of 2 submissions right\n") {
			t.Errorf("got %#v", got)
		}
	}
	for _, output := range []string{"--reports=.", "--reports=bo", "--reports=al", "--csv=al", "--csv=bo/run", "--csv=bo"} {
		if got := quickly(".", output); got.code != exitBadInput || got.stdout != "" {
			t.Errorf("%s: got %#v", output, got)
		}
	}
}

func TestGradeDrawsASeedAndRecordsIt(t *testing.T) {
	class := classOf(t, "toy@2x3", map[string]string{"al": "far"})
	t.Chdir(t.TempDir())
	run := func(options ...string) (seed, casesRight string) {
		got := quickly(class, append(options, "--cases", "2000", "--time", "1ms")...)
		row := readCSV(t, "marks.csv")[1]
		seed = strings.TrimPrefix(row[12], "'")
		if !strings.Contains(got.stderr, "seed "+seed+" ") || !strings.HasSuffix(readText(t, "feedback/SEED"), " --seed "+seed+"\n") {
			t.Errorf("the CSV has seed %s; got %#v", seed, got)
		}
		return seed, row[2]
	}
	first, right := run()
	if second, _ := run(); second == first {
		t.Errorf("seed %s was drawn twice", first)
	}
	if again, rightAgain := run("--seed", first); again != first || rightAgain != right {
		t.Errorf("seed %s gave %s right, and then %s", first, right, rightAgain)
	}
}

func TestAFolderWithGBKNamesAndLinks(t *testing.T) {
	class := classOf(t, "toy@2x3", map[string]string{"al": "none"})
	if err := os.WriteFile(filepath.Join(class, "\xd5\xc5\xc8\xfd.sh"), []byte(readText(t, filepath.Join(class, "al"))), 0o600); err != nil {
		t.Skip("this disk takes only UTF-8:", err)
	}
	failOn(t, os.Symlink("al", filepath.Join(class, "copycat.sh")))
	t.Chdir(t.TempDir())
	got := quickly(class)
	if !strings.Contains(got.stdout, "\n张三     right") || !strings.Contains(got.stdout, "copycat.sh is a link") {
		t.Errorf("got %#v", got)
	}
}
