package e2e

import (
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A course is a long page of another origin, with a field that has the keyboard and then a frame.
type course struct{ *page }

// storageBlocked is a browser whose user has forbidden sites to keep data.
func storageBlocked(t *testing.T) option {
	profile := t.TempDir()
	if err := os.Mkdir(filepath.Join(profile, "Default"), 0o700); err != nil {
		t.Fatal(err)
	}
	const preferences = `{"profile": {"default_content_setting_values": {"cookies": 2}}}`
	if err := os.WriteFile(filepath.Join(profile, "Default", "Preferences"), []byte(preferences), 0o600); err != nil {
		t.Fatal(err)
	}
	return ownBrowser("--user-data-dir=" + profile)
}

func openCourse(t *testing.T, site *host, iframe string, options ...option) course {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
			<body style="margin:0;height:4000px"><input autofocus style="display:block;height:20px">`, iframe)
	}))
	t.Cleanup(server.Close)
	c := course{open(t, server.URL, append(options, servedBy(site), stillLoading(), allowErrors("request to another origin: "+server.URL))...)}
	c.waitInside(query("html[data-ready]")+" !== null", "true")
	return c
}

func frameOf(site *host, fragment string) string {
	return `<iframe src="` + html.EscapeString(site.siteURL()+fragment) + `" width="300" height="480" style="border:0"></iframe>`
}

// inside evaluates JavaScript in the frame, which the course's own scripts cannot reach.
func (c course) inside(expression string) (value string, err error) {
	tree, err := tryCall(c.page, cdppage.GetFrameTree, cdp.Empty{})
	if err != nil || len(tree.FrameTree.ChildFrames) == 0 {
		return "", fmt.Errorf("no frame: %v", err)
	}
	world, err := tryCall(c.page, cdppage.CreateIsolatedWorld, cdppage.CreateIsolatedWorldParams{FrameID: tree.FrameTree.ChildFrames[0].Frame.ID, WorldName: "test"})
	if err != nil {
		return "", err
	}
	result, err := tryCall(c.page, runtime.Evaluate, runtime.EvaluateParams{Expression: "String(" + expression + ")", ContextID: world.ExecutionContextID})
	if err != nil {
		return "", err
	}
	if result.ExceptionDetails != nil {
		return "", &chromedp.ExceptionError{ExceptionDetails: result.ExceptionDetails}
	}
	return value, json.Unmarshal(result.Result.Value, &value)
}

func (c course) waitInside(expression, want string) {
	c.t.Helper()
	c.poll(expression+" in the frame to be "+strconv.Quote(want), func() error {
		got, err := c.inside(expression)
		if err == nil && got != want {
			err = fmt.Errorf("it is %q", got)
		}
		return err
	})
}

// within returns the middle of an element of the frame, in the course's window.
func (c course) within(selector string) (at point) {
	c.t.Helper()
	c.poll(selector+" in the frame", func() error {
		middle, err := c.inside("JSON.stringify((b => ({x: b.x + b.width/2, y: b.y + b.height/2}))(" + visibleMatches(selector) + "[0].getBoundingClientRect()))")
		if err != nil {
			return err
		}
		return json.Unmarshal([]byte(middle), &at)
	})
	at.Y += eval[float64](c.page, query("iframe")+".getBoundingClientRect().y")
	return at
}

// checkScrolls turns the wheel over an element of the frame, and then draws a finger up it.
func (c course) checkScrolls(selector string) {
	c.t.Helper()
	at := c.within(selector)
	scrolled := func() {
		c.t.Helper()
		c.waitFor("scrollY > 20")
		c.waitFor("await (async () => (scrollTo(0, 0), await new Promise(requestAnimationFrame), await new Promise(requestAnimationFrame), scrollY === 0))()")
	}
	// A DeltaX of 0 would be left out, and the command needs it.
	call(c.page, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: at.X, Y: at.Y, DeltaX: 0.01, DeltaY: 60})
	scrolled()
	for i, kind := range []input.DispatchTouchEventType{"touchStart", "touchMove", "touchMove", "touchMove"} {
		finger := []*input.TouchPoint{{X: at.X, Y: at.Y - 25*float64(i)}}
		call(c.page, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: finger})
	}
	c.waitFor("scrollY > 20")
	// Lifting the finger would fling the page on.
	call(c.page, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchCancel", TouchPoints: []*input.TouchPoint{}})
	scrolled()
}

// checkUndisturbed holds before the frame is touched.
func (c course) checkUndisturbed() {
	c.t.Helper()
	c.waitInside(`(() => { try { return localStorage.length } catch (e) { return e.name } })()`, "SecurityError")
	c.waitInside(visibleMatches(".brand, nav, .notices p")+".length", "0")
	c.press("abc")
	c.waitValue(query("input")+".value + scrollY", "abc0")
}

func TestAGameInAnotherSitesFrame(t *testing.T) {
	t.Parallel()
	site := newHost(t, builtSite(t))
	c := openCourse(t, site, frameOf(site, "#/board?start=58764123&embed=1"), phone(), storageBlocked(t))
	state := query("[data-state]") + ".dataset.state"
	entries := c.read("String(history.length)")
	c.checkUndisturbed()
	c.checkScrolls("[data-state]")
	c.waitInside(state, "58764123")

	c.clickAt(c.within(".move"))
	c.press("bbb")
	c.waitInside(query("[data-result]")+"?.dataset.result", "own")
	c.waitInside(query(".full-page a")+".href", site.siteURL()+"#/board?start=58764123&moves=ABBB")
	c.press("n")
	c.waitInside(query("[data-result]"), "null")
	c.waitValue("history.length + ' ' + scrollY", entries+" 0")
}

func TestAViewInAnotherSitesFrame(t *testing.T) {
	teacher := open(t, "#/explore?at=46583721&zoom=4")
	iframe := teacher.copied(func() { teacher.click("Embed") })
	teacher.waitValue(query("#explore-embed")+"?.value", iframe)

	c := openCourse(t, teacher.host, iframe, phone(), storageBlocked(t))
	entries := c.read("String(history.length)")
	c.checkUndisturbed()
	c.waitInside(query(mapCanvas)+".ariaBusy + "+query(mapChosen)+".dataset.board", "false46583721")
	c.checkScrolls(mapCanvas)
	c.clickAt(c.within(mapCanvas))
	c.press(kb.Home + "a" + kb.Enter + "--")
	c.waitInside("location.hash", "#/explore?view=map&at=87651234&embed=1")
	c.waitInside(query(".full-page a")+".href", teacher.host.siteURL()+"#/explore?view=map&at=87651234")
	c.waitValue("history.length + ' ' + scrollY", entries+" 0")
}

// overflowing is JavaScript for whatever would scroll, or lies beyond the window.
var overflowing = "[document.documentElement, ..." + visibleMatches("main *") + `].filter(e =>
	(e === document.documentElement || /auto|scroll/.test(getComputedStyle(e).overflowY)) &&
	(e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)).map(e => e.tagName + "." + e.className + " " + e.scrollWidth + "x" + e.scrollHeight).join()`

func TestEmbeddedPagesFitAndSaveNothing(t *testing.T) {
	t.Parallel()
	p := open(t, "#/board?start=58764123&embed=1", reducedMotion())
	p.press("abbb")
	p.waitVisible("[data-result]")
	links := []string{"#/board?start=58764123&moves=ABBB", "#/board?start=36412758", "#/board?moves=A", "#/daily?puzzle=board", "#/relabel?start=11122&goal=22223"}
	for _, view := range exploreViews {
		links = append(links, "#/explore?view="+view)
	}
	for _, link := range append(links, "#/explore?view=search&turn=9", "#/explore?view=distances&depth=17") {
		p.visit(link + "&embed=1")
		for _, size := range [][2]int64{{300, 300}, {300, 480}, {640, 360}, {720, 600}} {
			p.resize(size[0], size[1])
			p.settle()
			if beyond := p.read(overflowing); beyond != "" {
				t.Errorf("%s at %v: %s", link, size, beyond)
			}
		}
	}
	p.checkAccessibility()
	p.waitValue("Object.keys(localStorage).concat(Object.keys(sessionStorage)).join()", "")
}
