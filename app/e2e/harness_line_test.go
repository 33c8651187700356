package e2e

import (
	"bytes"
	"compress/gzip"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// cacheFor10Minutes is what GitHub Pages does.
var cacheFor10Minutes = withHeader("", "Cache-Control", "max-age=600")

func gzipped(data []byte, level int) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, level) // fails only on a bad level
	w.Write(data)
	w.Close()
	return packed.Bytes()
}

// compressing sends with gzip the files whose names end in any of suffixes.
func compressing(suffixes ...string) quirk {
	return onFiles("", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if !slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(r.URL.Path, suffix) }) {
			next.ServeHTTP(w, r)
			return
		}
		plain := httptest.NewRecorder()
		next.ServeHTTP(plain, r)
		maps.Copy(w.Header(), plain.Header())
		w.Header().Del("Content-Length")
		w.Header().Set("Content-Encoding", "gzip")
		w.WriteHeader(plain.Code)
		w.Write(gzipped(plain.Body.Bytes(), gzip.DefaultCompression))
	})
}

var compressingText = compressing("/", ".html", ".js", ".css", ".svg", ".json", ".webmanifest")

// countingBytes adds to sent all that the host sends.
func countingBytes(sent *atomic.Int64) quirk {
	const headersAndFraming = 400 // more than any response has
	return onFiles("", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		sent.Add(headersAndFraming)
		next.ServeHTTP(watchedWriter{w, func(bytes int) { sent.Add(int64(bytes)) }}, r)
	})
}

// slowLine makes all responses share the given bits a second, and delays each by the latency.
func slowLine(bitsPerSecond float64, latency time.Duration) quirk {
	var mu sync.Mutex
	var freeAt time.Time
	send := func(bytes int) {
		mu.Lock()
		// A sleep that overran does not count as an idle line.
		if idleSince := time.Now().Add(-5 * time.Millisecond); freeAt.Before(idleSince) {
			freeAt = time.Now()
		}
		freeAt = freeAt.Add(time.Duration(float64(8*bytes) / bitsPerSecond * float64(time.Second)))
		sentAt := freeAt
		mu.Unlock()
		time.Sleep(time.Until(sentAt))
	}
	return onFiles("", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		time.Sleep(latency)
		next.ServeHTTP(watchedWriter{w, send}, r)
	})
}

// A watchedWriter calls before with the size of each piece of a body, ahead of sending it.
type watchedWriter struct {
	http.ResponseWriter
	before func(bytes int)
}

func (w watchedWriter) Write(data []byte) (int, error) {
	const fewPackets = 8 << 10 // so that a large file does not keep the line from a small one
	for piece := range slices.Chunk(data, fewPackets) {
		w.before(len(piece))
		if _, err := w.ResponseWriter.Write(piece); err != nil {
			return 0, err
		}
	}
	return len(data), nil
}
