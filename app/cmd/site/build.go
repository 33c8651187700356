package main

import (
	"os"
	"path/filepath"
	"slices"
)

// wasmFlags leave out the symbols, and the commit, with which the same source would give new bytes every time.
var wasmFlags = []string{"-ldflags=-s -w", "-buildvcs=false"}

// A build says what to compile into a site.
type build struct {
	dir   string // the site's folder
	main  string // the page's package
	small bool   // whether to take the build that is published, which is smaller and takes longer
}

// run writes the page's wasm into the site, with the glue of the same compiler and the generated files.
func (b build) run() error {
	built, err := generated(os.DirFS("."))
	if err != nil {
		return err
	}
	goroot, err := wasmTarget.runGo("env", "GOROOT")
	if err != nil {
		return err
	}
	built[glueFile], err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", glueFile))
	if err != nil {
		return err
	}
	built[wasmFile], err = b.compilePage(goroot)
	if err != nil {
		return err
	}
	built[wasmGzipFile] = quick.gzipped(built[wasmFile])
	err = announceJudge(built, b.dir)
	if err == nil && b.small {
		err = addDecoder(built)
	}
	if err != nil {
		return err
	}
	return built.writeInto(b.dir)
}

func (b build) compilePage(goroot string) ([]byte, error) {
	if b.small {
		return compileSmall(b.main, goroot)
	}
	return compileWasm(b.main)
}

func compileWasm(pkg string, flags ...string) ([]byte, error) {
	return wasmTarget.compile(slices.Concat(wasmFlags, flags, []string{pkg})...)
}
