package jobs

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/internal/pack"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// A playBuilder takes words in a source for what its program does.
type playBuilder struct{ built []string }

type playProgram string

func (b *playBuilder) Build(_ context.Context, source runner.Source) (*runner.Program, error) {
	name := source.Names[0]
	b.built = append(b.built, name)
	text, err := fs.ReadFile(source.FS, name)
	language := runner.LanguageOf(name)
	switch {
	case err != nil:
		return nil, err
	case language != runner.C && language != runner.CPlusPlus:
		return nil, &runner.NoCompilerError{Name: name, Language: language}
	case bytes.Contains(text, []byte("typo")), bytes.Contains(text, []byte("class")) && language == runner.C:
		refusal := runner.Refused(name, "clang", name+":3:7: error: no")
		refusal.Diagnostics = []runner.Diagnostic{{Place: runner.Place{File: name, Line: 3}, Column: 7, Text: "no"}}
		return nil, refusal
	}
	return &runner.Program{Runner: playProgram(text), Language: language}, nil
}

func (p playProgram) Run(_ context.Context, input string, _ runner.Limits) (runner.Run, error) {
	does := func(word string) bool { return strings.Contains(string(p), word) }
	if does("recurses") {
		return runner.Run{}, runner.ErrRecursion
	}
	var output strings.Builder
	for cases := judge.NewReader(strings.NewReader(input), judge.HDU1430); cases.Next(); {
		answer := cases.Case().Answer
		if does("swaps") || does("overflows") && !does("long long") {
			answer = strings.NewReplacer("B", "C", "C", "B").Replace(answer)
		}
		output.WriteString(answer)
	}
	return runner.Run{Output: []byte(output.String())}, nil
}

// ask returns every reply as the page gets it, which is through JSON.
func ask(ctx context.Context, t *testing.T, b *playBuilder, request wire.Request, upload []byte, heard func(wire.Reply)) wire.Reply {
	t.Helper()
	var last wire.Reply
	Judge{b}.Do(ctx, request, io.NewSectionReader(bytes.NewReader(upload), 0, int64(len(upload))), func(reply wire.Reply) {
		text, err := json.Marshal(reply)
		last = wire.Reply{Zip: reply.Zip}
		if err != nil || json.Unmarshal(text, &last) != nil || last.ID != request.ID {
			t.Fatalf("the reply %s does not cross: %v", text, err)
		}
		if heard != nil {
			heard(last)
		}
	})
	return last
}

func testOf(t *testing.T, b *playBuilder, name, source string) *wire.Tested {
	t.Helper()
	test := wire.Test{Format: judge.HDU1430, Name: name, Source: []byte(source)}
	return ask(t.Context(), t, b, wire.Request{ID: 7, Test: &test}, nil, nil).Tested
}

func TestEachOutcomeHasItsVerdictAndItsWords(t *testing.T) {
	for _, c := range []struct{ name, source, verdict, summary string }{
		{"a.c", "is right", "right", "stress-no-fault"},
		{"a.c", "swaps", "wrong", "stress-smallest"},
		{"a.c", "typo", "build-failed", "build-refused"},
		{"a.c", "recurses", "not-run", "limit-recursion"},
		{"a.py", "is right", "not-run", "only-c"},
		{"a.c", "long x; overflows", "not-run", "limit-long"},
		{"a.c", "long x; swaps", "wrong", "stress-smallest"},
	} {
		got := testOf(t, &playBuilder{}, c.name, c.source)
		if got.Verdict != c.verdict || got.Summary.ID != c.summary {
			t.Errorf("%s: got %s and %q, want %s and %s", c.source, got.Verdict, got.Summary, c.verdict, c.summary)
		}
		if !slices.ContainsFunc(Messages(), func(m judge.Message) bool { return m.ID == got.Summary.ID }) {
			t.Errorf("Messages lacks %s", got.Summary.ID)
		}
	}
}

func TestAFailureCrossesWithItsCaseAndItsCause(t *testing.T) {
	got := testOf(t, &playBuilder{}, "a.c", "swaps")
	f := got.Failure
	if f.Input != f.Result.Input || f.Output != f.Result.Output || f.Result.Replay == "" || f.Result.Reason().String() != f.Reason.String() {
		t.Errorf("got %+v with %+v", f, f.Result)
	}
	if len(f.Findings) == 0 || got.Causes[0] != f.Findings[0].Cause.String() {
		t.Errorf("the causes are %q, of %v", got.Causes, f.Findings)
	}
}

func TestARefusalLeadsToItsLine(t *testing.T) {
	got := testOf(t, &playBuilder{}, "a.c", "typo").Refusal
	if want := []wire.Diagnostic{{Line: 3, Column: 7, Text: "no"}}; !slices.Equal(got.Diagnostics, want) {
		t.Errorf("got %+v", got)
	}
}

func TestASourceWithNoNameIsBuiltAsWhatItIs(t *testing.T) {
	for source, want := range map[string]string{
		"#include <stdio.h>\nrecurses":       "main.c",
		"#include <stdio.h>\nclass recurses": "main.c main.cpp",
		"#include <stdio.h>\nbool recurses":  "main.cpp",
		"#include <cstdio>\nrecurses":        "main.cpp",
		"#include <bits/stdc++.h>\nrecurses": "main.cpp",
	} {
		for _, name := range []string{"", "program.txt"} {
			var b playBuilder
			testOf(t, &b, name, source)
			if got := strings.Join(b.built, " "); got != want {
				t.Errorf("%q was built as %s, want %s", source, got, want)
			}
		}
	}
}

func TestOnlyAPlainLongIsWidened(t *testing.T) {
	for narrow, want := range map[string]string{
		"unsigned long h = 1UL << 40;":                            "unsigned long long h = 1ULL << 40;",
		`scanf("%ld %5lu", &along)`:                               `scanf("%lld %5llu", &along)`,
		"long  long a = 1LL; long double b; printf(\"%lld %lf\")": "long  long a = 1LL; long double b; printf(\"%lld %lf\")",
	} {
		if got := string(widen([]byte(narrow))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func sampleClass(t *testing.T) []byte {
	var download bytes.Buffer
	archive := zip.NewWriter(&download)
	for name, source := range map[string]string{"ann.c": "", "bo.c": "swaps", "cy.py": "", "di.c": "recurses"} {
		entry, _ := archive.Create(name)
		io.WriteString(entry, "int main() {} // "+source)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return download.Bytes()
}

func TestAClassComesRowByRowAndThenAsFiles(t *testing.T) {
	var rows []string
	request := wire.Request{ID: 1, Mark: &wire.Mark{Format: judge.HDU1430, Seed: "18446744073709551615"}}
	last := ask(t.Context(), t, &playBuilder{}, request, sampleClass(t), func(reply wire.Reply) {
		if p := reply.Progress; p != nil && p.Row != nil {
			rows = append(rows, p.Row.Name+" "+p.Row.Verdict)
			if p.Done != len(rows) || p.Total != 4 || p.Row.Marked == (p.Row.Verdict == "not-run") {
				t.Errorf("row %d is %+v, in %+v", len(rows), p.Row, p)
			}
		}
	})
	if want := []string{"ann right", "bo wrong", "cy not-run", "di not-run"}; !slices.Equal(rows, want) {
		t.Errorf("got %q, want %q", rows, want)
	}
	if !last.Marks.Complete || last.Marks.Seed != request.Mark.Seed || !strings.Contains(last.Marks.CSV, "\r\nbo,wrong,") {
		t.Errorf("got %+v", last.Marks)
	}
	reports, err := zip.NewReader(bytes.NewReader(last.Zip), int64(len(last.Zip)))
	if err != nil {
		t.Fatal(err)
	}
	if report, _ := fs.ReadFile(reports, "bo.txt"); len(reports.File) != 4 || !bytes.HasPrefix(report, []byte("bo: wrong\n")) {
		t.Errorf("there are %d reports, and bo's is %q", len(reports.File), report)
	}
}

func TestMarkingThatIsEndedKeepsItsRows(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := ask(ctx, t, &playBuilder{}, wire.Request{Mark: &wire.Mark{Format: judge.HDU1430}}, sampleClass(t), func(reply wire.Reply) {
		if reply.Progress != nil && reply.Progress.Done == 1 {
			cancel()
		}
	})
	if last.Marks.Complete || strings.Count(last.Marks.CSV, "\n") != 2 {
		t.Errorf("got %+v", last.Marks)
	}
}

func TestAFileThatIsNoZipIsRefusedInWordsOfItsOwn(t *testing.T) {
	fault := ask(t.Context(), t, &playBuilder{}, wire.Request{Mark: &wire.Mark{Format: judge.HDU1430}}, []byte("Rar!"), nil).Fault
	if fault.Kind != wire.Refused || fault.Message.ID == sayCannot.ID || fault.Message.ID == "" {
		t.Errorf("got %+v", fault)
	}
}

func TestAPackageNeedsNoBuilderAndDrawsItsSeed(t *testing.T) {
	request := wire.Request{Pack: &wire.Pack{Format: "hdu1430@2x3", Target: "hydro"}}
	first := ask(t.Context(), t, nil, request, nil, nil)
	second := ask(t.Context(), t, nil, request, nil, nil)
	if !pack.IsPackage(bytes.NewReader(first.Zip), int64(len(first.Zip))) || first.Package.Seed == second.Package.Seed {
		t.Errorf("got %d bytes, and the seeds %s and %s", len(first.Zip), first.Package.Seed, second.Package.Seed)
	}
}
