package cbuild_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
	"unicode/utf16"

	"magicboard/solver/internal/cbuild"
	"magicboard/solver/internal/program"
	"magicboard/solver/internal/runner"
)

var ample = runner.Limits{Time: time.Minute, Memory: 2 * runner.Gigabyte}

// sourceOf returns a source of one file, and of further names and texts in pairs.
func sourceOf(name, text string, more ...string) runner.Source {
	files := fstest.MapFS{name: {Data: []byte(text)}}
	for pair := range slices.Chunk(more, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return runner.Source{FS: files, Names: []string{name}, Files: runner.Files{Input: "msquare.in", Output: "msquare.out"}}
}

// build uses this system's compiler, and skips the test if there is none.
func build(t *testing.T, source runner.Source) (*runner.Program, error) {
	t.Helper()
	b, err := program.NewBuilder(t.Context(), false)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { b.Close() })
	p, err := b.Build(t.Context(), source)
	if _, ok := errors.AsType[*runner.NoCompilerError](err); ok {
		t.Skip(err)
	}
	if err == nil {
		t.Cleanup(func() { p.Close() })
	}
	return p, err
}

func mustBuild(t *testing.T, source runner.Source) *runner.Program {
	t.Helper()
	p, err := build(t, source)
	if refusal, ok := errors.AsType[*runner.BuildError](err); ok {
		t.Fatal(refusal.Messages)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func inUTF16(text string) string {
	var bytes []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		bytes = append(bytes, byte(unit), byte(unit>>8))
	}
	return string(bytes)
}

const (
	stdio   = "#include <stdio.h>\n"
	doubles = `int n; scanf("%d", &n); printf("%d", 2 * n);`
)

// Each program is given "21 ab c" and prints 42.
func TestHabitsAreBuiltAndNoted(t *testing.T) {
	for name, test := range map[string]struct {
		source runner.Source
		notes  []string // a part of each
	}{
		"plain":            {sourceOf("a.cpp", stdio+"int main() {"+doubles+"} // void main() { gets(s); }"), nil},
		"void main":        {sourceOf("a.cpp", stdio+"void main() {"+doubles+" return; }"), []string{"a.cpp, line 2: a judge may refuse void main"}},
		"void main in C":   {sourceOf("a.c", stdio+"void main(int c, char *v[]) {"+doubles+"}"), []string{"void main"}},
		"const arguments":  {sourceOf("a.cpp", stdio+"void main(int c, const char **v) {"+doubles+"}"), []string{"void main"}},
		"void on its line": {sourceOf("a.c", stdio+"void\nmain(void)\n{"+doubles+"}"), []string{"line 3: a judge may refuse void main"}},
		"a textbook's headers": {
			sourceOf("a.c", "#include <Stdio.h>\n#include <io.h>\n#include <process.h>\n#include <Conio.h>\nint main() {"+doubles+" getch(); exit(0); }"),
			[]string{"line 2: io.h is only on Windows", "line 1: Stdio.h is only on Windows"},
		},
		"Visual C++ 6": {
			sourceOf("a.cpp", "#include <fstream.h>\n#include <iomanip.h>\n#include <windows.h>\n"+
				`int __cdecl main() { BYTE b; ZeroMemory(&b, 1); char s[] = "j"; cout << setw(2) << strupr(s)[0] - 32 + b; }`+"\r\n\x1a"),
			[]string{"fstream.h", "strupr", "__cdecl"},
		},
		"max in C": {
			sourceOf("a.c", stdio+"int min(int n) { return n; }\nint main() { printf(\"%d\", max(min(42), 1)); }"),
			[]string{"line 3: max is only on Windows"},
		},
		"names that Linux takes": {
			sourceOf("a.cpp", stdio+"#include <cstring>\n#include <cmath>\nint index[2] = {40};\nint y1 = 2;\nint main() { int j0 = 0; printf(\"%d\", index[j0] + y1); }"),
			[]string{"line 4: on Linux the library has its own index", "line 5: on Linux the library has its own y1"},
		},
		"main has no type": {sourceOf("a.cpp", stdio+"main() {"+doubles+"}"), nil},
		"old C":            {sourceOf("a.c", "twice(n) { return 2 * n; }\nmain() { printf(\"%d\", twice(atoi(\"21\"))); }"), nil},
		"conio.h":          {sourceOf("a.c", stdio+"#include <conio.h>\nint main() {"+doubles+" getch(); }"), []string{"line 2: conio.h is only on Windows"}},
		"windows.h":        {sourceOf("a.cpp", stdio+"#include <Windows.h>\nint main() {"+doubles+` Sleep(9000); system("pause"); }`), []string{"Windows.h"}},
		"a new project":    {sourceOf("a.cpp", "#include \"stdafx.h\"\nint _tmain(int c, _TCHAR *v[]) {"+doubles+"}"), []string{"stdafx.h"}},
		"its own stdafx.h": {sourceOf("a.cpp", "#include \"stdafx.h\"\nint main() {"+doubles+"}", "StdAfx.h", stdio), nil},
		"only on Windows":  {sourceOf("a.c", stdio+"#ifdef _MSC_VER\n#include <conio.h>\n#define scanf scanf_s\n#endif\nint main() {"+doubles+"}"), nil},
		"gets": {
			sourceOf("a.cpp", "#include <cstdio>\n#include <cstdlib>\nint main() { char s[99]; gets(s); printf(\"%d\", 2 * atoi(s)); }"),
			[]string{"line 3: gets builds only under an older standard, C++11"},
		},
		"its own itoa": {sourceOf("a.cpp", stdio+"int itoa(int n) { return 2 * n; }\nint main() { printf(\"%d\", itoa(21)); }"), nil},
		"scanf_s": {
			sourceOf("a.cpp", stdio+`int main() { int n; char s[9], t[9], c;
				if (scanf_s("%d %s %c", &n, s, 9, &c, 1) != 3 || c != 'c') return 1;
				strcpy_s(t, s); sprintf_s(s, "%d", n * (t[1] - t[0] + 1)); printf_s("%s", s); }`),
			[]string{"line 3: scanf_s is only on Windows"},
		},
		"itoa and __int64": {
			sourceOf("a.c", stdio+"int main() { char s[9]; __int64 n = 24; printf(\"%s\", strrev(itoa(n, s, 10))); }"),
			[]string{"itoa", "strrev", "__int64"},
		},
		"a missing header": {
			sourceOf("a.cpp", stdio+"int main() {\nprintf(\"%d\", 41 + (int)strlen(\"a\")); }"),
			[]string{"line 3: strlen is used without its header"},
		},
		"a global named size": {
			sourceOf("a.cpp", stdio+"#include <vector>\nusing namespace std;\nint size = 42;\nint main() { auto f = [](auto n) { return n; }; printf(\"%d\", f(size)); }"),
			[]string{"only under an older standard, C++14"},
		},
		"a global named thread_local": {
			sourceOf("a.cpp", stdio+"int thread_local = 42;\nint main() { printf(\"%d\", thread_local); }"),
			[]string{"only under an older standard, C++98"},
		},
		"C++17": {
			sourceOf("a.cpp", stdio+"#include <optional>\nint main() { std::optional<int> n = 42; printf(\"%d\", *n); }"),
			[]string{"it needs C++17"},
		},
		"C++20": {
			sourceOf("a.cpp", stdio+"#include <set>\nint main() { printf(\"%d\", 41 + std::set<int>{1}.contains(1)); }"),
			[]string{"it needs C++20"},
		},
		"a guarded file": {
			sourceOf("a.c", stdio+"int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"+doubles+"}"),
			[]string{"line 4: it opens in.txt unless ONLINE_JUDGE is defined"},
		},
		"saved by Notepad": {sourceOf("a.CPP", inUTF16(stdio+"// 魔板\r\nint main() {"+doubles+"}")), nil},
		"a judge's stack":  {sourceOf("a.c", stdio+"int main() { volatile char big[60 << 20]; big[0] = 0; "+doubles+" return big[0]; }"), nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := mustBuild(t, test.source)
			run, err := p.Run(t.Context(), "21 ab c\n", ample)
			if err != nil || run.Ending != runner.Finished || string(run.Output) != "42" {
				t.Errorf("got %q, %s, %v", run.Output, run.Exit, err)
			}
			if !slices.EqualFunc(p.Notes, test.notes, func(note runner.Note, part string) bool { return strings.Contains(note.String(), part) }) {
				t.Errorf("got the notes %v", p.Notes)
			}
		})
	}
}

func TestAStrictBuildRefusesWhatAJudgeWould(t *testing.T) {
	source := sourceOf("a.c", "void main() {}")
	source.Strict = true
	_, err := build(t, source)
	if refusal, ok := errors.AsType[*runner.BuildError](err); !ok || !strings.Contains(refusal.Summary(), "void main") {
		t.Errorf("got %v", err)
	}
}

func TestAnErrorLeadsToItsLine(t *testing.T) {
	_, err := build(t, sourceOf("-a b.cpp", "#include \"lib/x.h\"\nint main() {}", "lib/x.h", "\n\nint x = y;\n"))
	refusal, ok := errors.AsType[*runner.BuildError](err)
	if !ok || len(refusal.Diagnostics) != 1 || refusal.Diagnostics[0].Place != (runner.Place{File: "lib/x.h", Line: 3}) {
		t.Errorf("got %#v", err)
	}
}

func TestASlipThatACompilerWordsBadlyIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		"":                      "it has no function called main",
		"int mian() {} // main": "it has no function called main",
		"// ，\nint main() { \"！\";\nreturn 0； }": "line 3: “；” is a full-width sign from a Chinese input method, so type “;” in",
	} {
		_, err := build(t, sourceOf("a.cpp", source))
		refusal, ok := errors.AsType[*runner.BuildError](err)
		if !ok || !strings.Contains(refusal.Summary(), want) {
			t.Errorf("%q: got %#v", source, err)
		}
	}
}

func TestOnlyAWarningThatCanExplainACrashIsKept(t *testing.T) {
	p := mustBuild(t, sourceOf("a.c", stdio+"int main() { int n = 0; long m = 1;\nprintf(\"%d\", m);\nscanf(\"%d\", n); }"))
	if len(p.Warnings) != 1 || p.Warnings[0].Line != 4 {
		t.Errorf("got %v", p.Warnings)
	}
}

func TestAnOverrunIsGivenItsLine(t *testing.T) {
	const start = stdio + "#include <stdlib.h>\nint table[4], *heap, n;\nint main() { scanf(\"%d\", &n);\n"
	for name, test := range map[string]struct {
		body string
		line int
	}{
		"an array":     {"table[n] = 1;", 5},
		"a pointer":    {"heap = (int *)malloc(16);\nheap[n] = 1; printf(\"%d\", heap[0]);", 6},
		"the end":      {"int *end = &table[n]; printf(\"%d\", (int)(end - table));", 0},
		"other faults": {"*heap = n; abort();", 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checked, err := mustBuild(t, sourceOf("my board.c", start+test.body+"}")).Checked(t.Context())
			if err != nil {
				t.Skip("this compiler has no sanitizers: ", err)
			}
			defer checked.Close()
			run, err := checked.Run(t.Context(), "4", ample)
			if err != nil || run.Overrun.Line != test.line {
				t.Errorf("got %v, %v, from\n%s", run.Overrun, err, run.Stderr)
			}
		})
	}
}

// A scripted compiler refuses its first jobs, each with the next of its messages.
type scripted struct {
	messages []string
	jobs     []cbuild.Job
}

func (s *scripted) Compile(_ context.Context, job cbuild.Job) (*runner.Program, string, error) {
	s.jobs = append(s.jobs, job)
	if len(s.jobs) <= len(s.messages) {
		return nil, "", runner.Refused("a.cpp", "clang++", s.messages[len(s.jobs)-1])
	}
	return &runner.Program{}, "", nil
}

func TestWhatARefusalComesTo(t *testing.T) {
	for messages, want := range map[string]string{
		"a.cpp:1:9: error: expected ';' after expression":                             "1 job: a.cpp does not build",
		"a.cpp:1:9: error: cannot use 'try' with exceptions disabled":                 "1 job: the compiler here has no exceptions",
		"a.cpp:1:9: fatal error: 'ext/pb_ds/assoc_container.hpp' file not found":      "1 job: the compiler here lacks ext/pb_ds",
		"a.cpp:1:9: fatal error: 'iosteam' file not found":                            "1 job: a.cpp does not build",
		"g++: error: unrecognized command line option '-std=gnu++17'":                 "2 jobs: []",
		"a.cpp:1:9: error: reference to 'size' is ambiguous\n1 | int size; // try it": "2 jobs: [it builds only under an older standard, C++14",
	} {
		compiler := &scripted{messages: []string{messages}}
		p, err := cbuild.Builder{Compiler: compiler}.Build(t.Context(), sourceOf("a.cpp", "int main() {}"))
		got := fmt.Sprintf("%d job: %v", len(compiler.jobs), err)
		if err == nil {
			got = fmt.Sprintf("%d jobs: %v", len(compiler.jobs), p.Notes)
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s", messages, got)
		}
	}
}

func TestAFileOfItsOwnIsFound(t *testing.T) {
	for code, want := range map[string]string{
		`freopen("D:\\in.txt", "r", stdin);`:                             `line 2: it reads a file of its own, D:\\in.txt`,
		`ifstream fin("data.txt");`:                                      "line 2: it reads a file of its own, data.txt",
		`freopen("out.txt","w",stdout);`:                                 "line 2: it prints into a file of its own, out.txt",
		"/* \"\n*/ freopen(\"a\", \"r\", stdin);":                        "line 3: it reads",
		"#ifdef ONLINE_JUDGE\nfopen(\"a\", \"rb\");\n#else\n#endif":      "line 3: it reads",
		`freopen("msquare.in", "r", stdin); fopen("log.txt", "w");`:      "[]",
		`if (fopen("a", "r")) freopen("a", "r", stdin);`:                 "[]",
		`FILE *in = fopen("a", "r"); if (!in) in = stdin;`:               "[]",
		`fopen("a.txt", "r") && freopen("a.txt", "r", stdin);`:           "[]",
		`if (!fopen("a", "r")) return 1; freopen("a", "r", stdin);`:      "[a.cpp, line 2: it reads a file of its own, a, which the judge does not have; read standard input]",
		`// freopen("in.txt", "r", stdin);`:                              "[]",
		"#ifdef LOCAL\nfreopen(\"in.txt\", \"r\", stdin);\n#endif":       "[]",
		"#if ONLINE_JUDGE\n#else\nfreopen(\"a\", \"r\", stdin);\n#endif": "[]",
	} {
		p, err := cbuild.Builder{Compiler: &scripted{}}.Build(t.Context(), sourceOf("a.cpp", "int main() {\n"+code+"\n}"))
		if err != nil || !strings.Contains(fmt.Sprint(p.OwnFiles), want) {
			t.Errorf("%s: got %v, %v", code, p.OwnFiles, err)
		}
	}
}

// Any text is both a source and what a compiler said of it.
func FuzzBuild(f *testing.F) {
	f.Add("#else\n#endif\n#include \"../a.h\"\nvoid main() { gets(\"", "a.cpp:1:1: error: 'itoa' was not declared")
	f.Add("\xff\xfe#\x00", ":1: warning: no return statement in function")
	f.Fuzz(func(t *testing.T, text, messages string) {
		p, err := cbuild.Builder{Compiler: &scripted{messages: []string{messages}}}.Build(t.Context(), sourceOf("a.cpp", text))
		if err != nil {
			return
		}
		for _, note := range slices.Concat(p.Notes, p.OwnFiles) {
			if note.Line > strings.Count(text, "\n")+1 {
				t.Errorf("%v is past the end", note)
			}
		}
	})
}
