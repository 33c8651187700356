package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// stressSource skips the test if the source's compiler is not installed.
func stressSource(t *testing.T, path, format string, options ...string) (stressJSON, string) {
	t.Helper()
	got := invoke("", append([]string{"stress", "--json", "--time", "5m", "--format", format, path}, options...)...)
	var found stressJSON
	failOn(t, json.Unmarshal([]byte(got.stdout), &found))
	if strings.Contains(found.Error, "is not installed") {
		t.Skip(found.Error)
	}
	return found, got.stdout
}

// What each program of cases.tsv must be told, which that file says in prose.
var programsAreTold = map[string]struct {
	options string
	causes  []string
	words   []string
}{
	"big-local-array.c":        {options: "--rounds 3"},
	"uses-gets.cpp":            {options: "--rounds 3", words: []string{"only under an older standard, C++11"}},
	"void-main.c":              {options: "--rounds 3", words: []string{"count its exit status as a crash"}},
	"no-return.cpp":            {words: []string{"no-return.cpp, line 18: the compiler warned", "-Wreturn-type"}},
	"python2.py":               {words: []string{"it looks like Python 2", "-- python2 python2.py"}},
	"java-package/Main.java":   {options: "--rounds 2"},
	"right-but-busy.cpp":       {options: "--rounds 1 --cases 10"},
	"slow-hides-wrong.c":       {"--timeout 500ms", []string{"start-is-goal"}, []string{`"also_slow": true`}},
	"hash-collision.cpp":       {words: []string{`"input": "`}},
	"visited-not-cleared.cpp":  {causes: []string{"state-kept"}},
	"renamed-not-inverted.cpp": {causes: []string{"not-inverted"}},
}

func TestProgramsAsStudentsWriteThem(t *testing.T) {
	const folder = "testdata/programs"
	table, err := os.ReadFile(filepath.Join(folder, "cases.tsv"))
	failOn(t, err)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		file, format, verdict := cells[0], cells[1], cells[2]
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			want, listed := programsAreTold[file]
			found, text := stressSource(t, filepath.Join(folder, file), format, strings.Fields(want.options)...)
			if !listed || found.Verdict != verdict || !slices.Equal(found.Causes, want.causes) {
				t.Errorf("got %s", text)
			}
			for _, words := range want.words {
				if !strings.Contains(text, words) {
					t.Errorf("%q is not in %s", words, text)
				}
			}
			if want.words == nil && len(found.Notes) > 0 {
				t.Errorf("got the notes %q", found.Notes)
			}
		})
	}
}

// edited returns the path of a copy of a right program, with one text replaced.
func edited(t *testing.T, file, old, replacement string) string {
	text, err := os.ReadFile(filepath.Join("testdata/programs", file))
	failOn(t, err)
	if !strings.Contains(string(text), old) {
		t.Fatalf("%s has no %q", file, old)
	}
	return writeFile(t, "mine"+filepath.Ext(file), strings.Replace(string(text), old, replacement, 1))
}

func TestStressNamesAnOverrunAndItsLine(t *testing.T) {
	t.Parallel()
	found, text := stressSource(t, edited(t, "big-local-array.c", "q[40320][9]", "q[4032][9]"), "bzoj1331")
	if !slices.Equal(found.Causes, []string{"out-of-bounds"}) || found.Failure.Clues[0].Line != 15 {
		t.Errorf("got %s", text)
	}
}

func TestStressNamesAFileOfTheProgramsOwn(t *testing.T) {
	t.Parallel()
	source := edited(t, "big-local-array.c", "int main() {", `int main() { if (!freopen("D:\\in.txt", "r", stdin)) return 0;`)
	found, text := stressSource(t, source, "bzoj1331")
	if found.Verdict != "wrong" || len(found.Causes) > 0 || !strings.Contains(text, "mine.c, line 19: it reads a file of its own") {
		t.Errorf("got %s", text)
	}
}

func TestStressSaysWhichJudgesCountUnusedMemory(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the address space is measured only on Linux")
	}
	t.Parallel()
	source := edited(t, "big-local-array.c", "static int d[40320]", "int d[87654322]")
	for options, want := range map[string]string{"": "right", "--strict": "memory", "--strict --memory 1GB": "right"} {
		found, text := stressSource(t, source, "bzoj1331", strings.Fields(options+" --rounds 1")...)
		if found.Verdict != want || strings.Contains(text, "problemtools and Hydro") == strings.Contains(options, "1GB") {
			t.Errorf("%q: got %s", options, text)
		}
	}
}
