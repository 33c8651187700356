package e2e

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
)

// waitCached waits until the service worker holds the whole site and answers for this page.
func (p *page) waitCached() {
	p.t.Helper()
	p.waitFor(`navigator.serviceWorker.controller?.state === "activated"`)
}

func (p *page) goOffline() {
	p.t.Helper()
	p.waitCached()
	p.host.down.Store(true)
	// Only the service worker may help now.
	call(p, network.ClearBrowserCache, cdp.Empty{})
}

const (
	pageRelease = `document.querySelector("[data-release]").dataset.release`
	workerURL   = `document.querySelector("[data-worker]").dataset.worker`
	countCaches = `(await caches.keys()).length`
	noteUpdates = `addEventListener("update-ready", () => window.updateReady = true)`

	// checkForUpdate does what the browser does on a visit, and gives the state that the new worker ends in.
	checkForUpdate = `navigator.serviceWorker.ready.then(r => r.update()).then(({installing: worker}) => new Promise(resolve =>
		worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state)))`
)

// nextRelease is the site after a change to its Go and to its worker.
var nextRelease = sharedFolder("next", func(t testing.TB, dir string) error {
	source := dir + "-source"
	if err := copySource(builtSite(t), source); err != nil {
		return err
	}
	for name, content := range map[string]string{
		"app/next.go":   `package main; import "syscall/js"; func init() { js.Global().Set("wasmIsNext", true) }`,
		"web/worker.js": string(readFile(t, source, "web/worker.js")) + "self.next = true;\n",
	} {
		if err := os.WriteFile(filepath.Join(source, name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	if err := runSiteTool(source, "build"); err != nil {
		return err
	}
	return runSiteTool(source, "pack", "-gzip=1", "-brotli=0", "-out", dir)
})

func openCached(t *testing.T, link string, quirks ...quirk) *page {
	t.Helper()
	p := open(t, link, servedBy(newHost(t, packedSite(t), quirks...)), beforeLoad(noteUpdates))
	p.waitCached()
	return p
}

func TestAnyLinkOpensOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	p := openCached(t, "")
	p.goOffline()
	for link, state := range map[string]string{
		"#/board?start=58764123":                       "58764123",
		"?utm_source=chat&x=%20#/board?start=87654321": "87654321",
		"index.html?#/relabel?start=11122&goal=22223":  "11122",
	} {
		tab := p.openTab(link)
		tab.waitState(state)
		tab.waitFor("!window.updateReady")
		tab.close()
	}
	p.waitFor("(await fetch(" + workerURL + ")).ok")
}

func TestAddressWithoutItsFinalSlashOpensOffline(t *testing.T) {
	t.Parallel()
	var redirected atomic.Bool
	bare := strings.TrimSuffix(subPath, "/")
	p := openCached(t, "", onFiles(bare, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		next.ServeHTTP(w, r)
		http.NewResponseController(w).Flush()
		redirected.Store(true)
	}))
	p.poll("the redirect to be fetched", func() error {
		if !redirected.Load() {
			return errors.New("it has not been")
		}
		return nil
	})
	tab := p.openTab("")
	p.host.down.Store(true)
	tab.visit(p.host.URL + bare + "#/board?start=58764123")
	tab.waitState("58764123")
}

func TestUpgradeNeverInterruptsAGameOrMixesFiles(t *testing.T) {
	t.Parallel()
	p := openCached(t, "#/board?start=58764123", cacheFor10Minutes)
	first := p.read(pageRelease)
	p.click("Move B")
	p.waitState("65873412")

	p.host.publish(nextRelease(t))
	p.run(`document.dispatchEvent(new Event("visibilitychange"))`)
	p.waitFor("window.updateReady")

	// The old game plays on, even after a new tab has started on the new release and the network has gone.
	p.goOffline()
	newer := p.openTab("")
	newer.waitFor("window.wasmIsNext && !window.updateReady")
	p.click("Move A")
	p.waitState("34126587")
	p.waitValue(pageRelease, first)
	p.waitFor("await fetch(" + workerURL + `).then(r => r.text()).then(text => text && !text.includes("// next"))`)
	newer.close()

	p.throughReload(func() { p.click("Reload") })
	p.waitState("34126587")
	p.waitFor("window.wasmIsNext && !window.updateReady && " + pageRelease + " !== " + quote(first))
	p.waitFor(countCaches + " === 1")
}

func TestReturningVisitorIsOfferedTheNewRelease(t *testing.T) {
	t.Parallel()
	p := openCached(t, "", cacheFor10Minutes)
	p.host.publish(nextRelease(t))
	p.reload()
	p.waitFor("window.updateReady && !window.wasmIsNext")
	p.reload()
	p.waitFor("window.wasmIsNext")
}

func TestHalfPublishedReleaseIsNotTaken(t *testing.T) {
	t.Parallel()
	oldPage := readFile(t, packedSite(t), "index.html")
	for name, broken := range map[string]struct {
		suffix string
		body   []byte
	}{
		"the old page":  {"/", oldPage},
		"a cut wasm":    {wasmSuffix, readFile(t, builtSite(t), "web/app.gzip.wasm")[:1000]},
		"an error page": {wasmSuffix, []byte("<h1>Not found</h1>")},
	} {
		t.Run(name, func(t *testing.T) {
			var uploading atomic.Bool
			p := openCached(t, "", cacheFor10Minutes, onFiles(broken.suffix, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				if uploading.Load() {
					w.Write(broken.body)
				} else {
					next.ServeHTTP(w, r)
				}
			}))
			uploading.Store(true)
			p.host.publish(nextRelease(t))
			if state := eval[string](p, checkForUpdate); state != "redundant" {
				t.Fatalf("the broken release was %s", state)
			}
			p.reload()
			p.waitFor("!window.wasmIsNext && !window.updateReady")

			uploading.Store(false)
			p.waitFor("await navigator.serviceWorker.ready.then(r => r.update()) && window.updateReady")
			p.reload()
			p.waitFor("window.wasmIsNext")
		})
	}
}

func TestOtherAppsAreLeftAlone(t *testing.T) {
	t.Parallel()
	p := openCached(t, "", onFiles("/other-app/", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Write([]byte("another app"))
	}))
	// The last is what a copy of this site in a folder below would have.
	others := []string{"other-app", "magicboard", "magicboard " + p.host.siteURL() + "copy/ 0123456789ab"}
	for _, name := range others {
		p.run("caches.open(" + quote(name) + `).then(cache => cache.put("./", new Response("theirs")))`)
	}
	p.host.publish(nextRelease(t))
	eval[string](p, checkForUpdate)
	p.reload()
	p.waitFor("window.wasmIsNext")

	p.waitFor(countCaches + " === 4")
	for _, name := range others {
		p.waitValue(`caches.match("./", {cacheName: `+quote(name)+`}).then(r => r.text())`, "theirs")
	}
	p.waitValue(`fetch("other-app/").then(r => r.text())`, "another app")
}

func TestCacheEmptiedByAnotherAppIsRefilled(t *testing.T) {
	t.Parallel()
	p := openCached(t, "")
	const countFiles = `caches.keys().then(([name]) => caches.open(name)).then(cache => cache.keys()).then(files => String(files.length))`
	files := p.read(countFiles)
	p.run("caches.keys().then(([name]) => caches.delete(name))")
	p.reload()
	p.waitFor(countCaches)
	p.waitValue(countFiles, files)
	p.goOffline()
	p.openTab("#/board?start=58764123").waitState("58764123")
}
