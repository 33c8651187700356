package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const subPath = "/games/magic-board/"

// A host is a plain static server on loopback, with an origin of its own.
type host struct {
	*httptest.Server
	dir  atomic.Pointer[string]
	down atomic.Bool // while set, every connection is dropped
}

// A quirk makes a host behave as some real ones do.
type quirk func(next http.Handler) http.Handler

// newHost serves dir under subPath. The first quirk is the outermost.
func newHost(t testing.TB, dir string, quirks ...quirk) *host {
	h := &host{}
	h.publish(dir)
	handler := http.Handler(http.HandlerFunc(h.serveFile))
	for i := range quirks {
		handler = quirks[len(quirks)-1-i](handler)
	}
	h.Server = httptest.NewServer(handler)
	t.Cleanup(func() {
		h.CloseClientConnections()
		h.Close()
	})
	return h
}

// publish replaces all the host's files with those in dir.
func (h *host) publish(dir string) { h.dir.Store(&dir) }

// siteURL is the address of the page.
func (h *host) siteURL() string { return h.URL + subPath }

func (h *host) serveFile(w http.ResponseWriter, r *http.Request) {
	if h.down.Load() {
		panic(http.ErrAbortHandler)
	}
	if r.URL.Path+"/" == subPath {
		http.Redirect(w, r, subPath, http.StatusMovedPermanently)
		return
	}
	name, underSubPath := strings.CutPrefix(r.URL.Path, subPath)
	if name == "" {
		name = "index.html"
	}
	file, err := os.OpenInRoot(*h.dir.Load(), name)
	if !underSubPath || err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	http.ServeContent(w, r, path.Base(name), time.Time{}, file)
}

// onFiles lets handle answer for the files whose names end in suffix.
func onFiles(suffix string, handle func(w http.ResponseWriter, r *http.Request, next http.Handler)) quirk {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, suffix) {
				handle(w, r, next)
			} else {
				next.ServeHTTP(w, r)
			}
		})
	}
}

// withHeader sets a header on the files whose names end in suffix.
func withHeader(suffix, name, value string) quirk {
	return onFiles(suffix, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		w.Header().Set(name, value)
		next.ServeHTTP(w, r)
	})
}

// holdBack makes requests for the files whose names end in suffix wait until release is called.
func holdBack(suffix string) (hold quirk, release func()) {
	released := make(chan struct{})
	return onFiles(suffix, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		select {
		case <-released:
			next.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	}), sync.OnceFunc(func() { close(released) })
}
