package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// hotPackages run the searches, draw Explore's map, or redraw the page at each move.
var hotPackages = []string{
	"runtime", "internal/...", "math", "math/bits", "sync/...",
	"magicboard/solver/board", "magicboard/solver/relabel", "magicboard/app/internal/explore/diagram",
	"syscall/js", "github.com/maxence-charriere/go-app/v9/pkg/app",
}

// standInFile takes the place of net/http. Its path is relative to the checkout's root.
const standInFile = "app/cmd/site/internal/standin/net/http/http.go"

const noStandIn = `site: building without the stand-in for net/http, so the wasm is a fifth larger.
Go allows none with a toolchain that it downloaded itself. Before publishing, install that version of Go.`

// compileSmall compiles the wasm that is published. It is a quarter smaller than the plain one,
// since it inlines only where speed matters and leaves out the server that go-app imports.
func compileSmall(pkg, goroot string) ([]byte, error) {
	moduleCache, err := wasmTarget.runGo("env", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "magicboard-overlay-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := overlayFlags(goroot, moduleCache, scratch, os.Stderr)
	if err != nil {
		return nil, err
	}
	return compileWasm(pkg, append(inliningFlags(), overlay...)...)
}

func inliningFlags() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, pattern := range hotPackages {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

// overlayFlags writes into dir a build overlay that puts the stand-in where net/http is.
// Go allows no overlay on a toolchain in the module cache, so that gets a warning and no flags.
func overlayFlags(goroot, moduleCache, dir string, warnings io.Writer) ([]string, error) {
	if strings.HasPrefix(goroot, moduleCache+string(filepath.Separator)) {
		fmt.Fprintln(warnings, noStandIn)
		return nil, nil
	}
	source := filepath.Join(goroot, "src", "net", "http")
	entries, err := os.ReadDir(source)
	if err != nil {
		return nil, err
	}
	replace := map[string]string{}
	for _, entry := range entries {
		if !entry.IsDir() {
			replace[filepath.Join(source, entry.Name())] = "" // as if deleted
		}
	}
	replace[filepath.Join(source, "http.go")] = standInFile

	overlay, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "overlay.json")
	return []string{"-overlay", path}, os.WriteFile(path, overlay, 0o644)
}
