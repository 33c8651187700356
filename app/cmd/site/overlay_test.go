package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheOverlayKeepsTLSOutOfTheWasm(t *testing.T) {
	t.Chdir("../../..")
	goroot, err := goForWasm("env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	moduleCache, err := goForWasm("env", "GOMODCACHE")
	if err != nil {
		t.Fatal(err)
	}
	flags, err := overlayFlags(goroot, moduleCache, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if flags == nil {
		t.Skip("this toolchain is in the module cache")
	}
	linksTLS := func(flags []string) bool {
		packages, err := goForWasm(slices.Concat([]string{"list", "-deps"}, flags, []string{appPackage})...)
		if err != nil {
			t.Fatal(err)
		}
		return slices.Contains(strings.Fields(packages), "crypto/tls")
	}
	if with, without := linksTLS(flags), linksTLS(nil); with || !without {
		t.Errorf("crypto/tls is linked: %t with the overlay, %t without", with, without)
	}
}

func TestADownloadedToolchainGetsNoOverlay(t *testing.T) {
	cache := t.TempDir()
	if flags, err := overlayFlags(filepath.Join(cache, "toolchain"), cache, t.TempDir()); flags != nil || err != nil {
		t.Errorf("got %v, %v", flags, err)
	}
}
