package main

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"magicboard/solver/judge"
)

const entryMarker = "act-as-entry"

// actAsEntry answers standard input, with one bug.
func actAsEntry(bug string, format judge.Format) {
	if bug == "files" {
		os.Stdin, _ = os.Open("msquare.in")
		os.Stdout, _ = os.Create("msquare.out")
	}
	defer func() {
		for bug == "loops" {
			fmt.Print(strings.Repeat("0\n", 5000))
		}
	}()
	for r := judge.NewReader(os.Stdin, format); r.Next(); {
		c := r.Case()
		switch {
		case bug == "backwards":
			input, _ := format.Input(judge.Case{Start: c.Goal, Goal: c.Start})
			reversed := judge.NewReader(strings.NewReader(input), format)
			reversed.Next()
			c = reversed.Case()
		case bug == "far" && c.Par >= 5:
			c.Answer = "1\n"
		case bug == "strict" && c.Par > 0 && c.Par == c.Limit:
			c.Answer = "-1\n"
		case bug == "trims":
			c.Answer = strings.TrimSpace(c.Answer) + "\n"
		case bug == "pads":
			c.Answer = strings.TrimSpace(c.Answer) + " \n"
		case bug == "stale" && c.Number > 1:
			c.Answer = "99\n"
		case bug == "crashes" && c.Par >= 2:
			fmt.Fprintln(os.Stderr, "index out of range\x1b[0m")
			os.Exit(3)
		case bug == "hangs":
			time.Sleep(time.Hour)
		}
		for fmt.Print(c.Answer); bug == "floods"; {
			fmt.Print(strings.Repeat("A\n", 5000))
		}
	}
}

func stressEntry(t *testing.T, bug string, format judge.Format, options ...string) session {
	self, err := os.Executable()
	failOn(t, err)
	// The race detector would otherwise linger for a second after each run.
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	args := append([]string{"stress", "--format", string(format), "--timeout", "1m", "--time", "5m"}, options...)
	return invoke("", append(args, "--", self, entryMarker, bug, string(format))...)
}

func TestStressPassesARightProgram(t *testing.T) {
	for _, format := range judge.Formats() {
		got := stressEntry(t, "none", format, "--rounds", "2")
		if got.code != exitFine || !strings.HasSuffix(got.stdout, "cases right in 2 rounds\n") || !strings.HasPrefix(got.stderr, "round 1 of 2") || !strings.Contains(got.stderr, "slowest run") {
			t.Errorf("%s: got %#v", format, got)
		}
	}
}

func TestStressStopsWhenTimeRunsOut(t *testing.T) {
	got := stressEntry(t, "none", judge.Toy, "--time", "1ns")
	if want := "no fault found: 50 cases right in 1 round, and then --time ran out\n"; got.code != exitFine || got.stdout != want {
		t.Errorf("got %#v", got)
	}
}

func TestStressFindsTheSmallestCase(t *testing.T) {
	for _, test := range []struct {
		bug              string
		format           judge.Format
		input, diagnosis string
	}{
		{"backwards", judge.HDU1430, "12345678\n41236785\n", "cause:  solved backwards"},
		{"backwards", judge.Rainy, "122\n111\n", "cause:  the first string is turned into the second"},
		{"strict", judge.Sicily, "1\n", "wrong answers of the failing round: the limit is off by one"},
		{"pads", judge.Toy, "1\n1 2 3 4 5 6 7 8\n", `yours:  "0 \n"`},
		{"loops", judge.Rainy, "", "misses the end of its input"},
		{"far", judge.Toy, "", "the par is 5, not 1"},
		{"far", judge.USACO, "", "ours:   5\n"},
		{"stale", judge.Toy, "2\n1 2 3 4 5 6 7 8\n1 2 3 4 5 6 7 8\n", "only with these cases together"},
		{"crashes", judge.Rainy, "", "crash: the program ended with exit status 3\n  yours:  (nothing)\n  stderr: index out of range\\x1b[0m\n"},
		{"floods", judge.USACO, "1 2 3 4 5 6 7 8\n", "flood of output"},
	} {
		got := stressEntry(t, test.bug, test.format, "--rounds", "5")
		if got.code != exitWrong || !strings.HasPrefix(got.stdout, "smallest failing input found:\n"+test.input) || !strings.Contains(got.stdout, test.diagnosis) {
			t.Errorf("%s, %s: got %d and\n%s", test.bug, test.format, got.code, got.stdout)
		}
	}
}

func TestStressExplainsAQuotedCommand(t *testing.T) {
	got := invoke("", "stress", "--format", "toy", "--", "python3 board.py")
	if got.code != exitBadInput || !strings.Contains(got.stderr, "no shell is used") {
		t.Errorf("got %#v", got)
	}
}

func TestStressCountsAllTheLinesOfAFlood(t *testing.T) {
	got := stressEntry(t, "floods", judge.USACO)
	if !regexp.MustCompile(`\(and \d{6} more lines\)`).MatchString(got.stdout) {
		t.Errorf("got %#v", got)
	}
}

func TestStressReportsAHang(t *testing.T) {
	got := stressEntry(t, "hangs", judge.USACO, "--timeout", "100ms")
	if got.code != exitWrong || !strings.Contains(got.stdout, "hang: the program did not finish in 100ms") {
		t.Errorf("got %#v", got)
	}
}

func TestStressSaysWhenShrinkingWasCutShort(t *testing.T) {
	got := stressEntry(t, "far", judge.Toy, "--time", "1ns")
	if got.code != exitWrong || !strings.Contains(got.stdout, "before the search was stopped") || !strings.Contains(got.stdout, "the par is 22, not 1") {
		t.Errorf("got %#v", got)
	}
}

func TestStressPassesWhatTheJudgeAccepts(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, test := range []struct {
		habit   string
		format  judge.Format
		options string
		code    int
	}{
		{"trims", judge.Sicily, "", exitFine},
		{"trims", judge.Sicily, "--strict", exitWrong},
		{"files", judge.USACO, "", exitFine},
		{"files", judge.AcWing, "", exitWrong},
		{"files", judge.Toy, "--input-file msquare.in --output-file msquare.out", exitFine},
	} {
		got := stressEntry(t, test.habit, test.format, append(strings.Fields(test.options), "--rounds", "2")...)
		if left, _ := os.ReadDir("."); got.code != test.code || len(left) > 0 || strings.Count(got.stderr, "white space") > 1 {
			t.Errorf("%+v: got %#v, and %v was left", test, got, left)
		}
	}
}

func TestStressAsJSON(t *testing.T) {
	for bug, want := range map[string][]string{"none": {}, "backwards": {"backwards"}} {
		got := stressEntry(t, bug, judge.HDU1430, "--json", "--rounds", "1")
		var report stressJSON
		failOn(t, json.Unmarshal([]byte(got.stdout), &report))
		if report.Right != (bug == "none") || report.Right != (got.code == exitFine) || report.Right != (report.Failure == nil) ||
			report.Causes == nil || !slices.Equal(report.Causes, want) || report.Time <= 0 {
			t.Errorf("%s: got %d and %s", bug, got.code, got.stdout)
		}
	}
	if got := invoke("", "stress", "absent.cpp", "--format", "toy", "--json"); got.code != exitBadInput || !strings.Contains(got.stdout, `"error": "cannot run absent.cpp`) {
		t.Errorf("got %#v", got)
	}
}
