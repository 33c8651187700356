package main

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// TestMain lets the test binary stand in for a user's program.
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == entryMarker {
		actAsEntry(os.Args[2], judge.Format(os.Args[3]))
		return
	}
	os.Exit(m.Run())
}

func failOn(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	failOn(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

type session struct {
	code           int
	stdout, stderr string
}

func invoke(stdin string, args ...string) session {
	var stdout, stderr strings.Builder
	code := run(console{strings.NewReader(stdin), &stdout, &stderr}, args)
	return session{code, stdout.String(), stderr.String()}
}

func TestCommands(t *testing.T) {
	for _, test := range []struct {
		stdin, args string
		want        session
	}{
		{"2 6 8 4 5 7 3 1", "solve --format USACO", session{0, "7\nBCABCCB\n", ""}},
		{"26845731", "solve - --format=acwing", session{0, "7\nBCABCCB\n", ""}},
		{"26845731", "solve", session{0, "7\nBCABCCB\n", "magicboard: note: read as usaco (tiles clockwise, from the solved board to the goal); the same shape also fits acwing, ioi96, bzoj1331 and baekjoon1682 (choose with --format)\n"}},
		{"122 111\n1 \x1b", "solve --format rainy", session{2, "2\n", `magicboard: line 2, column 3: "\x1b" is not allowed: digits are 1 to 6` + "\n"}},
		{"", "gen --format rainy --cases 3", session{0, "4\n4\n1\n6\n122\n111\n", ""}},
		{"", "gen --format usaco", session{0, "1 2 3 4 5 6 7 8\n", ""}},
		{"", "path 12348765 58764123", session{0, "2 AB\n", ""}},
		{"", "path 58764123 1,2,3,4/8,7,6,5", session{0, "4 ABBB\n", ""}},
		{"", "path 123654 123654 --puzzle 2x3", session{0, "0\n", ""}},
		{"", "path --puzzle 2x2-1234-R2143-T3142 1234 4321", session{0, "2 TT\n", ""}},
		{"", "path --puzzle 2x2-1234-R2143 1234 4321", session{2, "", "magicboard: the goal cannot be reached from the start\n"}},
		{"", "gen --format sicily --cases 1 --max-limit 1000", session{0, "0\n1 2 3 4\n8 7 6 5\n-1\n", "magicboard: note: no limit is over 30, so a greatest limit of 1000 is taken as that\n"}},
		{"", "gen --puzzle 2x3 --format usaco", session{0, "1 2 3 4 5 6\n", ""}},
		{"1243 2134 1243 4321", "solve --format hdu1430 --puzzle 2x2-1234-R2143", session{0, "R\n-1\n", ""}},
		{"", "path 12348765 1234", session{2, "", "magicboard: goal: line 1, column 1: this board has 4 tiles, not 8\n"}},
	} {
		if got := invoke(test.stdin, strings.Fields(test.args)...); got != test.want {
			t.Errorf("%s:\n got %#v\nwant %#v", test.args, got, test.want)
		}
	}
}

func TestPathOnAWideBoard(t *testing.T) {
	got := invoke("", "path", "--puzzle", "2x5", "2 4 8 1 7 / 9 6 3 5 10", "12345a9876")
	puzzle, err := board.Lookup("2x5")
	failOn(t, err)
	start, err := puzzle.Parse("248179635a")
	failOn(t, err)
	word, ok := strings.CutPrefix(strings.TrimSpace(got.stdout), "19 ")
	if end, _ := puzzle.Apply(start, word); !ok || len(word) != 19 || end != puzzle.Solved() {
		t.Errorf("got %#v", got)
	}
}

func TestPathByTheMethod(t *testing.T) {
	for _, start := range []string{"37526481", "12348765", "21348765"} {
		lines := strings.Split(strings.TrimSpace(invoke("", "path", "--method", start, "12348765").stdout), "\n")
		at, err := board.Classic().Parse(start)
		failOn(t, err)
		whole := ""
		for _, line := range lines[1:] {
			_, rest, _ := strings.Cut(line, ": ")
			word := strings.Trim(rest, "0123456789 ->")
			at, err = board.Classic().Apply(at, word)
			whole += word
			if err != nil || rest != withLength(word)+" -> "+at.String() {
				t.Errorf("from %s, %q leaves %v", start, line, at)
			}
		}
		if len(lines) != 5 || lines[0] != withLength(whole) || at != board.Classic().Solved() {
			t.Errorf("from %s: got %q", start, lines)
		}
	}
}

func TestVersion(t *testing.T) {
	commit = "0123456789abcdef"
	defer func() { commit = "" }()
	if got := invoke("", "--version"); got.code != exitFine || !strings.HasPrefix(got.stdout, "magicboard 0123456789ab "+runtime.Version()) {
		t.Errorf("got %#v", got)
	}
}

func TestUsageFaultsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"":                                       "Usage:",
		"solv":                                   `no command is called "solv"`,
		"solve --fromat toy":                     "unknown option --fromat; see magicboard solve --help",
		"solve --format":                         "a value must follow --format",
		"solve --format poj":                     `no format is called "poj"; there are sicily,`,
		"solve a b":                              "solve takes one file",
		"solve absent\x1b.in":                    `absent\x1b.in`,
		"check a":                                "check takes two files",
		"check - -":                              "only one of the two",
		"gen":                                    "name a format",
		"gen --format toy 5":                     `not "5"`,
		"gen --format toy --cases 0":             "for --cases: it must be a whole number from 1",
		"gen --format toy --seed -1":             "for --seed",
		"gen --format toy --max-limit 10":        "only the sicily formats",
		"gen --format usaco --cases 2":           "holds one case",
		"stress -- x":                            "name a format",
		"stress x --format toy":                  "with --format before your program",
		"--format toy solve":                     `name a command first, before "--format"`,
		"stress --format toy":                    "name your program",
		"stress --format toy --time 5 -- x":      "with its unit",
		"stress --format toy --cases 100001 x":   "at most 100000 cases",
		"stress --format toy -- ./absent-binary": "cannot run ./absent-binary",
		"gen --format rainy --puzzle 2x3":        "rainy",
		"solve --puzzle 2x5":                     "9",
		"path --method --puzzle 2x3 1 1":         "for the classic board only",
		"path 1":                                 "path takes two boards",
		"path --puzzle 9x9 1 1":                  `no board is called "9x9"`,
	} {
		if got := invoke("", strings.Fields(args)...); got.code != exitBadInput || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%q: got %#v, want %q", args, got, want)
		}
	}
}

func TestHelp(t *testing.T) {
	top := invoke("", "--help")
	if got := invoke("", "help", "--help"); got != top {
		t.Errorf("help on help: got %#v", got)
	}
	for _, cmd := range commands {
		got := invoke("", cmd.name, "--help")
		if got.code != exitFine || !strings.Contains(got.stdout, "Examples:\n  magicboard "+cmd.name) || got != invoke("", "help", cmd.name) {
			t.Errorf("%s: got %#v", cmd.name, got)
		}
		if !strings.Contains(top.stdout, "magicboard "+cmd.name) {
			t.Errorf("the main help lacks %s", cmd.name)
		}
	}
	for _, format := range judge.Formats() {
		if !strings.Contains(solveHelp(), string(format)) || !strings.Contains(top.stdout, format.Spec().Judges) {
			t.Errorf("the help lacks %s", format)
		}
	}
	for _, name := range board.Names() {
		if !strings.Contains(pathHelp(), name) {
			t.Errorf("the help lacks %s", name)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestAFailedWriteIsReported(t *testing.T) {
	input := writeFile(t, "in", "1 1\n")
	for _, args := range [][]string{{"solve", input}, {"check", input, "-"}, {"gen", "--format", "toy"}, {"path", "12345678", "12345678"}} {
		var stderr strings.Builder
		if code := run(console{strings.NewReader("0\n"), fullDisk{}, &stderr}, args); code != exitBadInput || !strings.Contains(stderr.String(), "disk full") {
			t.Errorf("%v: got %d, %q", args, code, stderr.String())
		}
	}
}
