package clang

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"magicboard/solver/internal/cbuild"
	"magicboard/solver/internal/runner"
)

func TestWhatGNUMayAcceptIsNoVerdict(t *testing.T) {
	const few, all = "#include <iostream>", "#include <bits/stdc++.h>"
	for _, c := range []struct{ source, messages, limit string }{
		{few, "a.cpp:3:11: error: expected expression", ""},
		{few, "wasm-ld: error: lto.tmp: undefined symbol: solve", ""},
		{few, "a.cpp:1:10: fatal error: 'iostraem' file not found", ""},
		{few, "a.cpp:3:1: error: expected ';'\na.cpp:9:2: error: use of undeclared identifier 'fork'", ""},
		{all, "a.cpp:4:3: error: reference to 'hash' is ambiguous", ""},
		{few, "a.cpp:4:3: error: reference to 'array' is ambiguous", "limit-stricter"},
		{few, "a.cpp:1:10: fatal error: 'sys/wait.h' file not found", "limit-stricter"},
		{few, "a.cpp:9:2: error: use of undeclared identifier 'fork'", "limit-stricter"},
		{few, "a.cpp:2:9: error: invalid output constraint '=a' in asm", "limit-stricter"},
		{few, "a.cpp:2:9: error: array is too large (2'000'000'000 elements)", "limit-stricter"},
		{all, "/usr/include/c++/v1/__algorithm/comp.h:41:18: error: invalid operands to binary expression ('const N' and 'const N')\n" +
			"a.cpp:2:21: note: candidate function not viable: 'this' argument has type 'const N', but method is not marked const", "limit-const"},
		{all, "/usr/include/c++/v1/__algorithm/comp.h:41:18: error: invalid operands to binary expression ('const N' and 'const N')", ""},
	} {
		source := runner.Source{FS: fstest.MapFS{"a.cpp": {Data: []byte(c.source)}}, Names: []string{"a.cpp"}}
		got := ""
		limit, isLimit := errors.AsType[*runner.LimitError](ExplainRefusal(runner.Refused("a.cpp", "clang++", c.messages), source))
		if isLimit {
			got = limit.Message.ID
		}
		if got != c.limit {
			t.Errorf("%s: the limit is %q, want %q", c.messages, got, c.limit)
		}
	}
}

func TestOnlyMainIsGivenAMissingType(t *testing.T) {
	const refusal = "a.cpp:4:1: error: a type specifier is required for all declarations\n    4 | "
	for line, want := range map[string]bool{"main(){": true, "  main (void)": true, "solve(){": false, "remain()": false} {
		if _, got := MendBareMain(refusal + line); got != want {
			t.Errorf("%s: got %t", line, got)
		}
	}
}

func TestAProgramIsOfferedTheFilesThatItNames(t *testing.T) {
	const code = `fopen("data/table.txt", "r"); fopen("msquare.out", "w"); #include "board.h"`
	sent := fstest.MapFS{"a.c": {}, "board.h": {}, "data/table.txt": {}, "msquare.out": {}, "report.pdf": {}}
	job := cbuild.Job{
		Source: runner.Source{FS: sent, Names: []string{"a.c"}, Files: runner.Files{Output: "msquare.out"}},
		Files:  map[string][]byte{"a.c": []byte(code), "board.h": []byte("\n")},
	}
	if got := slices.Collect(maps.Keys(DataFiles(job))); !slices.Equal(got, []string{"data/table.txt"}) {
		t.Errorf("got %q", got)
	}
}
