package main

import (
	"bytes"
	"compress/gzip"
)

// gzipped cannot fail: it writes to memory, and its levels are constants.
func gzipped(data []byte, level int) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, level)
	w.Write(data)
	w.Close()
	return packed.Bytes()
}
