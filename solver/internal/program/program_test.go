package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

const actMarker = "act-as"

// TestMain lets the test binary stand in for a user's program.
func TestMain(m *testing.M) {
	if len(os.Args) >= 3 && os.Args[1] == actMarker {
		act(os.Args[2], os.Args[3:])
		return
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	os.Exit(m.Run())
}

func act(habit string, args []string) {
	switch habit {
	case "echoes":
		io.Copy(os.Stdout, os.Stdin)
	case "copies":
		text, _ := os.ReadFile(args[0])
		fmt.Print("debug")
		os.WriteFile(args[1], text, 0o600)
	case "crashes":
		fmt.Fprint(os.Stderr, strings.Repeat("x", 5000), "the end")
		os.Exit(3)
	case "hangs":
		time.Sleep(time.Hour)
	case "floods":
		out := os.Stdout
		if len(args) > 0 {
			out, _ = os.Create(args[0])
		}
		for range time.Tick(time.Millisecond) {
			out.Write(make([]byte, 1<<16))
		}
	case "holds":
		memory := make([]byte, 150<<20)
		for i := 0; i < len(memory); i += 4096 {
			memory[i] = 1
		}
		if len(args) > 0 {
			time.Sleep(time.Hour)
		}
		runtime.KeepAlive(memory)
	case "starts":
		child := exec.Command(os.Args[0], append([]string{actMarker}, args...)...)
		child.Run()
	case "runs":
		if p, err := Open(context.Background(), args, Files{}, false); err == nil {
			p.Run(context.Background(), "", ample)
		}
	}
}

var ample = Limits{Time: time.Minute, Memory: 2 * gigabyte}

func failOn(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func acting(t *testing.T, args ...string) []string {
	self, err := os.Executable()
	failOn(t, err)
	return append([]string{self, actMarker}, args...)
}

func open(t *testing.T, files Files, args ...string) *Program {
	t.Helper()
	p, err := Open(t.Context(), args, files, true)
	failOn(t, err)
	t.Cleanup(func() { failOn(t, p.Close()) })
	return p
}

func runOn(t *testing.T, p *Program, input string, limits Limits) Run {
	t.Helper()
	run, err := p.Run(t.Context(), input, limits)
	failOn(t, err)
	return run
}

func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		failOn(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700))
		failOn(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	return folder
}

func contents(t *testing.T, folder string) map[string]string {
	entries, err := os.ReadDir(folder)
	failOn(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		files[entry.Name()] = string(head(filepath.Join(folder, entry.Name()), maxSource))
	}
	return files
}

func TestEndings(t *testing.T) {
	brief, tight := Limits{100 * time.Millisecond, ample.Memory}, Limits{ample.Time, 100 * megabyte}
	for _, test := range []struct {
		habit   string
		limits  Limits
		ending  Ending
		message string
	}{
		{"echoes", tight, Finished, ""},
		{"crashes", ample, Crashed, "crash: the program ended with exit status 3"},
		{"hangs", brief, Hung, "did not finish in 100ms"},
		{"floods", ample, Flooded, "wrote over 1048606 bytes"},
		{"floods a.out", ample, Flooded, "wrote over 1048606 bytes"},
		{"holds on", tight, OutOfMemory, "used over 100 MB"},
		{"holds", tight, OutOfMemory, "used over 100 MB"},
		{"starts holds on", tight, OutOfMemory, "used over 100 MB"},
	} {
		run := runOn(t, open(t, Files{Output: "a.out"}, acting(t, strings.Fields(test.habit)...)...), "abc", test.limits)
		if run.Ending != test.ending || !strings.Contains(run.Message, test.message) || run.Time <= 0 {
			t.Errorf("%s: got %v, %q, %+v", test.habit, run.Ending, run.Message, run.Usage)
		}
		if test.ending == Crashed && (len(run.Stderr) != stderrKept || !strings.HasSuffix(string(run.Stderr), "the end")) {
			t.Errorf("kept %q of standard error", run.Stderr)
		}
	}
}

func TestPeakMemoryIsTheProgramsOwn(t *testing.T) {
	if peak := runOn(t, open(t, Files{}, acting(t, "holds")...), "", ample).Memory; peak < 150*megabyte {
		t.Errorf("150 MB were measured as %v", peak)
	}
	act("holds", nil)
	if peak := runOn(t, open(t, Files{}, acting(t, "echoes")...), "", ample).Memory; peak > 100*megabyte {
		t.Errorf("a small program is charged %v", peak)
	}
}

func TestTheUsersFolderIsLeftAsItWas(t *testing.T) {
	mine := map[string]string{"msquare.in": "my input", "msquare.out": "my output", "table.txt": "my table", "log.txt": "my log"}
	folder := folderOf(t, mine)
	t.Chdir(folder)
	for name := range mine {
		failOn(t, os.Chtimes(name, time.Time{}, time.Unix(1e9, 0)))
	}
	outside := filepath.Join("..", filepath.Base(folderOf(t, map[string]string{"far.txt": "far away"})), "far.txt")
	for _, test := range []struct {
		from, to, output string
		wrote            []string
	}{
		{"msquare.in", "msquare.out", "the case", nil},
		{"table.txt", "msquare.out", "my table", nil},
		{outside, "msquare.out", "far away", nil},
		{"msquare.in", "log.txt", "debug", []string{"log.txt"}},
		{"msquare.out", "new.txt", "debug", []string{"new.txt"}},
	} {
		p := open(t, Files{"msquare.in", "msquare.out"}, acting(t, "copies", test.from, test.to)...)
		if run := runOn(t, p, "the case", ample); string(run.Output) != test.output || !slices.Equal(run.Wrote, test.wrote) {
			t.Errorf("%+v: got %q, and it wrote %q", test, run.Output, run.Wrote)
		}
	}
	if got := contents(t, folder); !maps.Equal(got, mine) {
		t.Errorf("the folder holds %q", got)
	}
}

func TestAnEarlierRunsFileIsNotTakenForTheAnswer(t *testing.T) {
	p := open(t, Files{Output: "a.out"}, acting(t, "echoes")...)
	failOn(t, os.WriteFile(filepath.Join(p.folder, "a.out"), []byte("stale"), 0o600))
	failOn(t, os.Chtimes(filepath.Join(p.folder, "a.out"), time.Time{}, time.Now().Add(time.Hour)))
	if run := runOn(t, p, "fresh", ample); string(run.Output) != "fresh" {
		t.Errorf("got %q", run.Output)
	}
}

// Each doubles a number. Their names are those that students give, and that compilers dislike.
var doublers = map[string]string{
	"-张 三.CPP":    "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n);\n#ifdef ONLINE_JUDGE\nprintf(\"%d\", 2 * n);\n#endif\n}",
	"@a.c":        "#include <math.h>\n#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%.0f\", sqrt(4 * n * n)); }",
	"=1+1.py":     "import os, queue\nprint(2 * int(os.read(0, os.fstat(0).st_size)), end='')",
	"_my_test.go": "package main\nimport \"os\"\nfunc main() { b := []byte{0, 0}; os.Stdin.Read(b); b[0] += b[0] - '0'; b[1] += b[1] - '0'; os.Stdout.Write(b) }",
	"李四.java":     "\uFEFFpackage hw; // \xc4\xa7\xb0\xe5 public class Other\npublic final class Board { public static void main(String[] a) { System.out.print(2 * new java.util.Scanner(System.in).nextInt()); } }",
	"-王 五.pas":    "var n: longint; begin read(n); write(2 * n) end.",
}

func TestSourcesAreBuiltOrRefused(t *testing.T) {
	for name, text := range doublers {
		t.Run(filepath.Ext(name), func(t *testing.T) {
			t.Parallel()
			files := map[string]string{name: text, "bad" + filepath.Ext(name): "1 ) (\n", "queue.py": "a classmate's"}
			folder := folderOf(t, files)
			p, err := OpenSubmission(t.Context(), filepath.Join(folder, name), Files{})
			if _, ok := errors.AsType[*NoCompilerError](err); ok {
				t.Skip(err)
			} else if refusal, ok := errors.AsType[*BuildError](err); ok {
				t.Fatal(refusal.Messages)
			}
			failOn(t, err)
			defer p.Close()
			if run := runOn(t, p, "21", ample); string(run.Output) != "42" {
				t.Errorf("got %q, %q", run.Output, run.Stderr)
			}
			_, err = OpenSubmission(t.Context(), filepath.Join(folder, "bad"+filepath.Ext(name)), Files{})
			if refusal, ok := errors.AsType[*BuildError](err); !ok || !strings.Contains(refusal.Messages, "bad") {
				t.Errorf("got %#v", err)
			}
			if got := contents(t, folder); !maps.Equal(got, files) {
				t.Errorf("the folder holds %q", slices.Collect(maps.Keys(got)))
			}
		})
	}
}

func TestAMissingCompilerIsNamed(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{"a.cpp": ""}))
	temp := t.TempDir()
	t.Setenv("PATH", "")
	t.Setenv("TMPDIR", temp)
	_, err := Open(t.Context(), []string{"a.cpp"}, Files{}, false)
	if want := "a.cpp is C++ and needs g++ or clang++, which is not installed or not on PATH"; fmt.Sprint(err) != want {
		t.Errorf("got %v", err)
	}
	if left := contents(t, temp); len(left) > 0 {
		t.Errorf("%q was left behind", left)
	}
}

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

func TestBytes(t *testing.T) {
	for text, want := range map[string]string{
		"256": "256 MB", "256m": "256 MB", "256 MB": "256 MB", "1.5GiB": "1.5 GB", "2g": "2 GB", "2560kB": "2.5 MB",
		"": "", "0": "", "-1G": "", "NaN": "", "Inf": "", "5B": "", "2TB": "", "1MM": "", "268435456": "",
	} {
		var b Bytes
		if err := b.Set(text); (err != nil) != (want == "") || err == nil && b.String() != want {
			t.Errorf("%q: got %v, %v", text, b, err)
		}
	}
}

func TestAScriptThatOpensFilesBesideItselfGetsTheJudges(t *testing.T) {
	const script = `import os, neighbour
here = os.path.dirname(os.path.realpath(__file__))
open(os.path.join(here, "a.out"), "w").write(open(os.path.join(here, "a.in")).read() + neighbour.mark)`
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip(err)
	}
	mine := map[string]string{"main.py": script, "neighbour.py": "mark = '!'", "a.in": "my input", "a.out": "my output"}
	folder, files := folderOf(t, mine), Files{"a.in", "a.out"}
	submission, err := OpenSubmission(t.Context(), folder, files)
	failOn(t, err)
	defer submission.Close()
	main := filepath.Join(folder, "main.py")
	for _, p := range []*Program{submission, open(t, files, main), open(t, files, python, main)} {
		if run := runOn(t, p, "the case", ample); string(run.Output) != "the case!" {
			t.Errorf("%q: got %q, %q", p.args, run.Output, run.Stderr)
		}
	}
	if got := contents(t, folder); !maps.Equal(got, mine) {
		t.Errorf("the folder holds %q", got)
	}
}

func TestTwoProgramsInOneAreNamedAsTheCause(t *testing.T) {
	e := BuildError{Messages: "ld: b.o: in function `main':\nb.cpp: multiple definition of `main'\ncollect2: error: ld returned 1 exit status\n"}
	if got := e.Summary(); got != "b.cpp: multiple definition of `main'" {
		t.Errorf("got %q", got)
	}
}
