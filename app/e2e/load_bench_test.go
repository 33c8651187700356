package e2e

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/serviceworker"
)

const oneButtonPackage = "./app/e2e/testdata/onebutton"

// tunedButtonSite is a go-app page with one button, built as the app is.
var tunedButtonSite = sharedFolder("tuned-button", func(_ testing.TB, dir string) error {
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(checkout, oneButtonPackage))); err != nil {
		return err
	}
	return runSiteTool(checkout, "build", "-main", oneButtonPackage, "-dir", dir)
})

// buttonSite is the same page built in the usual way: stripped, and gzipped at level 9.
var buttonSite = sharedFolder("button", func(t testing.TB, dir string) error {
	if err := os.CopyFS(dir, os.DirFS(tunedButtonSite(t))); err != nil {
		return err
	}
	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "plain.wasm"), oneButtonPackage)
	compile.Dir, compile.Env, compile.Stderr = checkout, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), t.Output()
	if err := compile.Run(); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "web/app.wasm.gz"), gzipped(readFile(t, dir, "plain.wasm")), 0o644)
})

// BenchmarkLoad times the packed site and the one-button pages, from
// navigation to html[data-ready]. They take turns, so that a busy machine slows
// all alike, and each figure is a median.
func BenchmarkLoad(b *testing.B) {
	for _, line := range []struct {
		name   string
		quirks []quirk
	}{
		{"loopback", []quirk{cacheFor10Minutes}},
		{"9Mbps", []quirk{cacheFor10Minutes, bandwidth(9e6)}},
	} {
		b.Run(line.name, func(b *testing.B) {
			const turnsPerLoop = 9
			browser, stop := startBrowser(b)
			defer stop()
			app := loadTimes{site: packedSite(b), worksOffline: true}
			button, tuned := loadTimes{site: buttonSite(b)}, loadTimes{site: tunedButtonSite(b)}
			order := []*loadTimes{&app, &button, &tuned}
			for b.Loop() {
				for range turnsPerLoop {
					for _, times := range order {
						times.measure(b, browser, line.quirks)
					}
					order = append(order[1:], order[0])
				}
			}
			b.ReportMetric(0, "ns/op")
			reportLoad(b, "cold", app.cold, button.cold, tuned.cold)
			reportLoad(b, "repeat", app.repeat, button.repeat, tuned.repeat)
		})
	}
}

type loadTimes struct {
	site         string
	worksOffline bool
	cold, repeat []float64 // milliseconds
}

const recordReadyTime = `window.readyTime = new Promise(resolve =>
	new MutationObserver(() => resolve(performance.now())).observe(document, {subtree: true, attributeFilter: ["data-ready"]}))`

// measure visits a new origin twice, each time in a new tab.
func (l *loadTimes) measure(b *testing.B, browser context.Context, quirks []quirk) {
	visitor := newSettings([]option{servedBy(newHost(b, l.site, quirks...)), beforeLoad(recordReadyTime), stillLoading()})
	for _, times := range []*[]float64{&l.cold, &l.repeat} {
		p := newTab(b, browser, visitor)
		p.actLikeAVisitor()
		time.Sleep(300 * time.Millisecond) // for the last tab to finish closing
		p.visit("")
		*times = append(*times, eval[float64](p, "readyTime"))
		if l.worksOffline {
			p.waitCached()
		}
		p.close()
	}
}

// actLikeAVisitor removes what only a test has: inspectors that copy every
// response and DOM change, and a service worker that is already running.
func (p *page) actLikeAVisitor() {
	for _, command := range []cdp.Command[cdp.Empty, cdp.Empty]{
		network.Disable, css.Disable, dom.Disable,
		serviceworker.Enable, serviceworker.StopAllWorkers, serviceworker.Disable,
	} {
		call(p, command, cdp.Empty{})
	}
}

func reportLoad(b *testing.B, visit string, app, button, tuned []float64) {
	b.ReportMetric(median(app), visit+"-app-ms")
	b.ReportMetric(median(button), visit+"-button-ms")
	b.ReportMetric(median(tuned), visit+"-tuned-button-ms")
	b.ReportMetric(median(app)/median(button), visit+"-ratio")
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// bandwidth makes all responses share one line of the given bits a second.
func bandwidth(bitsPerSecond float64) quirk {
	var mu sync.Mutex
	var freeAt time.Time
	return onWrites(func(bytes int) {
		mu.Lock()
		// A sleep that overran does not count as an idle line.
		if idleSince := time.Now().Add(-5 * time.Millisecond); freeAt.Before(idleSince) {
			freeAt = time.Now()
		}
		freeAt = freeAt.Add(time.Duration(float64(8*bytes) / bitsPerSecond * float64(time.Second)))
		sentAt := freeAt
		mu.Unlock()
		time.Sleep(time.Until(sentAt))
	})
}

// cacheFor10Minutes is what GitHub Pages does.
var cacheFor10Minutes = withHeader("", "Cache-Control", "max-age=600")
