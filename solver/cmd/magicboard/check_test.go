package main

import (
	"bufio"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"magicboard/solver/internal/report"
	"magicboard/solver/judge"
)

func TestCheckReport(t *testing.T) {
	input := writeFile(t, "in", "4\n5 8 7 6\n4 1 2 3\n9 41235876\n0 12348765\n5 87651234\n1 87651234\n-1\n")
	got := invoke("2 BA\n3 BBB\n0\n\x1b[2J\n", "check", "--strict", "--format", "sicily", "--site", "https://example.org/mb/#/board", input, "-")
	want := session{code: exitWrong, stdout: `case 2 (input line 4, output line 2): wrong answer: the word does not reach the goal; it ends at 23417658, not 41235876
  input:  9
          4 1 2 3
          5 8 7 6
  yours:  3 BBB
  ours:   1 B
  link:   https://example.org/mb/#/board?goal=41235876&moves=BBB

case 3 (input line 5, output line 3): white space: the answer is right, but its spaces or line breaks differ
  input:  0
          1 2 3 4
          8 7 6 5
  yours:  "0\n"
  ours:   "0 \n"
  link:   https://example.org/mb/#/board?start=12348765

case 4 (input line 6, output line 4): wrong answer: this cannot be read as an answer in the sicily format
  input:  5
          8 7 6 5
          1 2 3 4
  yours:  \x1b[2J
  ours:   1 A
  link:   https://example.org/mb/#/board?goal=87651234

case 5 (input line 7): missing: the output ends before this answer
  input:  1
          8 7 6 5
          1 2 3 4
  yours:  (nothing)
  ours:   1 A
  link:   https://example.org/mb/#/board?goal=87651234

1 of 5 cases right, 1 differing in white space alone, 2 wrong, 1 missing
`}
	if got != want {
		t.Errorf("got %d, %q and\n%s", got.code, got.stderr, got.stdout)
	}
}

func TestCheckExitCodes(t *testing.T) {
	for _, test := range []struct {
		input, output string
		code          int
		last          string
	}{
		{"122 111", "2\n", exitFine, "1 of 1 case right\n"},
		{"122 111", "2 \n", exitWrong, "0 of 1 case right, 1 differing in white space alone\n"},
		{"122 111", "2\n2\n", exitWrong, "1 of 1 case right, with output left over\n"},
		{"122 111 7", "2\n", exitBadInput, "before the fault, 1 of 1 case right\n"},
	} {
		got := invoke(test.input, "check", "--format", "rainy", "-", writeFile(t, "out", test.output))
		if got.code != test.code || !strings.HasSuffix(got.stdout, test.last) {
			t.Errorf("%q, %q: got %#v", test.input, test.output, got)
		}
	}
}

func TestCheckShowsTwentyCasesUnlessAskedForAll(t *testing.T) {
	input := writeFile(t, "in", strings.Repeat("1 2\n", 25))
	if got := invoke("", "check", input, "-").stdout; strings.Count(got, "yours:") != 20 || !strings.Contains(got, "5 more are not shown") {
		t.Errorf("got %s", got)
	}
	if got := invoke("", "check", input, "-", "--all").stdout; strings.Count(got, "yours:") != 25 || strings.Contains(got, "not shown") {
		t.Errorf("got %s", got)
	}
}

func TestPrintable(t *testing.T) {
	if got, want := report.Printable("样例 a\x1b]0;\a\u202e\u009b\xff\t"), `样例 a\x1b]0;\a\u202e\u009b\xff\t`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCheckNamesAMistakeThatExplainsEveryWrongAnswer(t *testing.T) {
	input := writeFile(t, "in", "122 111\n1 1\n1222 1111\n133 111\n144 111\n155 111\n166 111\n")
	const shared = "one mistake reproduces all 6 wrong answers: the first string is turned into the second"
	if got := invoke("1\ndebug\n0\n1\n1\n1\n1\n1\n", "check", input, "-").stdout; strings.Contains(got, "one mistake") || !strings.Contains(got, "the first string") {
		t.Errorf("with a debug line too: got %s", got)
	}
	for output, want := range map[string]bool{"1\n0\n1\n1\n1\n1\n1\n": true, "1\n0\n1\n1\n1\n1\n9\n": false} {
		if got := invoke(output, "check", input, "-").stdout; strings.Contains(got, shared) != want {
			t.Errorf("%q: got %s", output, got)
		}
	}
}

func TestCheckShowsEachVerdictAsItComesAndStopsAnEndlessOutput(t *testing.T) {
	input := writeFile(t, "in", "122 111\n1 1\n2 2\n")
	output, program := io.Pipe()
	report, screen := io.Pipe()
	go func() {
		run(console{output, screen, io.Discard}, []string{"check", "--format", "rainy", input, "-"})
		output.Close()
		screen.Close()
	}()
	defer time.AfterFunc(20*time.Second, func() { report.Close() }).Stop()
	io.WriteString(program, "7\n0\n")
	lines := bufio.NewReader(report)
	if first, _ := lines.ReadString('\n'); !strings.Contains(first, "the par is 2, not 7") {
		t.Fatalf("got %q", first)
	}
	go func() {
		for err := error(nil); err == nil; {
			_, err = io.WriteString(program, "0\n")
		}
	}()
	if rest, _ := io.ReadAll(lines); !strings.Contains(string(rest), "misses the end of its input") {
		t.Errorf("got %s", rest)
	}
}

func TestCheckDrawsTheProgramsOwnMove(t *testing.T) {
	input := writeFile(t, "in", "12345678 17245368\n12345678 13645728\n12345678 41236785\n12345678 48136275\n12345678 26845731\n")
	answers := invoke("", "solve", "--format", "hdu1430", "--puzzle", "2x4-12348765-A87651234-B41235876-C13648275", input).stdout
	const drawn = `  move C: before     yours      the judge's
          1 2 3 4    1 3 6 4    1 7 2 4
          8 7 6 5    8 2 7 5    8 6 3 5
`
	if got := invoke(answers, "check", input, "-").stdout; !strings.Contains(got, drawn) {
		t.Errorf("got %s", got)
	}
}

type checkReport struct {
	checkJSON
	Faults []resultJSON `json:"faults"`
}

func TestCheckAsJSON(t *testing.T) {
	for _, test := range []struct {
		input, output string
		code, faults  int
		causes        []string
	}{
		{"122 111", "2\n", exitFine, 0, nil},
		{"122 111 1222 1111", "1\n1\n", exitWrong, 2, []string{"backwards"}},
		{"122 111 7", "2\n", exitBadInput, 0, nil},
	} {
		got := invoke(test.output, "check", "--json", "--format", "rainy", writeFile(t, "in", test.input), "-")
		var report checkReport
		failOn(t, json.Unmarshal([]byte(got.stdout), &report))
		if got.code != test.code || report.Right != (test.code == exitFine) || (report.Error != "") != (test.code == exitBadInput) ||
			report.Faults == nil || len(report.Faults) != test.faults || report.Causes == nil || !slices.Equal(report.Causes, test.causes) {
			t.Errorf("%+v: got %d and %s", test, got.code, got.stdout)
		}
	}
}

func TestCheckWritesEachJSONFaultAsItComes(t *testing.T) {
	input := writeFile(t, "in", "122 111\n1 2\n")
	output, program := io.Pipe()
	report, screen := io.Pipe()
	go func() {
		run(console{output, screen, io.Discard}, []string{"check", "--json", "--all", "--format", "rainy", input, "-"})
		screen.Close()
	}()
	defer time.AfterFunc(20*time.Second, func() { report.Close() }).Stop()
	io.WriteString(program, "17\n")
	first := make([]byte, 4096)
	n, _ := report.Read(first)
	if !strings.Contains(string(first[:n]), "the par is 2, not 17") {
		t.Fatalf("before the output ended, got %q", first[:n])
	}
	io.WriteString(program, "9\n")
	program.Close()
	rest, _ := io.ReadAll(report)
	var whole checkReport
	failOn(t, json.Unmarshal(append(first[:n], rest...), &whole))
	if len(whole.Faults) != 2 || whole.Faults[1].Yours != "9\n" || whole.Faulty != 2 {
		t.Errorf("got %+v", whole)
	}
}

func TestCheckWithNoFormatNamesTheJudgeThatWouldAccept(t *testing.T) {
	for _, format := range []judge.Format{judge.Sicily1515, judge.IOI96, judge.BZOJ1331, judge.Baekjoon1682} {
		input := writeFile(t, "in", format.Spec().Example)
		answers := invoke("", "solve", "--format", string(format), input).stdout

		got := invoke(answers, "check", input, "-")
		advice := "right for " + format.Spec().Judges + "; if that is your judge, add --format " + string(format) + "\n"
		if got.code != exitWrong || !strings.Contains(got.stdout, advice) {
			t.Errorf("%s: got %+v", format, got)
		}
		var report checkReport
		failOn(t, json.Unmarshal([]byte(invoke(answers, "check", "--json", input, "-").stdout), &report))
		if !slices.Contains(report.RightFor, format) || len(report.Causes) > 0 {
			t.Errorf("%s: got %+v", format, report)
		}
	}
	input := writeFile(t, "in", "2 6 8 4 5 7 3 1\n")
	for _, got := range []session{invoke("7\n", "check", "--format", "usaco", input, "-"), invoke("99\n", "check", input, "-")} {
		if strings.Contains(got.stdout, "right for") {
			t.Errorf("got %s", got.stdout)
		}
	}
}

func TestShortenedKeepsWholeCharacters(t *testing.T) {
	for padding := range utf8.UTFMax {
		text := strings.Repeat("x", padding) + strings.Repeat("错😀", maxJSONOutput)
		kept, cut := strings.CutSuffix(shortened(text), "…")
		if !cut || !utf8.ValidString(kept) || !strings.HasPrefix(text, kept) || len(kept) <= maxJSONOutput-utf8.UTFMax {
			t.Errorf("after %d bytes of padding, %d are kept, ending %q", padding, len(kept), kept[len(kept)-4:])
		}
	}
}
