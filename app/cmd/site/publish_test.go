package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sampleFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, sampleCheckout()); err != nil {
		t.Fatal(err)
	}
	return dir
}

func readFolder(dir string) release {
	files, folder := release{}, os.DirFS(dir)
	fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if !must(entry, err).IsDir() {
			files[name] = must(fs.ReadFile(folder, name))
		}
		return nil
	})
	return files
}

func readArchive(file string) release {
	files := release{}
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(file))))))
	for {
		header, err := archive.Next()
		if err == io.EOF {
			return files
		}
		files[must(header, err).Name] = must(io.ReadAll(archive))
	}
}

func TestPublishReplacesTheFolderAndTheArchive(t *testing.T) {
	site, out := sampleFolder(t), filepath.Join(t.TempDir(), "dist")
	for _, loader := range []string{"first", "second"} {
		if err := os.WriteFile(filepath.Join(site, "web/loader.js"), []byte(loader), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := run([]string{"pack", "-dir", site, "-out", out}); err != nil {
			t.Fatal(err)
		}
		want := mustPack(t, os.DirFS(site))
		for place, got := range map[string]release{"folder": readFolder(out), "archive": readArchive(out + ".tar.gz")} {
			if !maps.EqualFunc(got, want, bytes.Equal) {
				t.Errorf("the %s %s holds %q, want %q", loader, place, got, want)
			}
		}
	}
}

func TestPublishKeepsAFolderThatIsNotARelease(t *testing.T) {
	site := sampleFolder(t)
	if err := publish(site, site); err == nil {
		t.Error("packing a site over itself succeeded")
	}
	if got, want := len(readFolder(site)), len(sampleCheckout()); got != want {
		t.Errorf("%d of %d files are left", got, want)
	}
}
