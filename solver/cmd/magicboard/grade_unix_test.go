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

// classOf writes a script for each student. A word alone is a bug for actAsEntry.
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
	got := invoke("", "grade", folder, "--format", "toy", "--rounds", "1", "--cases", "4", "--timeout", "1m", "--csv", marks, "--reports", reports, "--site", "https://example.org/")
	want := [][]string{
		{"name", "verdict", "cases right", "cases"},
		{"'=1+1", "crash", "0", "4"},
		{"'@all", "flood", "0", "4"},
		{"bo", "white-space", "0", "4"},
		{"cy", "wrong", "3", "4"},
		{"empty", "not-run", "0", "4"},
		{"张三", "right", "4", "4"},
	}
	if records := readCSV(t, marks); !slices.EqualFunc(records, want, func(a, b []string) bool { return slices.Equal(a[:4], b) }) {
		t.Errorf("got %q", records)
	}
	if got.code != exitWrong || !strings.Contains(got.stdout, "\nempty  not-run ") || !strings.Contains(got.stdout, "\n张三   right ") ||
		!strings.HasSuffix(got.stdout, "\n1 of 6 submissions right\n") || !strings.Contains(got.stderr, "graded 6 of 6") {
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
	got := invoke("", "grade", "--format", "usaco", "--timeout", "20ms", "--json", "--reports", reports, classOf(t, "usaco", map[string]string{"al": "sleep 60"}))
	var class gradeJSON
	failOn(t, json.Unmarshal([]byte(got.stdout), &class))
	report, err := os.ReadFile(filepath.Join(reports, "al.txt"))
	if err != nil || class.Right || class.Students[0].Verdict != "hang" || !strings.Contains(string(report), "\n7 cases not tried") {
		t.Errorf("got %s, %s, %v", got.stdout, report, err)
	}
}

func TestGradeKeepsItsRowsWhenInterrupted(t *testing.T) {
	folder := classOf(t, "toy@2x3", map[string]string{"al": "none", "bo": "kill -TERM $PPID; sleep 60", "cy": "none"})
	marks := filepath.Join(t.TempDir(), "marks.csv")
	got := invoke("", "grade", "--format", "toy", "--puzzle", "2x3", "--jobs", "1", "--timeout", "1m", "--csv", marks, folder)
	if records := readCSV(t, marks); got.code != exitInterrupted || len(records) != 2 || !strings.HasSuffix(got.stdout, "1 of 1 submission right; 2 more not graded\n") {
		t.Errorf("got %#v and %q", got, records)
	}
}
