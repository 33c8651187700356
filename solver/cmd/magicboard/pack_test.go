package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestPackWritesAZipAndReportsOnTheBoard(t *testing.T) {
	t.Chdir(t.TempDir())
	got := invoke("", strings.Fields("pack --format toy --puzzle 2x2-1234-R2134-S2134 --to ICPC --out Week-3.zip")...)
	for _, want := range []string{"wrote    Week-3.zip\n", "2 of 24 can be reached; the farthest has par 1\n", "slow     none"} {
		if !strings.Contains(got.stdout, want) {
			t.Errorf("the output lacks %q: %#v", want, got)
		}
	}
	for _, want := range []string{`"Week-3" as the short name`, "warning: This is trivial", "warning: Moves R, S are the same."} {
		if !strings.Contains(got.stderr, want) || got.code != 0 {
			t.Errorf("the notes lack %q: %#v", want, got)
		}
	}
	archive, err := zip.OpenReader("Week-3.zip")
	failOn(t, err)
	defer archive.Close()
	_, err = archive.Open("problem.yaml")
	failOn(t, err)
}

func TestPackRefusesAndWritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"--to icpc --out a.zip":                             "name a format",
		"--format toy --out a.zip":                          "--to: icpc or hydro",
		"--format toy --to luogu --out a.zip":               "icpc or hydro",
		"--format toy --to icpc":                            "--out, ending in .zip",
		"--format toy --to icpc --out marks.csv":            "--out, ending in .zip",
		"--format toy --to icpc a.zip":                      "only options",
		"--format toy --to icpc --out a.zip --puzzle 2x5":   "9",
		"--format rainy --to icpc --out a.zip --cases 1001": "at most 1000 cases",
		"--format toy --to icpc --out a.zip --license mit":  "public domain, cc0",
		"--format toy --to icpc --out a.zip --license cc0":  "owner",
		"--format usaco --to icpc --out absent/a.zip":       "absent/a.zip",
	} {
		got := invoke("", strings.Fields("pack "+args)...)
		if left, _ := os.ReadDir("."); got.code != exitBadInput || !strings.Contains(got.stderr, want) || got.stdout != "" || len(left) > 0 {
			t.Errorf("%s: %#v, leaving %v", args, got, left)
		}
	}
}

func TestPackDrawsASeedThatMakesTheZipAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	pack := func(options ...string) (seed string, data []byte) {
		got := invoke("", append(strings.Fields("pack --format toy --puzzle 2x3 --cases 50 --to hydro --out a.zip"), options...)...)
		data, err := os.ReadFile("a.zip")
		if err != nil || got.code != exitFine {
			t.Fatalf("got %#v, %v", got, err)
		}
		return regexp.MustCompile(`seed +(\d+)`).FindStringSubmatch(got.stdout)[1], data
	}
	seed, first := pack()
	_, second := pack()
	_, again := pack("--seed", seed)
	if bytes.Equal(first, second) || !bytes.Equal(first, again) {
		t.Errorf("the zip does not follow seed %s", seed)
	}
}

func TestPackRefusesAZipThatIsNotAPackage(t *testing.T) {
	class, err := os.ReadFile("testdata/classes/canvas.zip")
	failOn(t, err)
	path := writeFile(t, "class.zip", string(class))
	got := invoke("", "pack", "--format", "toy", "--to", "icpc", "--out", path)
	if left, _ := os.ReadFile(path); got.code != exitBadInput || !strings.Contains(got.stderr, "is not a package") || !bytes.Equal(left, class) {
		t.Errorf("got %#v", got)
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	failOn(t, os.WriteFile("a.zip", []byte("old"), 0o600))
	err := replaceFile("a.zip", func(w io.Writer) error {
		io.WriteString(w, "half")
		return errors.New("no space left")
	})
	text, _ := os.ReadFile("a.zip")
	if left, _ := os.ReadDir("."); err == nil || err.Error() != "cannot write a.zip: no space left" || string(text) != "old" || len(left) != 1 {
		t.Errorf("got %v, leaving %q and %v", err, text, left)
	}
}
