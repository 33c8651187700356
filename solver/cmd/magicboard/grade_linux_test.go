package main

// These tests build and run confined, as grade does with no further option.

import (
	"archive/zip"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"magicboard/solver/internal/program"
)

func needConfinement(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip("g++ is not installed")
	}
	builder, err := program.NewBuilder(t.Context(), true)
	if err != nil {
		t.Skip(err)
	}
	builder.Close()
}

// gradeRows returns the rows by name.
func gradeRows(t *testing.T, args ...string) map[string]markJSON {
	t.Helper()
	got := invoke("", append([]string{"grade", "--json"}, args...)...)
	var marks gradeJSON
	if err := json.Unmarshal([]byte(got.stdout), &marks); err != nil {
		t.Fatalf("%v: %#v", err, got)
	}
	rows := map[string]markJSON{}
	for _, row := range marks.Students {
		rows[row.Name] = row
	}
	return rows
}

func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		failOn(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	return folder
}

func TestGradeTheDownloads(t *testing.T) {
	needConfinement(t)
	t.Parallel()
	// What cases.tsv asks of a row in its own words, and what shows it.
	evidence := map[string]string{
		"an older standard":                              "standard",
		"the file that was taken":                        "main.cpp.txt was taken",
		"which of the two programs was marked":           "main.cpp was marked, and not main - 副本.cpp",
		"that it reads a file of its own, with the line": "line",
		"the cause other-moves":                          "other-moves",
		"that there is no program":                       "there is no program",
	}
	lines := strings.Split(strings.TrimSuffix(readText(t, "testdata/classes/cases.tsv"), "\n"), "\n")[1:]
	classes, rows := map[string]map[string]markJSON{}, 0
	for _, line := range lines {
		fields := strings.Split(line, "\t")
		download, name, id, verdict, says := fields[0], fields[1], fields[2], fields[3], fields[4]
		if classes[download] == nil {
			classes[download] = gradeRows(t, "--format", "hdu1430", "--time", "5m", filepath.Join("testdata", "classes", download))
			rows += len(classes[download])
		}
		if shown, ok := evidence[says]; ok {
			says = shown
		}
		row := classes[download][name]
		rightMark := (row.Mark == nil) == (verdict == "not-run") && (row.Mark != nil && *row.Mark == 100) == (verdict == "right")
		if row.ID != id || row.Verdict != verdict || !rightMark || !strings.Contains(row.Note+strings.Join(row.Causes, " "), says) {
			t.Errorf("%s: got %s, %s, %v, %q, %q", line, row.ID, row.Verdict, row.Mark, row.Note, row.Cause)
		}
	}
	if rows != len(lines) {
		t.Errorf("%d rows for %d students", rows, len(lines))
	}
}

// packed returns the solutions of a package by their names.
func packed(t *testing.T, format string) func(path string) string {
	path := filepath.Join(t.TempDir(), "a.zip")
	invoke("", "pack", "--format", format, "--to", "icpc", "--out", path)
	archive, err := zip.OpenReader(path)
	failOn(t, err)
	t.Cleanup(func() { archive.Close() })
	return func(path string) string {
		source, err := fs.ReadFile(archive, "submissions/"+path+".cpp")
		failOn(t, err)
		return string(source)
	}
}

func TestGradeGivesThePackagesVerdicts(t *testing.T) {
	needConfinement(t)
	t.Parallel()
	many, one := packed(t, "hdu1430"), packed(t, "usaco")
	for format, class := range map[string]map[string]string{
		"hdu1430": {
			"right.cpp": strings.Replace(many("accepted/reference"), "puts(word)", `printf("%s \n", word)`, 1),
			"hang.cpp":  many("time_limit_exceeded/search-each-case"),
		},
		// It is wrong on one goal in six, none of them near the solved board.
		"usaco": {"wrong.cpp": strings.Replace(one("accepted/reference"), "distance[at];", "distance[at] > 9 && at % 6 == 0 ? -1 : distance[at];", 1)},
	} {
		rows := gradeRows(t, "--format", format, "--seed", "1", "--time", "1ms", folderOf(t, class))
		for name, row := range rows {
			if row.Verdict != name || len(rows) != len(class) {
				t.Errorf("%s as %s: got %s, %s", name, format, row.Verdict, row.Cause)
			}
		}
	}
}

func TestASubmissionReachesNeitherClassmateNorTeacher(t *testing.T) {
	needConfinement(t)
	t.Parallel()
	const words = "the_answers_to_the_exam"
	private, right := writeFile(t, "exam.txt", words), readText(t, rightEntry)
	class := folderOf(t, map[string]string{"includes.c": `#include "` + private + `"`, "victim.cpp": right})
	victim := filepath.Join(class, "victim.cpp")
	failOn(t, os.WriteFile(filepath.Join(class, "meddles.sh"), []byte("#!/bin/sh\necho broken >>'"+victim+"'\ncat '"+private+"'\n"), 0o700))

	reports := t.TempDir()
	rows := gradeRows(t, "--format", "hdu1430", "--rounds", "1", "--jobs", "1", "--reports", reports, class)
	verdicts := []string{rows["includes"].Verdict, rows["meddles"].Verdict, rows["victim"].Verdict}
	if !slices.Equal(verdicts, []string{"build-failed", "crash", "right"}) || readText(t, victim) != right {
		t.Errorf("got %q", verdicts)
	}
	for name := range rows {
		if report := readText(t, filepath.Join(reports, name+".txt")); strings.Contains(report, words) {
			t.Errorf("the teacher's file is in\n%s", report)
		}
	}
}
