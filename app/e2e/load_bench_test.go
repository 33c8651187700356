package e2e

import (
	"compress/gzip"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

const oneButtonPackage = "./app/e2e/testdata/onebutton"

// gzippedSite is what make dist writes, but for the brotli, which is slow to make and which Chromium does not take.
var gzippedSite = sharedFolder("gzipped", func(t testing.TB, dir string) error {
	return runSiteTool(builtSite(t), "pack", "-brotli=0", "-out", dir)
})

// trimmedButtonSite is a go-app page with one button, built as the app is.
var trimmedButtonSite = sharedFolder("trimmed-button", func(t testing.TB, dir string) error {
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(checkout, oneButtonPackage))); err != nil {
		return err
	}
	if err := runSiteTool(checkout, "build", "-main", oneButtonPackage, "-dir", dir); err != nil {
		return err
	}
	return compressWasm(t, dir)
})

// buttonSite is the same page built in the usual way, and stripped.
var buttonSite = sharedFolder("button", func(t testing.TB, dir string) error {
	if err := os.CopyFS(dir, os.DirFS(trimmedButtonSite(t))); err != nil {
		return err
	}
	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "web/app.wasm"), oneButtonPackage)
	compile.Dir, compile.Env, compile.Stderr = checkout, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), t.Output()
	if err := compile.Run(); err != nil {
		return err
	}
	return compressWasm(t, dir)
})

func compressWasm(t testing.TB, dir string) error {
	return os.WriteFile(filepath.Join(dir, "web/app.gzip.wasm"), gzipped(readFile(t, dir, "web/app.wasm"), gzip.BestCompression), 0o644)
}

// BenchmarkLoad times first visits to a shared link and to the one-button pages.
// They take turns, so that a busy machine slows all alike, and each figure is a median.
func BenchmarkLoad(b *testing.B) {
	for _, line := range []struct {
		name   string
		turns  int
		quirks []quirk
	}{
		{"loopback", 9, nil},
		{"9Mbps-60ms", 3, []quirk{slowLine(9e6, 60*time.Millisecond)}},
		{"1.6Mbps-150ms", 1, []quirk{slowLine(1.6e6, 150*time.Millisecond)}}, // the line decides, so visits hardly differ
	} {
		b.Run(line.name, func(b *testing.B) {
			browser, stop := startBrowser(b)
			defer stop()
			app, button, trimmed := loadTimes{site: gzippedSite(b)}, loadTimes{site: buttonSite(b)}, loadTimes{site: trimmedButtonSite(b)}
			order := []*loadTimes{&app, &button, &trimmed}
			(&loadTimes{site: app.site}).measure(b, browser, nil) // a browser's first page is slow, whatever it is
			for b.Loop() {
				for range line.turns {
					for _, times := range order {
						times.measure(b, browser, line.quirks)
					}
					order = append(order[1:], order[0])
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(app.firstMove), "first-move-ms")
			b.ReportMetric(median(app.ready), "ready-ms")
			b.ReportMetric(median(button.ready), "button-ms")
			b.ReportMetric(median(trimmed.ready), "trimmed-button-ms")
			b.ReportMetric(median(app.ready)/median(button.ready), "ready/button")
			b.ReportMetric(median(app.ready)/median(app.firstMove), "ready/first-move")
		})
	}
}

// loadTimes are in milliseconds from the start of navigation.
type loadTimes struct {
	site             string
	firstMove, ready []float64
}

// recordTimes presses A in every frame until the board has moved, and notes when that frame has been drawn.
const recordTimes = `window.readyTime = new Promise(resolve =>
	new MutationObserver(() => resolve(performance.now())).observe(document, {subtree: true, attributeFilter: ["data-ready"]}));
window.firstMoveTime = new Promise(resolve => requestAnimationFrame(function press() {
	dispatchEvent(new KeyboardEvent("keydown", {key: "a"}));
	if (window.magicBoardLoader?.moves) setTimeout(() => resolve(performance.now()));
	else if (document.querySelector("html[data-ready]")) resolve(performance.now());
	else requestAnimationFrame(press);
}))`

// measure visits a new origin in a new tab.
func (l *loadTimes) measure(b *testing.B, browser context.Context, line []quirk) {
	h := newHost(b, l.site, slices.Concat(line, []quirk{cacheFor10Minutes, compressingText})...)
	p := newTab(b, browser, newSettings([]option{servedBy(h), phone(), beforeLoad(recordTimes + "; delete Navigator.prototype.serviceWorker")}))
	p.stopInspecting()
	p.navigate("#/board?start=58764123")
	l.ready = append(l.ready, eval[float64](p, "readyTime"))
	l.firstMove = append(l.firstMove, eval[float64](p, "firstMoveTime"))
	p.closeAndWait(browser)
}

// stopInspecting ends the copying of every response and DOM change, which no visitor's browser does.
func (p *page) stopInspecting() {
	for _, inspector := range []cdp.Command[cdp.Empty, cdp.Empty]{network.Disable, css.Disable, dom.Disable} {
		call(p, inspector, cdp.Empty{})
	}
}

func (p *page) closeAndWait(browser context.Context) {
	id := chromedp.FromContext(p.ctx).Target.TargetID
	p.close()
	p.check("closing the tab", retry(func() error {
		open, err := chromedp.Targets(browser)
		if slices.ContainsFunc(open, func(tab *target.Info) bool { return tab.TargetID == id }) {
			return fmt.Errorf("%s is still open", id)
		}
		return err
	}))
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
