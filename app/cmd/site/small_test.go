package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheOverlayKeepsTLSOutOfTheWasm(t *testing.T) {
	t.Chdir("../../..")
	goroot, err := wasmTarget.runGo("env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	moduleCache, err := wasmTarget.runGo("env", "GOMODCACHE")
	if err != nil {
		t.Fatal(err)
	}
	flags, err := overlayFlags(goroot, moduleCache, t.TempDir(), t.Output())
	if err != nil {
		t.Fatal(err)
	}
	if flags == nil {
		t.Skip("this toolchain is in the module cache")
	}
	linksTLS := func(flags []string) bool {
		packages, err := wasmTarget.runGo(slices.Concat([]string{"list", "-deps"}, flags, []string{appPackage})...)
		if err != nil {
			t.Fatal(err)
		}
		return slices.Contains(strings.Fields(packages), "crypto/tls")
	}
	if with, without := linksTLS(flags), linksTLS(nil); with || !without {
		t.Errorf("crypto/tls is linked: %t with the overlay, %t without", with, without)
	}
}

func TestADownloadedToolchainGetsNoOverlayAndIsToldSo(t *testing.T) {
	var said strings.Builder
	cache := t.TempDir()
	flags, err := overlayFlags(filepath.Join(cache, "toolchain"), cache, t.TempDir(), &said)
	if flags != nil || err != nil || !strings.Contains(said.String(), "without the stand-in for net/http") {
		t.Errorf("got %v, %v and %q", flags, err, &said)
	}
}
