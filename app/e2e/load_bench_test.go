package e2e

import (
	"context"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/serviceworker"
)

var oneButtonSite = sharedFolder("onebutton", func(_ testing.TB, dir string) error {
	if err := os.CopyFS(dir, os.DirFS("testdata/onebutton")); err != nil {
		return err
	}
	return runSiteTool(checkout, "build", "-main", "./app/e2e/testdata/onebutton", "-dir", dir)
})

// BenchmarkLoad times the packed site and a go-app page with one button, from
// navigation to html[data-ready]. They take turns, so that a busy machine slows
// both alike, and each figure is a median.
func BenchmarkLoad(b *testing.B) {
	for _, line := range []struct {
		name   string
		quirks []quirk
	}{
		{"loopback", []quirk{cacheFor10Minutes}},
		{"9Mbps", []quirk{cacheFor10Minutes, bandwidth(9e6)}},
	} {
		b.Run(line.name, func(b *testing.B) {
			const turnsPerLoop = 11
			browser, stop := startBrowser(b)
			defer stop()
			app := loadTimes{site: packedSite(b), worksOffline: true}
			button := loadTimes{site: oneButtonSite(b)}
			order := []*loadTimes{&app, &button}
			for b.Loop() {
				for range turnsPerLoop {
					for _, times := range order {
						times.measure(b, browser, line.quirks)
					}
					slices.Reverse(order)
				}
			}
			b.ReportMetric(0, "ns/op")
			reportLoad(b, "cold", app.cold, button.cold)
			reportLoad(b, "repeat", app.repeat, button.repeat)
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
		// A returning visitor's service worker has to start again.
		call(p, serviceworker.Enable, cdp.Empty{})
		call(p, serviceworker.StopAllWorkers, cdp.Empty{})
		call(p, serviceworker.Disable, cdp.Empty{})
		time.Sleep(300 * time.Millisecond) // for the last tab to finish closing
		p.visit("")
		*times = append(*times, eval[float64](p, "readyTime"))
		if l.worksOffline {
			p.waitCached()
		}
		p.close()
	}
}

func reportLoad(b *testing.B, visit string, app, button []float64) {
	b.ReportMetric(median(app), visit+"-app-ms")
	b.ReportMetric(median(button), visit+"-button-ms")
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
