package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"time"
)

// publish packs the built site at dir into the folder out and the archive out.tar.gz.
func publish(dir, out string) error {
	files, err := pack(os.DirFS(dir))
	if err != nil {
		return err
	}
	out = filepath.Clean(out)
	if err := files.replaceFolder(out); err != nil {
		return err
	}
	archive, err := files.archive()
	if err != nil {
		return err
	}
	if err := os.WriteFile(out+".tar.gz", archive, 0o644); err != nil {
		return err
	}
	fmt.Printf("Wrote %s/ (%d files) and %[1]s.tar.gz (%[3]d bytes)\n", out, len(files), len(archive))
	return nil
}

// replaceFolder makes dir hold the release and nothing else.
func (r release) replaceFolder(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		if _, err := os.Stat(filepath.Join(dir, serviceWorkerFile)); err != nil {
			return fmt.Errorf("%s holds something other than a packed site; remove it first", dir)
		}
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	for _, name := range r.names() {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, r[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

// archive returns a .tar.gz whose order, owners and times never vary.
func (r release) archive() ([]byte, error) {
	var buffer bytes.Buffer
	w := tar.NewWriter(&buffer)
	for _, name := range r.names() {
		header := tar.Header{Name: name, Size: int64(len(r[name])), Mode: 0o644, ModTime: r.fileTime()}
		if err := w.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := w.Write(r[name]); err != nil {
			return nil, err
		}
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return gzipped(buffer.Bytes(), gzip.DefaultCompression), nil
}

// fileTime is a moment early in the century, drawn from the release's content.
// Servers make an ETag of a file's size and time, and sw.js keeps its size from
// one release to the next, so one fixed time would hide every update.
func (r release) fileTime() time.Time {
	seconds := crc32.ChecksumIEEE(r[serviceWorkerFile]) >> 6
	return time.Date(2000, time.January, 1, 0, 0, int(seconds), 0, time.UTC)
}
