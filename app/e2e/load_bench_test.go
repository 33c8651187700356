package e2e

import (
	"compress/gzip"
	"context"
	"fmt"
	"maps"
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

// publishedSite is what make dist writes.
var publishedSite = sharedFolder("published", func(t testing.TB, dir string) error {
	return runSiteTool(smallSite(t), "pack", "-out", dir)
})

// trimmedButtonSite is a go-app page with one button, built as the app is.
var trimmedButtonSite = sharedFolder("trimmed-button", func(t testing.TB, dir string) error {
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(checkout, oneButtonPackage))); err != nil {
		return err
	}
	if err := runSiteTool(checkout, "build", "-small", "-main", oneButtonPackage, "-dir", dir); err != nil {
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

// sharedLinks are the other kinds of link that the page hands out.
var sharedLinks = map[string]string{
	"challenge": fourAway + "&challenge=6",
	"daily":     "#/daily?date=2026-12-25&start=16374852&challenge=7",
	"chat":      fourAway + "&amp;challenge=6&from=groupmessage%E3%80%82",
	"relabel":   twoSteps + "&challenge=2",
	"2x5":       "#/board?puzzle=2x5&start=248179635a&challenge=21",
}

// BenchmarkLoad times first visits to a plain link and to the one-button pages, and the first
// move on each of sharedLinks. If BASELINE names a checkout after make dist, its plain link is timed too.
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
			app, button, trimmed := loadTimes{site: publishedSite(b), link: fourAway}, loadTimes{site: buttonSite(b)}, loadTimes{site: trimmedButtonSite(b)}
			others := map[string]*loadTimes{}
			for name, link := range sharedLinks {
				others[name] = &loadTimes{site: app.site, link: link, moveOnly: true}
			}
			if dir := os.Getenv("BASELINE"); dir != "" {
				others["baseline"] = &loadTimes{site: filepath.Join(dir, "dist"), link: fourAway, moveOnly: true}
			}
			order := slices.AppendSeq([]*loadTimes{&app, &button, &trimmed}, maps.Values(others))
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
			for name, times := range others {
				b.ReportMetric(median(times.firstMove), name+"-first-move-ms")
			}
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
	site, link       string
	moveOnly         bool // the visit ends with its first move
	firstMove, ready []float64
}

// recordTimes presses 3, which is a move of either puzzle, in every frame until it has been made, and notes when that frame has been drawn.
const recordTimes = `window.readyTime = new Promise(resolve =>
	new MutationObserver(() => resolve(performance.now())).observe(document, {subtree: true, attributeFilter: ["data-ready"]}));
window.firstMoveTime = new Promise(resolve => requestAnimationFrame(function press() {
	dispatchEvent(new KeyboardEvent("keydown", {key: "3"}));
	if (window.magicBoardLoader?.moves) setTimeout(() => resolve(performance.now()));
	else if (document.querySelector("html[data-ready]")) resolve(performance.now());
	else requestAnimationFrame(press);
}))`

// measure visits a new origin in a new tab.
func (l *loadTimes) measure(b *testing.B, browser context.Context, line []quirk) {
	h := newHost(b, l.site, slices.Concat(line, []quirk{cacheFor10Minutes, compressingText})...)
	p := newTab(b, browser, newSettings([]option{servedBy(h), phone(), beforeLoad(recordTimes + "; delete Navigator.prototype.serviceWorker")}))
	p.stopInspecting()
	p.navigate(l.link)
	l.firstMove = append(l.firstMove, eval[float64](p, "firstMoveTime"))
	if !l.moveOnly {
		l.ready = append(l.ready, eval[float64](p, "readyTime"))
	}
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
