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

func readFolder(folder fs.FS) files {
	found := files{}
	fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if !must(entry, err).IsDir() {
			found[name] = must(fs.ReadFile(folder, name))
		}
		return nil
	})
	return found
}

// readTarGzip returns the files, and the names of those that can be run.
func readTarGzip(data []byte) (found files, programs []string) {
	found = files{}
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(data))))
	for {
		header, err := archive.Next()
		if err == io.EOF {
			return found, programs
		}
		found[must(header, err).Name] = must(io.ReadAll(archive))
		if header.Mode&0o111 != 0 {
			programs = append(programs, header.Name)
		}
	}
}

func TestPublishReplacesTheFolderAndTheArchive(t *testing.T) {
	site, out := sampleFolder(t), filepath.Join(t.TempDir(), "dist")
	wantNotices := must(notices())
	for _, loader := range []string{"first", "second"} {
		if err := os.WriteFile(filepath.Join(site, "web/loader.js"), []byte(loader), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := run([]string{"pack", "-gzip=1", "-brotli=2", "-dir", site, "-out", out}); err != nil {
			t.Fatal(err)
		}
		want := mustPack(t, os.DirFS(site))
		want[noticesFile] = wantNotices
		archived, _ := readTarGzip(must(os.ReadFile(out + ".tar.gz")))
		for place, got := range map[string]files{"folder": readFolder(os.DirFS(out)), "archive": archived} {
			if !maps.EqualFunc(got, want, bytes.Equal) {
				t.Errorf("the %s %s holds %q, want %q", loader, place, got.names(), want.names())
			}
		}
	}
}

func TestPublishKeepsAFolderThatIsNotARelease(t *testing.T) {
	site := sampleFolder(t)
	if err := (publication{dir: site, out: site, level: quick}).publish(); err == nil {
		t.Error("packing a site over itself succeeded")
	}
	if got, want := len(readFolder(os.DirFS(site))), len(sampleCheckout()); got != want {
		t.Errorf("%d of %d files are left", got, want)
	}
}
