package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func mustPack(t *testing.T, site fs.FS) files {
	t.Helper()
	files, err := pack(site, quick, "")
	if err != nil {
		t.Fatal(err)
	}
	return files
}

var hashInName = regexp.MustCompile(`\.[0-9a-f]{12}`)

func TestPackHoldsOnlyTheSiteWithAssetsNamedByHash(t *testing.T) {
	files := mustPack(t, sampleCheckout())
	var plainNames []string
	for name, data := range files {
		plainNames = append(plainNames, hashInName.ReplaceAllString(name, ""))
		hash := fmt.Sprintf(".%x", sha256.Sum256(data))[:13]
		if name != pageFile && name != serviceWorkerFile && hashInName.FindString(name) != hash {
			t.Errorf("%s is not named by its hash, %s", name, hash)
		}
	}
	slices.Sort(plainNames)
	want := "index.html sw.js wasm_exec.js web/app.brotli.wasm web/app.gzip.wasm web/brotli/built/decoder.wasm web/definitions.js web/icon-512.png web/icon.svg web/loader.js web/long-en.json web/manifest.webmanifest web/offline.js web/style.css"
	if got := strings.Join(plainNames, " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPackRewritesEveryReference(t *testing.T) {
	files := mustPack(t, sampleCheckout())
	manifest := `{"start_url": "../", "icons": [{"src": "icon.` + digest([]byte("<svg/>")) + `.svg"}, {"src": "icon-512.` + digest([]byte("png")) + `.png"}]}`
	gzip, brotli := quick.gzipped([]byte("unpacked wasm")), quick.brotlied([]byte("unpacked wasm"))
	page, worker := string(files[pageFile]), string(files[serviceWorkerFile])
	for _, want := range []string{
		">\n" + `<link rel="stylesheet" href="web/style.` + digest([]byte("a{top:0}\nb{top:1px}\n")) + `.css">` + "\n" + `<link rel="icon"`,
		`href="web/manifest.` + digest([]byte(manifest)) + `.webmanifest"`,
		`src="wasm_exec.` + digest([]byte("glue;\n")) + `.js"`,
		fmt.Sprintf(`data-gzip="web/app.%s.gzip.wasm" data-gzip-size="%d"`, digest(gzip), len(gzip)),
		fmt.Sprintf(`data-brotli="web/app.%s.brotli.wasm" data-brotli-size="%d"`, digest(brotli), len(brotli)),
		"<script>words;\nguard;\n</script>",
		`src="web/definitions.` + digest([]byte(`defined={"longTexts":"web/long-en.`+digest([]byte("long"))+`.json"};`+"\n")) + `.js"`,
		`data-service-worker="sw.js" data-release="` + releaseID(files) + `"`,
		`href="#/board"`,
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s:\n%s", want, page)
		}
	}
	for name := range files {
		if listed := strings.Contains(worker, `"`+name+`"`); listed != hashInName.MatchString(name) {
			t.Errorf("%s: listed = %t in %s", name, listed, worker)
		}
	}
}

func TestBrotliIsPackedOnlyWithItsDecoder(t *testing.T) {
	site := sampleCheckout()
	with := mustPack(t, site)
	loader := "web/loader." + digest([]byte("decode;\nloader;\n")) + ".js"
	if with[loader] == nil || !strings.HasPrefix(string(with[serviceWorkerFile]), "decode;") {
		t.Errorf("the loader or the service worker lacks the decoder's script, in %q", with.names())
	}
	delete(site, decoderScriptFile)
	without := mustPack(t, site)
	if names := strings.Join(without.names(), " "); strings.Contains(names+string(without[pageFile]), "brotli") {
		t.Errorf("with no decoder, the site has %s", names)
	}
}

func releaseID(files files) string {
	return regexp.MustCompile(`id:"(\w+)"`).FindStringSubmatch(string(files[serviceWorkerFile]))[1]
}

func TestAnyChangeToTheSiteMakesANewRelease(t *testing.T) {
	before := mustPack(t, sampleCheckout())
	for name, file := range sampleCheckout() {
		site := sampleCheckout()
		site[name].Data = append(file.Data, "\nmore\n{ top: 2 }"...)
		after := mustPack(t, site)
		shipped := string(file.Data) != "private" && name != wasmGzipFile && name != judgeListFile
		if changed := releaseID(after) != releaseID(before); changed != shipped {
			t.Errorf("changing %s: new release = %t, want %t", name, changed, shipped)
		}
		if changed := !releaseTime(after).Equal(releaseTime(before)); changed != shipped {
			t.Errorf("changing %s: new file time = %t, want %t", name, changed, shipped)
		}
	}
}

func TestPackNamesTheLineOfAScriptThatDoesNotParse(t *testing.T) {
	site := sampleCheckout()
	site[offlineFile].Data = []byte("fine;\nnot fine")
	if _, err := pack(site, quick, ""); err == nil || !strings.Contains(err.Error(), "web/offline.js:2: ") {
		t.Errorf("got %v", err)
	}
}

func TestPackNamesWhatIsMissing(t *testing.T) {
	for _, name := range []string{wasmFile, guardFile, "web/style/b.css", "web/icon-512.png", serviceWorkerSource} {
		site := sampleCheckout()
		delete(site, name)
		if _, err := pack(site, quick, ""); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("without %s: got %v", name, err)
		}
	}
	for _, part := range []string{wasmPlaceholder, guardScript, scriptPolicy, `src="web/offline.js"`} {
		site := sampleCheckout()
		site[pageFile].Data = []byte(strings.Replace(samplePage, part, "", 1))
		if _, err := pack(site, quick, ""); err == nil || !strings.Contains(err.Error(), "index.html must hold") {
			t.Errorf("without %s: got %v", part, err)
		}
	}
}
