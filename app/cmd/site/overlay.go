package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

// standInFile is relative to the checkout's root.
const standInFile = "app/cmd/site/internal/standin/http.go"

// overlayFlags writes a build overlay into dir that puts the stand-in where
// net/http is. Go allows none over a toolchain in the module cache, which then
// builds with the real package: a larger wasm, but still within the budget.
func overlayFlags(goroot, moduleCache, dir string) ([]string, error) {
	if strings.HasPrefix(goroot, moduleCache+string(filepath.Separator)) {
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
