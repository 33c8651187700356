package main

// The files that the tools know by name, relative to the site's root.
const (
	pageFile        = "index.html"
	glueFile        = "wasm_exec.js"
	assetDir        = "web"
	manifestSource  = "web/manifest.webmanifest"
	definitionsFile = "web/definitions.js"
	wordsFile       = "web/words.js"
	loaderFile      = "web/loader.js"
	guardFile       = "web/guard.js"
	offlineFile     = "web/offline.js"

	// The packed forms end in .wasm too, because download managers seize a request for .gz or .bin.
	wasmFile       = "web/app.wasm"
	wasmGzipFile   = "web/app.gzip.wasm"
	wasmBrotliFile = "web/app.brotli.wasm"

	// A service worker controls only its own folder, so it is published at the root.
	serviceWorkerSource = "web/service-worker.js"
	serviceWorkerFile   = "sw.js"

	decoderSourceDir   = "web/brotli"
	decoderScriptFile  = "web/brotli/built/stream.js"
	decoderWasmFile    = "web/brotli/built/decoder.wasm" // in gzip
	decoderNoticesFile = "web/brotli/built/notices.txt"

	judgeSourceDir      = "web/judge"
	judgeWorkerFile     = "web/judge/worker.js"
	judgeBuiltDir       = "web/judge/built"
	judgeListFile       = "web/judge/built/files.json"
	compilerNoticesFile = "web/judge/built/notices.txt"

	noticesFile   = "NOTICES.txt"
	downloadDir   = "download"
	checksumsFile = "download/SHA256SUMS.txt"
)
