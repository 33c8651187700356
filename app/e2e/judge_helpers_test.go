package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// commandData holds the programs and classes on which the command line is tested too.
const commandData = checkout + "/solver/cmd/magicboard/testdata"

const (
	programVerdict = "[data-program-verdict]"
	partSuffix     = ".part.wasm"
)

// longWaits is how many times the usual patience a compiler may take on a busy machine.
const longWaits = 15

// waitLong is waitFor for work that compiles.
func (p *page) waitLong(expression string) {
	p.t.Helper()
	retryLong(func() bool { return eval[bool](p, "Boolean("+expression+")") })
	p.waitFor(expression)
}

func retryLong(done func() bool) {
	for range longWaits {
		err := retry(func() error {
			if !done() {
				return errors.New("not yet")
			}
			return nil
		})
		if err == nil {
			return
		}
	}
}

// startProgram opens a source file in the Contest page, and presses the button.
// An earlier verdict has gone when it returns.
func (p *page) startProgram(format, name string, source []byte) {
	p.t.Helper()
	p.choose("#contest-test-judge", format)
	p.upload("#contest-source-file", name, source)
	p.waitValue(query("[data-program]")+".value", string(source))
	result := query(programVerdict) + "?.textContent"
	p.run("window.earlierResult = " + result + " ?? null")
	p.click("Test my program")
	p.waitFor(result + " !== earlierResult") // a refusal can come too soon for a gap to be seen
}

// waitVerdict returns a test's verdict and its causes, with spaces between.
func (p *page) waitVerdict() string {
	p.t.Helper()
	p.waitLong(query(programVerdict + ", #contest-trial [role=alert]"))
	return strings.TrimSpace(p.attribute(programVerdict, "data-program-verdict") + " " + p.attribute(programVerdict, "data-causes"))
}

// expectVerdict tests a program, and checks its verdict and that the result has certain words.
func (p *page) expectVerdict(format, name string, source []byte, want string, words ...string) {
	p.t.Helper()
	p.startProgram(format, name, source)
	got := p.waitVerdict()
	shown := p.read(query(programVerdict) + ".textContent") // with what is folded away
	if got != want {
		p.t.Errorf("%s is %q, want %q:\n%s", name, got, want, shown)
	}
	for _, part := range words {
		if !strings.Contains(shown, part) {
			p.t.Errorf("the result for %s lacks %q:\n%s", name, part, shown)
		}
	}
}

// markClass marks a zip, and waits until its files can be saved.
func (p *page) markClass(format, name string, zip []byte) {
	p.t.Helper()
	p.choose("#contest-class-judge", format)
	p.upload("[data-class]", name, zip)
	p.waitVisible("#contest-class-progress")
	p.waitLong("!" + query("#contest-class-progress"))
}

// readCases returns the rows of a cases.tsv, but for its heading.
func readCases(t testing.TB, folder string) [][]string {
	var rows [][]string
	for line := range strings.Lines(string(readFile(t, commandData, folder, "cases.tsv"))) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return rows[1:]
}

// rightProgram is a quick and right solution for hdu1430.
func rightProgram(t testing.TB) []byte { return readFile(t, commandData, "hdu1430.cpp") }

// packCompilerSite packs compilerSite into dir, with more put at the end of one of its scripts.
func packCompilerSite(t testing.TB, dir, more string) error {
	source := dir + "-source"
	if err := os.CopyFS(source, os.DirFS(compilerSite(t))); err != nil {
		return err
	}
	script := append(readFile(t, source, "web/worker.js"), more...)
	if err := os.WriteFile(filepath.Join(source, "web/worker.js"), script, 0o644); err != nil {
		return err
	}
	return runSiteTool(source, "pack", "-gzip=1", "-brotli=0", "-out", dir)
}
