package e2e

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A page is one tab. Its methods end the test when they fail.
type page struct {
	settings
	t     testing.TB
	ctx   context.Context
	close func()

	mu     sync.Mutex
	faults []string
}

// open visits the site in a fresh profile and waits for the app.
// The link is whatever follows the site's address, such as "#/board".
func open(t testing.TB, link string, options ...option) *page {
	t.Helper()
	p := blankPage(t, options...)
	p.visit(link)
	return p
}

// blankPage opens an empty tab in a fresh profile.
func blankPage(t testing.TB, options ...option) *page {
	t.Helper()
	requireChrome(t)
	s := newSettings(options)
	if s.host == nil {
		s.host = newHost(t, builtSite(t))
	}
	if s.ownBrowser {
		browser, stop := startBrowser(t, s.flags...)
		t.Cleanup(stop)
		return newTab(t, browser, s)
	}
	return newTab(t, sharedBrowser(t), s, chromedp.WithNewBrowserContext())
}

// openTab visits link in a second tab, which shares this one's storage and settings.
func (p *page) openTab(link string) *page {
	p.t.Helper()
	tab := newTab(p.t, p.ctx, p.settings)
	tab.visit(link)
	return tab
}

func newTab(t testing.TB, parent context.Context, s settings, options ...chromedp.ContextOption) *page {
	t.Helper()
	// A window of its own keeps a tab painting while another is in use.
	ctx, closeTab := chromedp.NewContext(parent, append(options, chromedp.WithNewWindow(true))...)
	t.Cleanup(closeTab)
	p := &page{settings: s, t: t, ctx: ctx, close: closeTab}
	p.check("opening a tab", chromedp.Do(ctx))
	p.watchForFaults()
	p.resize(s.width, s.height)
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: s.colorScheme},
		{Name: "prefers-reduced-motion", Value: s.motion},
	}})
	call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: eval[string](p, "navigator.userAgent"), AcceptLanguage: s.language,
	})
	for _, script := range s.scripts {
		call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	return p
}

func (p *page) resize(width, height int64) {
	p.t.Helper()
	var device []chromedp.EmulateViewportOption
	if p.touch {
		device = append(device, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait)
	}
	p.do(chromedp.EmulateViewport(width, height, device...))
}

// visit enters an address, whole or relative to the site's. As in a browser,
// changing only the fragment keeps the running app.
func (p *page) visit(link string) {
	p.t.Helper()
	p.navigate(link)
	if link != "about:blank" {
		p.waitLoaded()
	}
}

// navigate is visit without the wait.
func (p *page) navigate(link string) {
	p.t.Helper()
	if !strings.HasPrefix(link, "http://") && !strings.HasPrefix(link, "file://") && link != "about:blank" {
		link = p.host.siteURL() + link
	}
	if result := call(p, cdppage.Navigate, cdppage.NavigateParams{URL: link}); result.ErrorText != "" {
		p.t.Fatalf("visiting %s: %s", link, result.ErrorText)
	}
}

func (p *page) reload() {
	p.t.Helper()
	p.throughReload(func() { call(p, cdppage.Reload, cdppage.ReloadParams{}) })
}

// throughReload runs an action that replaces the document, and waits for the new one.
func (p *page) throughReload(action func()) {
	p.t.Helper()
	p.run("window.oldDocument = true")
	action()
	p.waitFor("!window.oldDocument")
	p.waitLoaded()
}

func (p *page) waitLoaded() {
	p.t.Helper()
	if p.stillLoading {
		p.waitFor(`document.readyState !== "loading"`)
	} else {
		p.waitReady()
		p.awaitDrawing()
	}
}

func (p *page) back()    { p.t.Helper(); p.travel(-1) }
func (p *page) forward() { p.t.Helper(); p.travel(+1) }

func (p *page) travel(steps int) {
	p.t.Helper()
	history := call(p, cdppage.GetNavigationHistory, cdp.Empty{})
	to := int(history.CurrentIndex) + steps
	if to < 0 || to >= len(history.Entries) {
		p.t.Fatalf("the history has no entry %+d from here", steps)
	}
	call(p, cdppage.NavigateToHistoryEntry, cdppage.NavigateToHistoryEntryParams{EntryID: history.Entries[to].ID})
	p.poll("the history to move", func() error {
		now, err := tryCall(p, cdppage.GetNavigationHistory, cdp.Empty{})
		if err == nil && int(now.CurrentIndex) != to {
			err = fmt.Errorf("at entry %d, not %d", now.CurrentIndex, to)
		}
		return err
	})
	p.awaitDrawing()
}

// do runs chromedp actions, for what the harness has no method for.
func (p *page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	p.check("browser action", chromedp.Do(ctx, actions...))
}

// call sends one DevTools command to the tab.
func call[P, R any](p *page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := tryCall(p, command, params)
	p.check(fmt.Sprintf("%T", params), err)
	return result
}

func tryCall[P, R any](p *page, command cdp.Command[P, R], params P) (R, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Call(ctx, command, params)
}

func (p *page) check(doing string, err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%s: %v", doing, err)
	}
}
