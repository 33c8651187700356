package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const checkout = "../.."

var siteTool = sync.OnceValues(func() (string, error) {
	tool := filepath.Join(scratch, "site.exe")
	return tool, runIn(checkout, "go", "build", "-o", tool, "./app/cmd/site")
})

func runSiteTool(dir string, args ...string) error {
	tool, err := siteTool()
	if err != nil {
		return err
	}
	return runIn(dir, tool, args...)
}

func runIn(dir, program string, args ...string) error {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s %s: %w\n%s", filepath.Base(program), strings.Join(args, " "), err, out)
	}
	return nil
}

// sharedFolder makes a folder at most once, for all the tests that ask for it.
func sharedFolder(name string, fill func(t testing.TB, dir string) error) func(testing.TB) string {
	var once sync.Once
	err := fmt.Errorf("an earlier test could not make the %s folder", name)
	return func(t testing.TB) string {
		t.Helper()
		dir := filepath.Join(scratch, name)
		once.Do(func() { err = fill(t, dir) })
		if err != nil {
			t.Fatal(err)
		}
		return dir
	}
}

// builtSite is a copy of the checkout after make build.
var builtSite = sharedFolder("built", func(_ testing.TB, dir string) error {
	if err := copySource(checkout, dir); err != nil {
		return err
	}
	return runSiteTool(dir, "build")
})

// smallSite is a copy of the checkout with the wasm that make dist publishes. It compiles
// every package again, so it is only for the tests that weigh or time a visit.
var smallSite = sharedFolder("small", func(_ testing.TB, dir string) error {
	if err := copySource(checkout, dir); err != nil {
		return err
	}
	return runSiteTool(dir, "build", "-small")
})

// packedSite is builtSite packed, with gzip alone and lightly.
var packedSite = sharedFolder("packed", func(t testing.TB, dir string) error {
	return runSiteTool(builtSite(t), "pack", "-gzip=1", "-brotli=0", "-out", dir)
})

// brotliSite is smallSite packed, with brotli and its decoder, but lightly compressed.
func brotliSite(t testing.TB) string {
	t.Helper()
	requireNPM(t)
	return brotliFolder(t)
}

var brotliFolder = sharedFolder("brotli", func(t testing.TB, dir string) error {
	return runSiteTool(smallSite(t), "pack", "-gzip=1", "-brotli=2", "-out", dir)
})

func requireNPM(t testing.TB) {
	t.Helper()
	if firstProgram("npm") == "" {
		skipForMissingTool(t, "npm was not found, so the site has no compiler and no brotli")
	}
}

// judgeSite is builtSite with the page's judge, which packs problems, but without its compiler.
var judgeSite = sharedFolder("judge", func(t testing.TB, dir string) error { return addJudge(t, dir) })

// compilerSite has the compiler too, as make run has it.
func compilerSite(t testing.TB) string {
	t.Helper()
	requireNPM(t)
	return compilerFolder(t)
}

var compilerFolder = sharedFolder("compiler", func(t testing.TB, dir string) error { return addJudge(t, dir, "-compiler") })

func addJudge(t testing.TB, dir string, flags ...string) error {
	if err := os.CopyFS(dir, os.DirFS(builtSite(t))); err != nil {
		return err
	}
	return runSiteTool(dir, append([]string{"judge", "-gzip=1"}, flags...)...)
}

// copySource copies what the site is built from. Reading each file here also
// tells go test that its cached result depends on them.
func copySource(from, to string) error {
	source := os.DirFS(from)
	copyFile := func(name string, entry fs.DirEntry, err error) error {
		if strings.HasSuffix(name, "/built") {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, "web/app.") {
			return err
		}
		data, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Join(to, filepath.Dir(name)), 0o755); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(to, name), data, 0o644)
	}
	for _, top := range []string{"go.mod", "go.sum", "index.html", "app", "solver", "web"} {
		if err := fs.WalkDir(source, top, copyFile); err != nil {
			return err
		}
	}
	return nil
}
