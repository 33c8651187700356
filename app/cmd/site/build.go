package main

import (
	"os"
	"path/filepath"
	"slices"
)

// hotPackages run the searches, draw Explore's map, or redraw the page at each move.
var hotPackages = []string{
	"runtime", "internal/...", "math", "math/bits", "sync/...",
	"magicboard/solver/board", "magicboard/solver/relabel", "magicboard/app/internal/explore/diagram",
	"syscall/js", "github.com/maxence-charriere/go-app/v9/pkg/app", "magicboard/app/internal/ui/dom",
}

func wasmFlags() []string {
	// Without -buildvcs=false, the same source would give new bytes at every commit.
	// Inlining is kept to the hot packages, because it would add a sixth to the download.
	flags := []string{"-ldflags=-s -w", "-buildvcs=false", "-gcflags=all=-l"}
	for _, pattern := range hotPackages {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

// build compiles pkg into the site at dir, beside the glue of the same compiler.
func build(pkg, dir string) error {
	built, err := generated(os.DirFS("."))
	if err != nil {
		return err
	}
	goroot, err := wasmTarget.runGo("env", "GOROOT")
	if err != nil {
		return err
	}
	if built[glueFile], err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", glueFile)); err != nil {
		return err
	}
	if built[wasmFile], err = compileWasm(pkg, goroot); err != nil {
		return err
	}
	built[wasmGzipFile] = quick.gzipped(built[wasmFile])
	return built.writeInto(dir)
}

func compileWasm(pkg, goroot string) ([]byte, error) {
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
	wasm, err := wasmTarget.compile(slices.Concat(wasmFlags(), overlay, []string{pkg})...)
	if err != nil {
		return nil, err
	}
	return joinDataSegments(wasm)
}
