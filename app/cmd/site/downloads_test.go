package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

func sampleDownloads() downloads {
	return must(makeDownloads(func(t target) ([]byte, error) { return []byte(t.os + "/" + t.arch), nil }, []byte("notices")))
}

func TestEachDownloadHoldsItsProgramAndTheNoticesAndIsListed(t *testing.T) {
	d := sampleDownloads()
	for name, program := range map[string]string{
		"magicboard-windows-amd64.zip": "windows/amd64", "magicboard-windows-arm64.zip": "windows/arm64",
		"magicboard-macos-amd64.tar.gz": "darwin/amd64", "magicboard-macos-arm64.tar.gz": "darwin/arm64",
		"magicboard-linux-amd64.tar.gz": "linux/amd64", "magicboard-linux-arm64.tar.gz": "linux/arm64",
	} {
		archive := d.files["download/"+name]
		var got files
		want := files{noticesFile: []byte("notices")}
		if strings.HasSuffix(name, ".zip") {
			got = readFolder(must(zip.NewReader(bytes.NewReader(archive), int64(len(archive)))))
			want["magicboard.exe"] = []byte(program)
		} else {
			var runnable []string
			if got, runnable = readTarGzip(archive); !slices.Equal(runnable, []string{"magicboard"}) {
				t.Errorf("in %s, %q can be run", name, runnable)
			}
			want["magicboard"] = []byte(program)
		}
		if !maps.EqualFunc(got, want, bytes.Equal) {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
		if line := fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name); !strings.Contains(string(d.files[checksumsFile]), line) {
			t.Errorf("the checksums lack %q", line)
		}
		if !strings.Contains(d.links, `href="./download/`+name+`"`) {
			t.Errorf("the page does not link to %s", name)
		}
	}
}

func TestDownloadsAreOfferedByThePageButNotKeptOffline(t *testing.T) {
	links := sampleDownloads().links
	release := must(pack(sampleCheckout(), quick, links))
	if !strings.Contains(string(release[pageFile]), links+"</head>") || strings.Contains(string(release[serviceWorkerFile]), downloadDir) {
		t.Errorf("got the page %s\nand the service worker %s", release[pageFile], release[serviceWorkerFile])
	}
	if releaseID(release) == releaseID(mustPack(t, sampleCheckout())) {
		t.Error("adding downloads makes no new release, so a returning visitor would not see them")
	}
}

func TestNoticesCoverWhatIsLinkedAndNothingElse(t *testing.T) {
	got := string(must(notices()))
	for part, want := range map[string]bool{
		"== Go ==": true, "The Go Authors": true, "go-app/v9 v9.8.0": true, "Maxence Charriere": true, "github.com/google/uuid": true,
		"chromedp": false, "== magicboard": false,
	} {
		if strings.Contains(got, part) != want {
			t.Errorf("the notices hold %q: %t", part, !want)
		}
	}
	if _, err := licencesIn(t.TempDir()); err == nil {
		t.Error("a module with no licence passes")
	}
}
