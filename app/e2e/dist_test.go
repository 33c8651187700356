package e2e

import (
	"bytes"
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

// The hosts send no caching headers, and the count runs until the site is ready
// for offline use. This is the one test that waits for thorough compression.
func TestFirstVisitFitsTheByteBudget(t *testing.T) {
	requireChrome(t)
	requireNPM(t)
	built := smallSite(t)
	site := filepath.Join(t.TempDir(), "dist")
	packed := make(chan error, 1)
	go func() { packed <- runSiteTool(built, "pack", "-out", site) }() // meanwhile, the other tests run
	t.Parallel()
	if err := <-packed; err != nil {
		t.Fatal(err)
	}
	for _, host := range []struct {
		compresses string
		quirks     []quirk
	}{
		{"text", []quirk{compressingText}},
		{"nothing", nil},
	} {
		var sent atomic.Int64
		p := open(t, "", servedBy(newHost(t, site, append([]quirk{countingBytes(&sent)}, host.quirks...)...)))
		p.waitCached()

		const budget = 3_000_000
		t.Logf("from a host that compresses %s: %d bytes, of which the wasm is %s (with gzip it would be %s)",
			host.compresses, sent.Load(), p.attribute("[data-gzip]", "data-brotli-size"), p.attribute("[data-gzip]", "data-gzip-size"))
		if sent.Load() > budget {
			t.Errorf("that is not within %d", budget)
		}
	}
}

func TestSameSourceGivesTheSameArchive(t *testing.T) {
	t.Parallel()
	elsewhere := t.TempDir()
	if err := copySource(builtSite(t), elsewhere); err != nil {
		t.Fatal(err)
	}
	for _, command := range [][]string{{"build"}, {"pack", "-gzip=1", "-brotli=0"}} {
		if err := runSiteTool(elsewhere, command...); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(readFile(t, elsewhere, "dist.tar.gz"), readFile(t, packedSite(t)+".tar.gz")) {
		t.Error("a second build, in another folder, gave another archive")
	}
}

func TestPackedSiteIsInstallable(t *testing.T) {
	t.Parallel()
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
	for tag, name := range map[string]string{"zh-Hant": "魔板", "en": "Magic Board"} {
		p.run("document.documentElement.lang = " + quote(tag))
		if got := call(p, cdppage.GetAppManifest, cdppage.GetAppManifestParams{}).Manifest.Name; got != name {
			t.Errorf("in %s the app is called %q", tag, got)
		}
	}
}

func TestPackedPageDescribesAndGuardsItself(t *testing.T) {
	t.Parallel()
	p := open(t, "", servedBy(newHost(t, packedSite(t))), beforeLoad(
		`addEventListener("securitypolicyviolation", event => window.refused = event.effectiveDirective)`),
		allowErrors("Content Security Policy"))

	// Link previews read the file as it is sent.
	html := string(readFile(t, packedSite(t), "index.html"))
	for _, want := range []string{`<title`, `name="description"`, `property="og:title"`, `property="og:description"`, `default-src 'none'`, `translate="no"`} {
		if !strings.Contains(html, want) {
			t.Errorf("index.html lacks %s", want)
		}
	}
	p.waitFor("!window.refused")
	p.run(`document.head.append(Object.assign(document.createElement("script"), {text: "window.injected = true"}))`)
	p.waitFor(`window.refused === "script-src-elem" && !window.injected`)
}
