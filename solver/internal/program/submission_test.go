package program

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheProgramInAFolderIsFound(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"[src/a.cpp src/b.cpp]":                  {"src/a.cpp": "", "src/b.cpp": "", "a.h": "", "a.out": "\x7fELF", "__MACOSX/a.py": "", "._a.c": ""},
		"[run]":                                  {"run": "#!/bin/sh", "report.pdf": "%PDF"},
		"holds no source file":                   {"report.pdf": "%PDF"},
		"holds both C (a.c) and Python (gen.py)": {"a.c": "", "gen.py": ""},
		"which is the program: a, b":             {"a": "#!", "b": "#!"},
	} {
		found, err := findSubmission(folderOf(t, files))
		if got := fmt.Sprint(found.names, err); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
