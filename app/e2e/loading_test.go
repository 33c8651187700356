package e2e

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"net/url"
	"path/filepath"
	"testing"
)

const wasmSuffix = ".wasm.gz"

// sendingWasm makes a host answer with body in place of the packed wasm.
func sendingWasm(status int, body []byte) quirk {
	return onFiles(wasmSuffix, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(status)
		w.Write(body)
	})
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // fails only on a bad level
	w.Write(data)
	w.Close()
	return packed.Bytes()
}

func TestAwkwardHostsWorkOnlineAndOffline(t *testing.T) {
	for name, awkward := range map[string]quirk{
		"wasm sent as HTML":       withHeader(wasmSuffix, "Content-Type", "text/html"),
		"wasm sent as wasm":       withHeader(wasmSuffix, "Content-Type", "application/wasm"),
		"unpacked by the browser": withHeader(wasmSuffix, "Content-Encoding", "gzip"),
		"unpacked by the host":    sendingWasm(http.StatusOK, readFile(t, builtSite(t), "web/app.wasm")),
		"nothing may be stored":   withHeader("", "Cache-Control", "no-store"),
		"folder redirects to its page": onFiles("/", func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
			http.Redirect(w, r, "index.html", http.StatusFound)
		}),
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "#/board?start=58764123", servedBy(newHost(t, packedSite(t), awkward)))
			p.waitState("58764123")
			p.goOffline()
			p.openTab("#/board?start=87654321").waitState("87654321")
		})
	}
}

func TestFailedWasmSaysWhatToDo(t *testing.T) {
	packed := readFile(t, builtSite(t), "web/app.wasm.gz")
	for name, failure := range map[string]quirk{
		"missing":       sendingWasm(http.StatusNotFound, nil),
		"empty":         sendingWasm(http.StatusOK, nil),
		"an error page": sendingWasm(http.StatusOK, []byte("<h1>Please sign in</h1>")),
		"cut short":     sendingWasm(http.StatusOK, packed[:len(packed)/2]),
		"not wasm":      sendingWasm(http.StatusOK, gzipped([]byte("this is not wasm"))),
		"dropped":       onFiles(wasmSuffix, func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }),
		"no glue":       onFiles("wasm_exec.js", func(w http.ResponseWriter, r *http.Request, _ http.Handler) { http.NotFound(w, r) }),
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "", stillLoading(), servedBy(newHost(t, builtSite(t), failure)), allowErrors("Failed to load resource", "console error", "wasm_exec.js"))
			p.waitFor(visibleMatches("[role=alert]") + ".some(e => /reload/i.test(e.innerText))")
			p.waitGone("progress")
		})
	}
}

func TestPageOpenedFromAFileSaysWhatToDo(t *testing.T) {
	file := url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(builtSite(t), "index.html"))}
	p := open(t, file.String(), stillLoading(), allowErrors("file://"))
	p.waitText("[role=alert]", "make run")
	p.waitGone("progress")
}
