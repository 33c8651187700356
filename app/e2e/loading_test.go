package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

const wasmSuffix = ".wasm"

// sendingWasm makes a host answer with body in place of the packed wasm.
func sendingWasm(status int, body []byte) quirk {
	return onFiles(wasmSuffix, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(status)
		w.Write(body)
	})
}

func missing(suffix string) quirk {
	return onFiles(suffix, func(w http.ResponseWriter, r *http.Request, _ http.Handler) { http.NotFound(w, r) })
}

func TestAwkwardHostsWorkOnlineAndOffline(t *testing.T) {
	t.Parallel()
	for name, awkward := range map[string]quirk{
		"wasm sent as HTML":           withHeader(wasmSuffix, "Content-Type", "text/html"),
		"everything compressed again": compressing(wasmSuffix, ".js", ".css", "/"),
		"unpacked by the browser":     withHeader(wasmSuffix, "Content-Encoding", "gzip"),
		"unpacked by the host":        sendingWasm(http.StatusOK, readFile(t, builtSite(t), "web/app.wasm")),
		"nothing may be stored":       withHeader("", "Cache-Control", "no-store"),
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

func TestGzipServesOnlineAndOfflineWhereBrotliFails(t *testing.T) {
	t.Parallel()
	site := brotliSite(t)
	for name, failure := range map[string]quirk{
		"no decoder":       onFiles("", withoutDecoder),
		"brotli cut short": cutOnce(".brotli.wasm"),
		"taken for gzip":   withHeader(wasmSuffix, "Content-Encoding", "gzip"),
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "#/board?start=58764123", servedBy(newHost(t, site, failure)), allowErrors(wasmSuffix))
			p.waitState("58764123")
			p.goOffline()
			p.openTab("#/board?start=87654321").waitState("87654321")
		})
	}
}

func withoutDecoder(w http.ResponseWriter, r *http.Request, next http.Handler) {
	if strings.Contains(r.URL.Path, "/decoder.") {
		http.NotFound(w, r)
	} else {
		next.ServeHTTP(w, r)
	}
}

func TestHostThatForbidsInlineScriptsKeepsTheGame(t *testing.T) {
	t.Parallel()
	strict := withHeader("/", "Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval'")
	p := open(t, "#/board?start=58764123", servedBy(newHost(t, packedSite(t), strict)), allowErrors("inline script"))
	p.waitFor("!magicBoardLoader.report") // the guard did not run
	p.press("b")
	p.waitState("65873412")
}

func TestFailedWasmSaysWhatToDo(t *testing.T) {
	t.Parallel()
	packed := readFile(t, builtSite(t), "web/app.gzip.wasm")
	for name, failure := range map[string]quirk{
		"missing":       sendingWasm(http.StatusNotFound, nil),
		"empty":         sendingWasm(http.StatusOK, nil),
		"an error page": sendingWasm(http.StatusOK, []byte("<h1>Please sign in</h1>")),
		"cut short":     sendingWasm(http.StatusOK, packed[:len(packed)/2]),
		"not wasm":      sendingWasm(http.StatusOK, gzipped([]byte("this is not wasm"), 1)),
		"dropped":       onFiles(wasmSuffix, func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }),
		"no glue":       missing("wasm_exec.js"),
		"no loader":     missing("loader.js"),
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "", stillLoading(), servedBy(newHost(t, builtSite(t), failure)), allowErrors("Failed to load resource", "console error", "wasm_exec.js", "loader.js"))
			p.waitFor(visibleMatches("[role=alert]") + ".some(e => /reload/i.test(e.innerText))")
			p.waitGone("progress")
		})
	}
}

func TestPageOpenedFromAFileSaysWhatToDo(t *testing.T) {
	t.Parallel()
	file := url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(builtSite(t), "index.html"))}
	p := open(t, file.String(), stillLoading(), allowErrors("file://"))
	p.waitText("[role=alert]", "make run")
	p.waitGone("progress")
}

func TestPackedPageWithNoOtherFileSaysWhatToDo(t *testing.T) {
	t.Parallel()
	h := newHost(t, packedSite(t), missing(".js"), missing(".css"))
	open(t, "", stillLoading(), servedBy(h), language("zh-TW"), allowErrors("/web/", "wasm_exec")).waitText("[role=alert]", "遊戲未能載入")
}

// steppedClock lets a test say when a second has passed for the page's interval timers.
const steppedClock = `{
	const ticks = [];
	window.setInterval = (tick) => -ticks.push(tick);
	window.pass = (seconds) => { while (seconds-- > 0) ticks.forEach((tick) => tick()) };
}`

func TestStalledDownloadSaysSoAndMayStillFinish(t *testing.T) {
	t.Parallel()
	for _, file := range []string{wasmSuffix, "loader.js", "still.js"} {
		t.Run(file, func(t *testing.T) {
			hold, release := holdBack(file)
			p := blankPage(t, servedBy(newHost(t, builtSite(t), hold)), beforeLoad(steppedClock))
			p.navigate("#/board?start=58764123")
			p.waitFor("window.magicBoardLoader?.report")
			p.run("pass(10)")
			p.waitGone("#failure")
			p.waitFor(`(pass(19), ` + visibleMatches("#failure [role=alert]") + `.some(e => e.innerText.includes("stalled")))`)
			release()
			p.waitReady()
			p.run("pass(60)")
			p.waitGone("#failure")
		})
	}
}

// cutOnce sends half of a file the first time, and lets the browser keep that for a year.
func cutOnce(suffix string) quirk {
	var sent atomic.Bool
	return onFiles(suffix, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		whole := httptest.NewRecorder()
		next.ServeHTTP(whole, r)
		w.Header().Set("Content-Type", whole.Header().Get("Content-Type"))
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		if !sent.Swap(true) {
			whole.Body.Truncate(whole.Body.Len() / 2)
		}
		w.Write(whole.Body.Bytes())
	})
}

func TestDamagedFileInTheBrowsersCacheIsFetchedAgain(t *testing.T) {
	t.Parallel()
	t.Run("the wasm, unasked", func(t *testing.T) {
		open(t, "", servedBy(newHost(t, builtSite(t), cutOnce(wasmSuffix))), allowErrors(wasmSuffix)).waitGone("#failure")
	})
	t.Run("a script, on Reload", func(t *testing.T) {
		p := open(t, "", stillLoading(), servedBy(newHost(t, builtSite(t), cutOnce("loader.js"))), allowErrors("SyntaxError"))
		p.throughReload(func() { p.click("Reload") })
		p.waitReady()
	})
}

func TestOldBrowserIsToldSo(t *testing.T) {
	t.Parallel()
	for lacking, script := range map[string]string{
		"WebAssembly":         "delete window.WebAssembly",
		"DecompressionStream": "delete window.DecompressionStream",
		"container units":     `CSS.supports = (_, value) => !value.includes("cqw")`,
	} {
		t.Run(lacking, func(t *testing.T) {
			p := open(t, "", stillLoading(), beforeLoad(script))
			p.waitText("[role=alert]", "too old")
			p.waitGone("#board")
		})
	}
}

func TestElementPutFirstInTheBodyIsLeftAlone(t *testing.T) {
	t.Parallel()
	p := open(t, "", beforeLoad(`document.addEventListener("DOMContentLoaded", () => document.body.prepend(document.createElement("ins")))`))
	p.waitFor(query("body > ins") + " && !" + query("#still"))
}

func TestLinkIsCopiedWithoutTheClipboardAPI(t *testing.T) {
	p := open(t, "#/board?start=58764123")
	link := p.copied(func() {
		p.run(`Object.defineProperty(navigator, "clipboard", {value: undefined, configurable: true})`)
		p.click("Copy link")
		p.waitText("[role=status]", "opied")
		p.run("delete navigator.clipboard")
	})
	if !strings.HasSuffix(link, "#/board?start=58764123") {
		t.Errorf("the clipboard holds %q", link)
	}
}
