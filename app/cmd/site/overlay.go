package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// standInDir is relative to the checkout's root, and holds each stand-in under its import path.
const standInDir = "app/cmd/site/internal/standin"

// standIns are the standard packages that go-app imports and the page has no use for.
var standIns = []string{"net/http", "regexp", "text/template", "crypto/rand", "crypto/sha1", "crypto/md5", "crypto/aes", "crypto/cipher"}

const noStandIn = `site: building without the stand-in for net/http and the others, so the wasm is much larger.
Go allows none with a toolchain that it downloaded itself. Before publishing, install the version that go.mod names.`

// overlayFlags writes a build overlay into dir that puts each stand-in where its
// package is. Go allows none over a toolchain in the module cache, which then
// builds with the real packages: a larger wasm, of which it warns.
func overlayFlags(goroot, moduleCache, dir string, warnings io.Writer) ([]string, error) {
	if strings.HasPrefix(goroot, moduleCache+string(filepath.Separator)) {
		fmt.Fprintln(warnings, noStandIn)
		return nil, nil
	}
	replace := map[string]string{}
	for _, pkg := range standIns {
		source := filepath.Join(goroot, "src", pkg)
		entries, err := os.ReadDir(source)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() {
				replace[filepath.Join(source, entry.Name())] = "" // as if deleted
			}
		}
		file := filepath.Base(pkg) + ".go"
		replace[filepath.Join(source, file)] = filepath.Join(standInDir, pkg, file)
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "overlay.json")
	return []string{"-overlay", path}, os.WriteFile(path, overlay, 0o644)
}
