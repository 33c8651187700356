package main

import "testing/fstest"

const samplePage = `<!doctype html>
<meta content="script-src 'self'">
<link rel="stylesheet" href="web/style/a.css">
<link rel="stylesheet" href="./web/style/b.css">
<link rel="icon" href="web/icon.svg">
<link rel="manifest" href="web/manifest.webmanifest">
<script src="wasm_exec.js" id="glue" defer></script>
<script src="web/loader.js" data-gzip="web/app.gzip.wasm"></script>
<script src="web/offline.js" defer></script>
</head>
<script src="web/words.js"></script><script src="web/guard.js"></script>
<script src="web/definitions.js"></script>
<a href="#/board">Board</a>`

// sampleCheckout is a small built site among files that are no part of it.
func sampleCheckout() fstest.MapFS {
	checkout := fstest.MapFS{}
	for name, content := range map[string]string{
		pageFile:                   samplePage,
		glueFile:                   "glue",
		wasmFile:                   "unpacked wasm",
		wasmGzipFile:               "packed wasm",
		wordsFile:                  "words;",
		definitionsFile:            `defined = {"longTexts": "web/long-en.json"}`,
		"web/long-en.json":         "long",
		guardFile:                  "guard",
		offlineFile:                "offline",
		serviceWorkerSource:        `const release = { id: "", assets: [] };`,
		decoderScriptFile:          "decode",
		decoderWasmFile:            "decoder",
		judgeListFile:              "{}",
		"web/loader.js":            "loader",
		"web/style/a.css":          "a { top: 0 } /* why */",
		"web/style/b.css":          "b { top: 1px }",
		"web/icon.svg":             "<svg/>",
		"web/icon-512.png":         "png",
		"web/manifest.webmanifest": `{"start_url": "../", "icons": [{"src": "icon.svg"}, {"src": "icon-512.png"}]}`,
		"web/.draft.js":            "private",
		"web/notes.txt":            "private",
		".git/config":              "private",
		"go.mod":                   "private",
		"app/main.go":              "private",
		"app/e2e/page.js":          "private",
		"solver/solver.go":         "private",
	} {
		checkout[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return checkout
}
