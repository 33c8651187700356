package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// standInFile is relative to the checkout's root.
const standInFile = "app/cmd/site/internal/standin/http.go"

const noStandIn = `site: building without the stand-in for net/http, so the wasm is about a quarter larger.
Go allows none with a toolchain that it downloaded itself. Before publishing, install the version that go.mod names.`

// overlayFlags writes a build overlay into dir that puts the stand-in where
// net/http is. Go allows none over a toolchain in the module cache, which then
// builds with the real package: a larger wasm, of which it warns.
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
		if filepath.Ext(entry.Name()) == ".go" {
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
