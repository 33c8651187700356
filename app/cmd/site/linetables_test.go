package main

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAWasmWithoutLineTablesIsSmallerAndRunsAlike(t *testing.T) {
	whole := must(joinDataSegments(must(wasmTarget.compile(append(wasmFlags(), "./testdata/stacks")...))))
	stripped := withoutLineTables(whole)
	if before, after := len(quick.gzipped(whole)), len(quick.gzipped(stripped)); after > before*97/100 {
		t.Errorf("it packs to %d bytes, from %d", after, before)
	}
	shifted := bytes.Replace(whole, []byte(tableMagic), []byte(tableMagic+"\x00"), 1)
	if !bytes.Equal(withoutLineTables(shifted), shifted) {
		t.Error("a table of another layout was changed")
	}

	node, err := exec.Command("node", "-p", "process.execPath").Output()
	if err != nil {
		t.Skip("running the wasm needs Node.js")
	}
	runner := filepath.Join(must(wasmTarget.runGo("env", "GOROOT")), "lib/wasm/wasm_exec_node.js")
	for want, wasm := range map[string][]byte{"500500 main.main.func1 true\n": whole, "500500 main.main.func1 false\n": stripped} {
		dir := t.TempDir()
		if err := (files{"main.wasm": wasm}).writeInto(dir); err != nil {
			t.Fatal(err)
		}
		run := exec.Command(strings.TrimSpace(string(node)), runner, filepath.Join(dir, "main.wasm"))
		run.Env = []string{} // Go's wasm runtime has only 8 KiB for one
		if got, err := run.CombinedOutput(); string(got) != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}
