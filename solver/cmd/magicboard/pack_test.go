package main

import (
	"archive/zip"
	"os"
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
		"--format usaco --to icpc --out absent/a.zip":       "absent/a.zip",
	} {
		got := invoke("", strings.Fields("pack "+args)...)
		if left, _ := os.ReadDir("."); got.code != exitBadInput || !strings.Contains(got.stderr, want) || got.stdout != "" || len(left) > 0 {
			t.Errorf("%s: %#v, leaving %v", args, got, left)
		}
	}
}
