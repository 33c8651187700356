package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// hotPackages run the searches and the drawing of Explore, or serve those that do.
var hotPackages = []string{
	"runtime", "internal/...", "math", "math/bits", "sync/...",
	"magicboard/solver/board", "magicboard/solver/relabel", "magicboard/app/internal/atlas",
}

func buildFlags() []string {
	// Without -buildvcs=false, the same source would give new bytes at every commit.
	// Inlining is kept to the hot packages, because it adds about 5% to the download.
	flags := []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range hotPackages {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

// build compiles pkg into the site at dir, beside the glue of the same compiler.
func build(pkg, dir string) error {
	goroot, err := goForWasm("env", "GOROOT")
	if err != nil {
		return err
	}
	wasmPath := filepath.Join(dir, wasmFile)
	if err := compile(pkg, wasmPath, goroot); err != nil {
		return err
	}
	wasm, err := os.ReadFile(wasmPath)
	if err != nil {
		return err
	}
	if wasm, err = joinDataSegments(wasm); err != nil {
		return err
	}
	if err := os.WriteFile(wasmPath, wasm, 0o644); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, wasmGzipFile), gzipped(wasm, gzip.BestSpeed), 0o644); err != nil {
		return err
	}
	glue, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", glueFile))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, glueFile), glue, 0o644)
}

func compile(pkg, wasmPath, goroot string) error {
	moduleCache, err := goForWasm("env", "GOMODCACHE")
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "magicboard-build-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	overlay, err := overlayFlags(goroot, moduleCache, scratch)
	if err != nil {
		return err
	}
	_, err = goForWasm(slices.Concat([]string{"build", "-o", wasmPath}, buildFlags(), overlay, []string{pkg})...)
	return err
}

// goForWasm runs the go command and returns what it printed.
func goForWasm(args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
