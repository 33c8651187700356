package main

import (
	"os"
	"path/filepath"
	"testing"
)

func failOn(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	failOn(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}
