package main

import (
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// clangFiles are those that Clang's package loads as it starts.
var clangFiles = []string{"llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"}

// workerScripts are in judgeSourceDir, and import the packages.
var workerScripts = []string{"compile.js", "run.js"}

var errNoNPM = errors.New("the page's C and C++ compiler comes from npm, which is not installed or not on PATH")

// compilerFiles returns the workers' scripts and Clang's files in gzip, and the notices for them all.
func compilerFiles() (all files, notices []byte, err error) {
	installed, err := installCompiler()
	if err != nil {
		return nil, nil, err
	}
	all = files{}
	for _, name := range clangFiles {
		all[name], err = os.ReadFile(filepath.Join(installed, name+".gz"))
		if err != nil {
			return nil, nil, err
		}
	}
	modules := filepath.Join(installed, "node_modules")
	for _, name := range workerScripts {
		all[name], err = bundle(filepath.Join(judgeSourceDir, name), modules)
		if err != nil {
			return nil, nil, err
		}
	}
	notices, err = compilerNotices(modules)
	return all, notices, err
}

// installCompiler returns a folder with the packages of the lock file, and Clang's
// files in gzip. They take 130 MB and some seconds to make, so the folder is in
// the user's cache, where every checkout and every test finds it.
func installCompiler() (string, error) {
	manifests := files{}
	for _, name := range []string{"package.json", "package-lock.json"} {
		data, err := os.ReadFile(filepath.Join(judgeSourceDir, name))
		if err != nil {
			return "", err
		}
		manifests[name] = data
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	cache = filepath.Join(cache, "magicboard")
	installed := filepath.Join(cache, "compiler-"+digest(manifests["package-lock.json"]))
	if isFolder(installed) {
		return installed, nil
	}

	// It is renamed only when it is whole, so an interrupted install is never taken for one.
	err = os.MkdirAll(cache, 0o755)
	if err != nil {
		return "", err
	}
	scratch, err := os.MkdirTemp(cache, "installing-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	err = installInto(scratch, manifests)
	if err != nil {
		return "", err
	}
	err = os.Rename(scratch, installed)
	if isFolder(installed) { // perhaps by another build, which was quicker
		return installed, nil
	}
	return "", err
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func installInto(dir string, manifests files) error {
	_, err := exec.LookPath("npm")
	if err != nil {
		return errNoNPM
	}
	err = manifests.writeInto(dir)
	if err != nil {
		return err
	}
	install := exec.Command("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
	install.Dir = dir
	out, err := install.CombinedOutput()
	if err != nil {
		return fmt.Errorf("npm ci: %w\n%s", err, out)
	}

	packed := files{}
	for _, name := range clangFiles {
		data, err := os.ReadFile(filepath.Join(dir, "node_modules", "@yowasp", "clang", "gen", name))
		if err != nil {
			return err
		}
		packed[name+".gz"] = effort{gzip: gzip.DefaultCompression}.gzipped(data)
	}
	return packed.writeInto(dir)
}

// bundle joins a script and what it imports into one classic script, which every browser can run as a worker.
func bundle(entry, modules string) ([]byte, error) {
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{entry},
		NodePaths:   []string{modules},
		Bundle:      true,
		Format:      esbuild.FormatIIFE,
		External:    []string{"node:*"}, // which Clang's package imports only under Node
		Define:      map[string]string{"import.meta.url": "self.location.href"},

		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
	})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("%s: %s", entry, result.Errors[0].Text)
	}
	return result.OutputFiles[0].Contents, nil
}

// compilerNotices joins our own account of Clang's package, which carries no licence file, to the shim's licences.
func compilerNotices(modules string) ([]byte, error) {
	clang, err := os.ReadFile(filepath.Join(judgeSourceDir, "clang-notice.txt"))
	if err != nil {
		return nil, err
	}
	const shim = "@bjorn3/browser_wasi_shim"
	licences, err := licencesIn(filepath.Join(modules, shim))
	return append(notice("@yowasp/clang", append([]byte("\n"), clang...)), notice(shim, licences)...), err
}
