package main

import (
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func request(refresh error, method, target string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	build := func() error { return refresh }
	preview{sampleCheckout(), build, build}.ServeHTTP(response, httptest.NewRequest(method, target, nil))
	return response
}

func TestPreviewServesTheSiteUncached(t *testing.T) {
	for _, want := range []struct{ target, contentType, body string }{
		{"/", "text/html", samplePage},
		{"/index.html?from=chat", "text/html", samplePage},
		{"/wasm_exec.js", "text/javascript", "glue"},
		{"/web/style/a.css", "text/css", "a { top: 0 } /* why */"},
		{"/web/app.gzip.wasm", "application/wasm", "packed wasm"},
		{"/web/manifest.webmanifest", "application/manifest+json", "start_url"},
		{"/sw.js", "text/javascript", "registration.unregister()"},
	} {
		got := request(nil, "GET", want.target)
		if got.Code != http.StatusOK || !strings.Contains(got.Body.String(), want.body) ||
			!strings.HasPrefix(got.Header().Get("Content-Type"), want.contentType) || got.Header().Get("Cache-Control") != "no-store" {
			t.Errorf("%s: got %d %v %q", want.target, got.Code, got.Header(), got.Body)
		}
	}
}

func TestPreviewServesNothingElse(t *testing.T) {
	for _, target := range []string{
		"/go.mod", "/.git/config", "/app/main.go", "/app/e2e/page.js", "/web", "/web/", "/web/style/", "/web/notes.txt",
		"/web/.draft.js", "/web/missing.js", "/web/../app/e2e/page.js", "/web/%2e%2e/app/e2e/page.js", "//web/loader.js",
	} {
		if got := request(nil, "GET", target); got.Code != http.StatusNotFound {
			t.Errorf("%s: got %d %q, want 404", target, got.Code, got.Body)
		}
	}
	if got := request(nil, "POST", "/"); got.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: got %d, want 405", got.Code)
	}
}

func TestPreviewShowsAFailedBuildInPlaceOfTheOldOne(t *testing.T) {
	got := request(errors.New("main.go:1: syntax error"), "GET", "/")
	if got.Code != http.StatusInternalServerError || !strings.Contains(got.Body.String(), "syntax error") {
		t.Errorf("got %d %q", got.Code, got.Body)
	}
}

func TestServeSaysWhatToDoAboutABusyPort(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	if err := serve(busy.Addr().(*net.TCPAddr).Port); !strings.Contains(err.Error(), "PORT=") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyTheJudgesListWaitsForTheJudge(t *testing.T) {
	waited := false
	server := preview{sampleCheckout(), func() error { return nil }, func() error { waited = true; return nil }}
	for _, target := range []string{"/", "/web/app.gzip.wasm", "/" + judgeListFile} {
		response := httptest.NewRecorder()
		server.ServeHTTP(response, httptest.NewRequest("GET", target, nil))
		if response.Code != http.StatusOK || waited != (target == "/"+judgeListFile) {
			t.Errorf("%s: got %d, and waited: %t", target, response.Code, waited)
		}
	}
}
