package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

const decoderPackage = "brotli-dec-wasm"

// addDecoder adds a brotli decoder to a build. Only a site that has one is packed
// with brotli, which makes a first visit a quarter smaller. It comes from npm, so
// without that the site does with gzip.
func addDecoder(built files) error {
	installed, err := installPackages(decoderSourceDir, func(string) error { return nil })
	if errors.Is(err, errNoNPM) {
		fmt.Fprintf(os.Stderr, "site: building without brotli, so a first visit is a third larger: %v\n", err)
		return nil
	}
	if err != nil {
		return fmt.Errorf("installing the brotli decoder: %w", err)
	}
	wasm, err := os.ReadFile(filepath.Join(installed, "node_modules", decoderPackage, "pkg", "brotli_dec_wasm_bg.wasm"))
	if err != nil {
		return err
	}
	built[decoderWasmFile] = thorough.gzipped(wasm)
	built[decoderScriptFile], err = bundle(filepath.Join(decoderSourceDir, "stream.js"), installed)
	if err != nil {
		return err
	}
	built[decoderNoticesFile], err = packageNotice(installed, decoderPackage)
	return err
}
