package e2e

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
)

func readFile(t testing.TB, elements ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(elements...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// The host compresses nothing and sends no caching headers, and the count runs
// until the site is ready for offline use.
func TestFirstVisitFitsTheByteBudget(t *testing.T) {
	const budget = 2_500_000
	const headersAndFraming = 400 // more than any response has
	var sent atomic.Int64
	countBodies := onWrites(func(bytes int) { sent.Add(int64(bytes)) })
	countHeaders := onFiles("", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		sent.Add(headersAndFraming)
		next.ServeHTTP(w, r)
	})
	open(t, "", servedBy(newHost(t, packedSite(t), countHeaders, countBodies))).waitCached()

	t.Logf("a first visit takes %d bytes", sent.Load())
	if wasm := int64(len(readFile(t, builtSite(t), "web/app.wasm.gz"))); sent.Load() < wasm || sent.Load() > budget {
		t.Errorf("a first visit takes %d bytes, %d of them wasm; the budget is %d", sent.Load(), wasm, budget)
	}
}

func TestSameSourceGivesTheSameArchive(t *testing.T) {
	elsewhere := t.TempDir()
	if err := copySource(builtSite(t), elsewhere); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"build", "pack"} {
		if err := runSiteTool(elsewhere, command); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(readFile(t, elsewhere, "dist.tar.gz"), readFile(t, packedSite(t)+".tar.gz")) {
		t.Error("a second build, in another folder, gave another archive")
	}
}

func TestPackedSiteIsInstallable(t *testing.T) {
	// Chrome installs nothing from the private profiles that other tests use.
	p := open(t, "", servedBy(newHost(t, packedSite(t))), ownBrowser())
	p.waitCached()
	for _, fault := range call(p, cdppage.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", fault.ErrorID)
	}
	manifest := call(p, cdppage.GetAppManifest, cdppage.GetAppManifestParams{}).Manifest
	if want := p.host.siteURL(); manifest.StartURL != want || manifest.Scope != want {
		t.Errorf("the app starts at %s with scope %s, want %s", manifest.StartURL, manifest.Scope, want)
	}
}

func TestPackedPageDescribesAndGuardsItself(t *testing.T) {
	p := open(t, "", servedBy(newHost(t, packedSite(t))), beforeLoad(
		`addEventListener("securitypolicyviolation", event => window.refused = event.effectiveDirective)`),
		allowErrors("Content Security Policy"))

	// Link previews read the file as it is sent.
	html := string(readFile(t, packedSite(t), "index.html"))
	for _, want := range []string{`<title`, `name="description"`, `property="og:title"`, `property="og:description"`, `default-src 'none'`} {
		if !strings.Contains(html, want) {
			t.Errorf("index.html lacks %s", want)
		}
	}
	p.waitFor("!window.refused")
	p.run(`document.head.append(Object.assign(document.createElement("script"), {text: "window.injected = true"}))`)
	p.waitFor(`window.refused === "script-src-elem" && !window.injected`)
}
