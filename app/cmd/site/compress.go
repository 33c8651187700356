package main

import (
	"bytes"
	"compress/gzip"
	"io"

	"github.com/andybalholm/brotli"
)

// An effort is a compression level for each format.
type effort struct{ gzip, brotli int }

var (
	quick    = effort{gzip.BestSpeed, 2}
	thorough = effort{gzip.BestCompression, brotli.BestCompression}
)

func (e effort) isValid() bool {
	return 1 <= e.gzip && e.gzip <= thorough.gzip && 0 <= e.brotli && e.brotli <= thorough.brotli
}

func (e effort) gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, e.gzip) // fails only on a bad level
	writeAndClose(w, data)
	return packed.Bytes()
}

func (e effort) brotlied(data []byte) []byte {
	var packed bytes.Buffer
	writeAndClose(brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: e.brotli, LGWin: 24}), data)
	return packed.Bytes()
}

// writeAndClose is for a writer to memory, which cannot fail.
func writeAndClose(w io.WriteCloser, data []byte) {
	w.Write(data)
	w.Close()
}
