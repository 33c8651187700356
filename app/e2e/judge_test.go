package e2e

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"net/http"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

// Starting the compiler takes seconds, so each test here keeps to one page.

var namedCause = regexp.MustCompile(`\bcause ([a-z-]+)`)

// expected returns the verdict and the cause that a row of a cases.tsv gives.
func expected(verdict, told string) string {
	if cause := namedCause.FindStringSubmatch(told); cause != nil {
		return verdict + " " + cause[1]
	}
	return verdict
}

func TestPageGivesEachProgramTheCommandLinesVerdict(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest", servedBy(newHost(t, compilerSite(t))))
	words := map[string][]string{
		"uses-gets.cpp":      {"older standard"},
		"void-main.c":        {"void main"},
		"no-return.cpp":      {"line 18", "does not return a value"},
		"slow-hides-wrong.c": {"too slow above a limit of 10"},
	}
	tested := 0
	for _, row := range readCases(t, "programs") {
		name, format, verdict, told := row[0], row[1], row[2], row[3]
		if path.Ext(name) == ".c" || path.Ext(name) == ".cpp" {
			p.expectVerdict(format, name, readFile(t, commandData, "programs", name), expected(verdict, told), words[name]...)
			tested++
		}
	}
	if tested < 9 {
		t.Errorf("only %d programs were found", tested)
	}

	// The first of these precompiles bits/stdc++.h, and the second uses that.
	shiftsLeft := strings.Replace(usualProgram, "41236785", "23418567", 1)
	p.expectVerdict("hdu1430", "all.cpp", []byte(shiftsLeft), "wrong other-moves")
	mistyped := strings.Replace(usualProgram, "int main() {", "main() {\n  oops;", 1)
	p.expectVerdict("hdu1430", "all.cpp", []byte(mistyped), "build-failed", "undeclared identifier 'oops'")
}

func TestPageMarksEachClassAsTheCommandLineDoes(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest?view=class", servedBy(newHost(t, compilerSite(t))))
	want := map[string][]string{}
	for _, row := range readCases(t, "classes") {
		class, name, verdict, told := row[0], row[1], row[3], row[4]
		want[class] = append(want[class], name+": "+expected(verdict, told))
	}
	for class, rows := range want {
		p.markClass("hdu1430", class, readFile(t, commandData, "classes", class))
		got := eval[[]string](p, `[...document.querySelectorAll("[data-student]")].map(({dataset: row}) => (row.student + ": " + row.verdict + " " + row.causes).trim())`)
		slices.Sort(got)
		slices.Sort(rows)
		if !slices.Equal(got, rows) {
			t.Errorf("%s:\ngot  %q\nwant %q", class, got, rows)
		}

		_, csv := p.downloaded(func() { p.click("Download the CSV") })
		_, reports := p.downloaded(func() { p.click("Download the reports") })
		if lines, files := bytes.Count(csv, []byte("\n")), len(unzip(t, reports).File); lines != 1+len(rows) || files != len(rows) {
			t.Errorf("%s has %d students, but %d lines of CSV and %d reports", class, len(rows), lines, files)
		}
	}
}

func unzip(t testing.TB, data []byte) *zip.Reader {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

// deepProgram would end on a judge, whose stack is larger than a browser's.
const deepProgram = `volatile int last; void f(int n) { if (n) f(n - 1); last = n; } int main() { f(2000000); }`

func TestPageOutlivesAnyProgram(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest", servedBy(newHost(t, compilerSite(t))))
	const headers = "#include <stdio.h>\n#include <stdlib.h>\n"
	const loop = "int main() { for (volatile int i = 0;; i++); }"

	// A hang that is cancelled must not hold up the next test.
	p.startProgram("bzoj1331", "loop.c", []byte(loop))
	p.waitLong(query("#contest-trial") + `.innerText.includes("ound 1 of")`)
	p.click("Cancel")

	for _, c := range []struct{ name, source, verdict, words string }{
		{"loop.c", loop, "hang", "did not finish in 5s"},
		{"flood.c", `int main() { for (;;) puts("<b>bold</b>"); }`, "flood", "<b>bold</b>"},
		{"log.c", `char b[1 << 20]; int main() { FILE *f = fopen("log", "w"); for (;;) fwrite(b, 1, sizeof b, f); }`, "flood", "was stopped"},
		{"files.c", `int main() { for (;;) fopen("log", "w"); }`, "flood", "was stopped"},
		{"memory.c", `char *volatile p; int main() { for (;;) p = malloc(1 << 24); }`, "memory", "over 512 MB"},
		{"outside.c", `int main() { return fopen("/index.html", "r") || fopen("../web/loader.js", "r") || getenv("HOME") ? 1 : 7; }`, "crash", "exit status 7"},
		{"overrun.c", "int a[4];\nint main() { int n; scanf(\"%d\", &n);\n  a[n + 7] = 1; printf(\"%d\\n\", a[0] + 77); }", "wrong out-of-bounds", "line 5"},
		{"word.c", "int main() { char s[1];\n  scanf(\"%s\", s); puts(\"77\"); }", "wrong out-of-bounds", "line 4"},
		{"far.c", "volatile int a[4];\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", a[n + 300000000]); }", "crash out-of-bounds", "line 4"},
		{"mian.c", "int mian() { return 0; }", "build-failed", "no function called main"},
		{"typo.c", "int main() {\n  int x = \"<i>\" +;\n}", "build-failed", "expected expression"},

		// The limits of the page.
		{"deep.c", deepProgram, "not-run", "deeper than the browser allows"},
		{"try.cpp", `int main() { try { throw 1; } catch (int) {} }`, "not-run", "no exceptions"},
		{"gnu.cpp", "#include <ext/rope>\nint main() {}", "not-run", "lacks ext/rope"},
	} {
		p.expectVerdict("bzoj1331", c.name, []byte(headers+c.source), c.verdict, c.words)
	}

	right := string(rightProgram(t))
	needsLong := strings.Replace(right, "puts(words[", "volatile long wide = 65536; wide = wide * wide; if (wide) puts(words[", 1)
	p.expectVerdict("hdu1430", "long.cpp", []byte(needsLong), "not-run", "long long")

	// What GNU's compiler takes, and a global array that the usual linking would spell out.
	habits := strings.Replace(right, "int main() {", "#include <ctime>\nint marks[87654322];\nmain() {\n marks[clock() % 1000]++;", 1)
	p.expectVerdict("hdu1430", "habits.cpp", []byte(habits), "right")

	prompts := strings.Replace(right, "int main() {", `int main() { puts("Type two boards:");`, 1)
	p.expectVerdict("hdu1430", "prompt.cpp", []byte(prompts), "wrong", "comes before a right answer")

	withFiles := "#include <stdio.h>\n" + `int main() { freopen("msquare.in", "r", stdin); freopen("msquare.out", "w", stdout); int n; scanf("%d", &n); printf("first tile %d\n", n); }`
	p.expectVerdict("usaco", "files.c", []byte(withFiles), "wrong", "first tile 1")
}

var (
	packedCompilerSite = sharedFolder("packed-compiler", func(t testing.TB, dir string) error {
		return packCompilerSite(t, dir, "")
	})
	nextCompilerSite = sharedFolder("next-compiler", func(t testing.TB, dir string) error {
		return packCompilerSite(t, dir, "self.next = true;\n")
	})
)

func TestCompilerIsFetchedOnceAndKeptOfflineAcrossARelease(t *testing.T) {
	t.Parallel()
	requireNPM(t)
	var parts atomic.Int64
	damaging := onFiles(partSuffix, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		switch parts.Add(1) {
		case 3:
			w.Write([]byte("<h1>Please sign in</h1>"))
		case 5:
			w.Write([]byte("a beginning"))
			http.NewResponseController(w).Flush()
			panic(http.ErrAbortHandler)
		default:
			next.ServeHTTP(w, r)
		}
	})
	site := packedCompilerSite(t)
	p := open(t, "#/contest", servedBy(newHost(t, site, damaging)), beforeLoad(noteUpdates), allowErrors(partSuffix))
	p.waitCached()
	p.waitText(".contest-download", "MiB")
	if parts.Load() != 0 {
		t.Fatal("a part was fetched before any test")
	}

	const source = "int main() { return 3; }"
	p.startProgram("bzoj1331", "a.c", []byte(source))
	for _, asked := range []int64{3, 5} {
		retryLong(func() bool { return parts.Load() == asked })
		p.waitText("#contest-trial [role=alert]", "download failed")
		p.click("Try again")
	}
	if got := p.waitVerdict(); got != "crash" {
		t.Fatalf("got %q", got)
	}
	p.waitGone(".contest-download")

	p.host.publish(nextCompilerSite(t))
	p.run(`document.dispatchEvent(new Event("visibilitychange"))`)
	p.waitFor("window.updateReady")
	first := p.read(pageRelease)
	p.reload()
	p.waitFor(pageRelease + " !== " + quote(first) + " && " + countCaches + " === 2")
	p.goOffline()
	p.reload()
	p.expectVerdict("bzoj1331", "a.c", []byte(source), "crash", "exit status 3")

	published, _ := filepath.Glob(filepath.Join(site, "web/judge/built/*"+partSuffix))
	if got, want := parts.Load(), int64(len(published)+2); got != want {
		t.Errorf("%d parts were fetched, want each once and the two damaged ones again, which is %d", got, want)
	}
	if notices := readFile(t, site, "NOTICES.txt"); !bytes.Contains(notices, []byte("LLVM")) || !bytes.Contains(notices, []byte("browser_wasi_shim")) {
		t.Error("the notices lack the compiler's")
	}
}

func TestSiteWithNoCompilerSaysSoAndStillPacks(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest", servedBy(newHost(t, judgeSite(t))))
	p.waitVisible("#contest-trial .contest-notice")
	p.visit("#/board")
	p.click("Boards")
	p.click("Design your own")
	p.choose("#editor-preset", "2x3")
	_, archive := p.downloaded(func() { p.click("Download the package") })
	if _, err := fs.Stat(unzip(t, archive), "problem.yaml"); err != nil {
		t.Error(err)
	}
}
