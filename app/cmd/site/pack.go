package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Only the page, the definitions and the manifests name files, so they are all that
// needs rewriting, and what they name is all that the site needs.
var (
	pageReference       = regexp.MustCompile(`(\s[\w-]+=")(?:\./)?(web/[^"]+|wasm_exec\.js)"`)
	definitionReference = regexp.MustCompile(`(")(web/[^"]+)"`)
	manifestReference   = regexp.MustCompile(`("src":\s*")([^"]+)"`)
	styleLinks          = regexp.MustCompile(`<link rel="stylesheet" href="[^"]+">(?:\s*<link rel="stylesheet" href="[^"]+">)*`)
)

const (
	wasmPlaceholder    = `data-gzip="` + wasmGzipFile + `"`
	releasePlaceholder = `{id:"",assets:[]}`
	guardScript        = `<script src="` + wordsFile + `"></script><script src="` + guardFile + `"></script>`
	scriptPolicy       = `script-src 'self'`
)

// A packer gathers a release. It keeps its errors until the end, so that one
// run reports every missing file.
type packer struct {
	site   fs.FS
	packed files
	errs   []error

	// decoder is the script that unpacks brotli, or nil if the site was built without it.
	decoder []byte
}

// pack turns a built site into a release, with head added to the page's own.
func pack(site fs.FS, level effort, head string) (files, error) {
	p := packer{site: site, packed: files{}}
	page := string(p.read(pageFile))
	if _, err := fs.Stat(site, decoderScriptFile); err == nil {
		p.decoder = p.read(decoderScriptFile)
	}
	worker := string(p.decoder) + string(p.read(serviceWorkerSource))

	page = p.replaceOnce(pageFile, page, "</head>", head+"</head>")
	page = p.addWasm(page, level)
	page = p.inlineGuard(page)
	page = styleLinks.ReplaceAllStringFunc(page, p.joinStyles)
	page = rewrite(pageReference, page, p.addAsset)

	// The page names every asset by its hash, so this changes whenever anything does.
	id := digest([]byte(page + worker))
	offlineScript := fmt.Sprintf(`src="%s"`, p.addAsset(offlineFile))
	page = p.replaceOnce(pageFile, page, offlineScript,
		fmt.Sprintf(`%s data-service-worker="%s" data-release="%s"`, offlineScript, serviceWorkerFile, id))
	assets, err := json.Marshal(p.packed.names())
	p.errs = append(p.errs, err)
	worker = p.replaceOnce(serviceWorkerSource, worker, releasePlaceholder, fmt.Sprintf(`{id:%q,assets:%s}`, id, assets))

	p.packed[pageFile] = []byte(page)
	p.packed[serviceWorkerFile] = []byte(worker)
	return p.packed, errors.Join(p.errs...)
}

// addWasm packs the wasm with gzip, and with brotli if there is a decoder. The sizes are for the progress bar.
func (p *packer) addWasm(page string, level effort) string {
	wasm := p.read(wasmFile)
	gzip := level.gzipped(wasm)
	attributes := fmt.Sprintf(`data-gzip="%s" data-gzip-size="%d"`, p.add(wasmGzipFile, gzip), len(gzip))
	if p.decoder != nil {
		brotli := level.brotlied(wasm)
		attributes += fmt.Sprintf(` data-brotli="%s" data-brotli-size="%d" data-decoder="%s"`,
			p.add(wasmBrotliFile, brotli), len(brotli), p.addAsset(decoderWasmFile))
	}
	return p.replaceOnce(pageFile, page, wasmPlaceholder, attributes)
}

// inlineGuard puts into the page the script that must run when no other file arrives, and lets the policy allow it.
func (p *packer) inlineGuard(page string) string {
	guard := string(p.read(wordsFile)) + string(p.read(guardFile))
	hash := sha256.Sum256([]byte(guard))
	page = p.replaceOnce(pageFile, page, scriptPolicy, fmt.Sprintf("%s 'sha256-%s'", scriptPolicy, base64.StdEncoding.EncodeToString(hash[:])))
	return p.replaceOnce(pageFile, page, guardScript, "<script>"+guard+"</script>")
}

// joinStyles turns a run of stylesheet links into one, to save round trips before the first paint.
func (p *packer) joinStyles(links string) string {
	var sheets [][]byte
	for _, reference := range pageReference.FindAllStringSubmatch(links, -1) {
		sheets = append(sheets, p.read(reference[2]))
	}
	return fmt.Sprintf(`<link rel="stylesheet" href="%s">`, p.add("web/style.css", slices.Concat(sheets...)))
}

// addAsset packs a file of the site and returns its new name.
func (p *packer) addAsset(name string) string {
	if _, done := p.packed[name]; done {
		return name
	}
	data := p.read(name)
	if name == loaderFile {
		data = slices.Concat(p.decoder, data)
	}
	if name == definitionsFile {
		data = []byte(rewrite(definitionReference, string(data), p.addAsset))
	}
	if path.Ext(name) == ".webmanifest" {
		dir := path.Dir(name) + "/"
		data = []byte(rewrite(manifestReference, string(data), func(icon string) string {
			return strings.TrimPrefix(p.addAsset(path.Join(dir, icon)), dir)
		}))
	}
	return p.add(name, data)
}

// add packs data under name with its hash put in: web/app.gzip.wasm becomes web/app.0123456789ab.gzip.wasm.
func (p *packer) add(name string, data []byte) string {
	stem, extensions, _ := strings.Cut(name, ".")
	hashed := stem + "." + digest(data) + "." + extensions
	p.packed[hashed] = data
	return hashed
}

// read returns a file of the site as it is published.
func (p *packer) read(name string) []byte {
	data, err := fs.ReadFile(p.site, name)
	if err == nil {
		data, err = minify(name, data)
	}
	p.errs = append(p.errs, err)
	return data
}

func (p *packer) replaceOnce(name, text, old, replacement string) string {
	if n := strings.Count(text, old); n != 1 {
		p.errs = append(p.errs, fmt.Errorf("%s must hold %s once, not %d times", name, old, n))
	}
	return strings.Replace(text, old, replacement, 1)
}

// rewrite renames the quoted file in each match of reference, which is its second group.
func rewrite(reference *regexp.Regexp, text string, rename func(string) string) string {
	return reference.ReplaceAllStringFunc(text, func(match string) string {
		groups := reference.FindStringSubmatch(match)
		return groups[1] + rename(groups[2]) + `"`
	})
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:6])
}
