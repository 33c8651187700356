package e2e

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

var errNoChrome = errors.New("no Chrome or Chromium was found. Install one (Debian: apt install chromium), or set CHROME to its path")

var chromePlaces = []string{
	"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
	"/usr/bin/chromium", "/snap/bin/chromium", "/opt/google/chrome/chrome",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	"/Applications/Chromium.app/Contents/MacOS/Chromium",
	filepath.Join(os.Getenv("ProgramFiles"), `Google\Chrome\Application\chrome.exe`),
	filepath.Join(os.Getenv("LocalAppData"), `Google\Chrome\Application\chrome.exe`),
}

// firstProgram returns the first of places that can be run, or "".
func firstProgram(places ...string) string {
	for _, place := range places {
		if path, err := exec.LookPath(place); err == nil {
			return path
		}
	}
	return ""
}

var findChrome = sync.OnceValues(func() (string, error) {
	if chosen := os.Getenv("CHROME"); chosen != "" {
		return exec.LookPath(chosen)
	}
	if path := firstProgram(chromePlaces...); path != "" {
		return path, nil
	}
	return "", errNoChrome
})

// requireChrome returns the browser's path, or ends the test.
func requireChrome(t testing.TB) string {
	t.Helper()
	path, err := findChrome()
	if errors.Is(err, errNoChrome) {
		skipForMissingTool(t, err.Error())
	} else if err != nil {
		t.Fatalf("CHROME: %v", err)
	}
	return path
}

// startBrowser launches Chrome with an empty profile. Flags are written as on a command line.
func startBrowser(t testing.TB, flags ...string) (browser context.Context, stop func()) {
	t.Helper()
	return launch(t, requireChrome(t), flags...)
}

// lightChrome prefers Chromium's headless shell, which has no browser window to build for each test.
func lightChrome(t testing.TB) string {
	t.Helper()
	if shell := firstProgram("chromium-headless-shell", "chrome-headless-shell"); shell != "" && os.Getenv("CHROME") == "" {
		return shell
	}
	return requireChrome(t)
}

func launch(t testing.TB, program string, flags ...string) (browser context.Context, stop func()) {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		// Each new window would otherwise start processes for a toolbar that nobody sees.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"+
			"PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.WSURLReadTimeout(patience),
	)
	for _, written := range flags {
		if name, value, hasValue := strings.Cut(strings.TrimPrefix(written, "--"), "="); hasValue {
			options = append(options, chromedp.Flag(name, value))
		} else {
			options = append(options, chromedp.Flag(name, true))
		}
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ = chromedp.NewContext(allocator)
	if err := chromedp.Do(browser); err != nil {
		stopAllocator()
		t.Fatalf("starting the browser: %v", err)
	}
	return browser, func() {
		chromedp.Cancel(browser) // lets Chrome finish with its profile before that is removed
		stopAllocator()
	}
}

var shared struct {
	sync.Mutex
	browser context.Context
	stop    func()
}

// sharedBrowser is the one Chrome that serves every test with no flags of its own.
func sharedBrowser(t testing.TB) context.Context {
	t.Helper()
	shared.Lock()
	defer shared.Unlock()
	if shared.browser == nil || shared.browser.Err() != nil {
		var flags []string
		// Most tests end before optimising the wasm could repay its cost. And the headless shell, unlike a visitor's
		// browser, dies where a wasm reads outside its memory, unless that is checked in code. A benchmark takes neither.
		if flag.Lookup("test.bench").Value.String() == "" {
			flags = []string{"--js-flags=--wasm-tiering-budget=500000000 --wasm-enforce-bounds-checks"}
		}
		shared.browser, shared.stop = launch(t, lightChrome(t), flags...)
	}
	return shared.browser
}

func closeSharedBrowser() {
	if shared.stop != nil {
		shared.stop()
	}
}
