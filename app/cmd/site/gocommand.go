package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A target is a GOOS and a GOARCH.
type target struct{ os, arch string }

var wasmTarget = target{"js", "wasm"}

// runGo runs the go command for the target and returns what it printed.
func (t target) runGo(args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

// compile returns the program that go build makes of its arguments.
func (t target) compile(args ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "magicboard-build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "program")
	if _, err := t.runGo(append([]string{"build", "-o", program, "-trimpath"}, args...)...); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}
