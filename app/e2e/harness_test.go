package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The harness is tried on a page of plain controls, so that a fault in it is not taken for the app's.
func openControls(t *testing.T, options ...option) *page {
	t.Helper()
	return open(t, "#first", append(options, servedBy(newHost(t, "testdata/controls")))...)
}

func TestHarnessDescribesTheVisitor(t *testing.T) {
	t.Parallel()
	const describe = `[innerWidth, navigator.languages, window.early,
		...["prefers-color-scheme: dark", "prefers-reduced-motion"].map(q => matchMedia("(" + q + ")").matches)].join(" ")`
	openControls(t).waitValue(describe, "1280 en-US  false false")
	openControls(t, viewport(700, 500), dark(), reducedMotion(), language("zh-TW,en"), beforeLoad("window.early = 1")).
		waitValue(describe, "700 zh-TW,en 1 true true")
	openControls(t, ownBrowser("--js-flags=--expose-gc")).waitFor("window.gc")
}

func TestHarnessSendsRealInput(t *testing.T) {
	t.Parallel()
	p := openControls(t, phone())
	p.swipe("#pad", 90, -30)
	p.waitState("touch 90 -30")
	p.tap("#pad")
	p.waitState("touch 0 0")
	p.hover("h1")
	p.waitVisible("h1:hover")
	p.clickOn("#pad")
	p.waitState("mouse 0 0")
	p.typeInto("Word", "a B")
	p.waitText("output", "word a B.")
	p.pasteInto("Word", "魔板")
	p.waitText("output", "word 魔板.")
	p.choose("select", "large")
	p.waitText("output", "size large")
}

func TestHarnessMovesDataInAndOut(t *testing.T) {
	p := openControls(t)
	if got := p.copied(func() { p.click("Copy") }); got != "copied text" {
		t.Errorf("the clipboard holds %q", got)
	}
	p.refuseClipboard()
	p.click("Copy")
	p.waitText("output", "refused")
	if name, content := p.downloaded(func() { p.click("Save") }); name != "saved.txt" || string(content) != "saved text" {
		t.Errorf("downloaded %s with %q", name, content)
	}
	p.upload("#file", "in.txt", []byte("sent text"))
	p.waitText("output", "in.txt sent text")

	shot := filepath.Join(t.TempDir(), "shot.png")
	p.screenshot(shot)
	if png, _ := os.ReadFile(shot); !strings.HasPrefix(string(png), "\x89PNG") {
		t.Error("the screenshot is not a PNG")
	}
}

func TestHarnessNavigates(t *testing.T) {
	t.Parallel()
	p := openControls(t)
	p.visit("#second")
	p.back()
	p.waitFragment("#first")
	p.forward()
	p.waitFragment("#second")

	p.run(`localStorage.note = "kept"; document.querySelector("output").remove()`)
	p.waitGone("output")
	p.reload()
	if text, state := p.text("output"), p.state(); text != "idle" || state != "untouched" {
		t.Errorf("after a reload the page shows %q and %q", text, state)
	}
	p.openTab("").waitValue("localStorage.note", "kept")
	open(t, "", servedBy(p.host)).waitFor("localStorage.length === 0")
}

func TestHarnessNoticesFaults(t *testing.T) {
	t.Parallel()
	elsewhere := newHost(t, "testdata/controls")
	for script, want := range map[string]string{
		`console.error("oh no")`:                                `console error: "oh no"`,
		`console.log("panic: oh no")`:                           "panic: oh no",
		`setTimeout(() => { throw new Error("oh no") })`:        "uncaught",
		`new Image().src = "forbidden.png"`:                     "Content Security Policy",
		`location.href = ` + quote(elsewhere.siteURL()) + `; 0`: "another origin",
	} {
		p := openControls(t)
		p.run(script)
		var faults []string
		p.poll(want, func() error {
			faults = append(faults, p.takeFaults()...)
			if !slices.ContainsFunc(faults, func(fault string) bool { return strings.Contains(fault, want) }) {
				return fmt.Errorf("the faults are %q", faults)
			}
			return nil
		})
		p.visit("about:blank")
		p.takeFaults()
	}
}

func TestHarnessRunsAxe(t *testing.T) {
	t.Parallel()
	p := openControls(t)
	p.checkAccessibility()
	p.run(`document.querySelector("#copy").textContent = ""`)
	if got := p.accessibilityViolations(); len(got) != 1 || !strings.HasPrefix(got[0], "button-name") {
		t.Errorf("for a button with no name, axe found %q", got)
	}
}
