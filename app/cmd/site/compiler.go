package main

import (
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// clangFiles are those that Clang's package loads as it starts.
var clangFiles = []string{"llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"}

// workerScripts are in judgeSourceDir, and import the packages.
var workerScripts = []string{"compile.js", "run.js"}

// compilerFiles returns the workers' scripts and Clang's files in gzip, and the notices for them all.
func compilerFiles() (all files, notices []byte, err error) {
	installed, err := installPackages(judgeSourceDir, packClang)
	if err != nil {
		return nil, nil, fmt.Errorf("installing the page's C and C++ compiler: %w", err)
	}
	all = files{}
	for _, name := range clangFiles {
		all[name], err = os.ReadFile(filepath.Join(installed, name+".gz"))
		if err != nil {
			return nil, nil, err
		}
	}
	for _, name := range workerScripts {
		all[name], err = bundle(filepath.Join(judgeSourceDir, name), installed)
		if err != nil {
			return nil, nil, err
		}
	}
	notices, err = compilerNotices(installed)
	return all, notices, err
}

// packClang runs once for each install, since it takes seconds.
func packClang(installed string) error {
	packed := files{}
	for _, name := range clangFiles {
		data, err := os.ReadFile(filepath.Join(installed, "node_modules", "@yowasp", "clang", "gen", name))
		if err != nil {
			return err
		}
		packed[name+".gz"] = effort{gzip: gzip.DefaultCompression}.gzipped(data)
	}
	return packed.writeInto(installed)
}

// compilerNotices joins our own account of Clang's package, which carries no licence file, to the shim's licences.
func compilerNotices(installed string) ([]byte, error) {
	clang, err := os.ReadFile(filepath.Join(judgeSourceDir, "clang-notice.txt"))
	if err != nil {
		return nil, err
	}
	shim, err := packageNotice(installed, "@bjorn3/browser_wasi_shim")
	return slices.Concat(notice("@yowasp/clang", []byte("\n")), clang, shim), err
}
