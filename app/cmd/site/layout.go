package main

// The files that the tools know by name, relative to the site's root.
const (
	pageFile     = "index.html"
	glueFile     = "wasm_exec.js"
	assetDir     = "web"
	wasmFile     = "web/app.wasm"
	wasmGzipFile = "web/app.wasm.gz"
	offlineFile  = "web/offline.js"

	// A service worker controls only its own folder, so it is published at the root.
	serviceWorkerSource = "web/service-worker.js"
	serviceWorkerFile   = "sw.js"
)
