package e2e

import (
	"bufio"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"regexp"
	"sync/atomic"
	"testing"
)

// startPreview runs what make run runs, and returns the address that it prints.
func startPreview(t *testing.T) *url.URL {
	t.Helper()
	dir := t.TempDir()
	if err := copySource(builtSite(t), dir); err != nil {
		t.Fatal(err)
	}
	tool, _ := siteTool() // builtSite has used it
	server := exec.CommandContext(t.Context(), tool, "serve", "-port", "0")
	server.Dir, server.Stderr = dir, t.Output()
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Wait() })
	loopback := regexp.MustCompile(`http://(127\.0\.0\.1:\d+)/`)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address := loopback.FindStringSubmatch(lines.Text()); address != nil {
			return &url.URL{Scheme: "http", Host: address[1]}
		}
	}
	t.Fatal("the preview printed no loopback address")
	return nil
}

func TestPreviewTakesOverFromAPackedSiteAtItsAddress(t *testing.T) {
	t.Parallel()
	requireChrome(t)
	preview := http.StripPrefix(subPath, httputil.NewSingleHostReverseProxy(startPreview(t)))
	var previewing atomic.Bool
	p := openCached(t, "#/board?start=58764123", onFiles("", func(w http.ResponseWriter, r *http.Request, packed http.Handler) {
		if previewing.Load() {
			preview.ServeHTTP(w, r)
		} else {
			packed.ServeHTTP(w, r)
		}
	}))

	previewing.Store(true)
	p.reload()
	p.waitFor(query("html[data-ready]") + " && !" + query("[data-release]"))
	p.waitState("58764123")
	p.waitFor("(await navigator.serviceWorker.getRegistrations()).length === 0")

	// The judge has been building meanwhile.
	p.visit("#/contest")
	if firstProgram("npm") != "" {
		p.waitLong(query(".contest-download"))
	} else {
		p.waitLong(query("#contest-trial .contest-notice"))
	}
}
