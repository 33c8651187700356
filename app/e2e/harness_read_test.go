package e2e

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// patience is how long anything may take. It is no speed limit: only a failing test waits it out.
// PATIENCE=10s shortens it.
var patience = func() time.Duration {
	given, _ := time.ParseDuration(os.Getenv("PATIENCE"))
	return cmp.Or(given, time.Minute)
}()

// retry calls attempt until it succeeds or patience runs out, and returns its last error.
func retry(attempt func() error) error {
	deadline := time.Now().Add(patience)
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		if err := attempt(); err == nil || time.Now().After(deadline) {
			return err
		}
		time.Sleep(pause)
	}
}

// poll waits until attempt succeeds.
func (p *page) poll(what string, attempt func() error) {
	p.t.Helper()
	if err := retry(attempt); err != nil {
		shown, _ := tryEval[string](p, `location.href + "\n" + document.body.innerText.slice(0, 1500)`)
		p.t.Fatalf("gave up waiting for %s: %v\nThe page: %s", what, err, shown)
	}
}

// eval returns the value of a JavaScript expression, awaited if it is a promise.
func eval[T any](p *page, expression string) T {
	p.t.Helper()
	value, err := tryEval[T](p, expression)
	p.check(fmt.Sprintf("evaluating %.300s", expression), err)
	return value
}

func tryEval[T any](p *page, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// run runs JavaScript for its effect.
func (p *page) run(script string) {
	p.t.Helper()
	eval[chromedp.Void](p, script)
}

// quote writes s as a JavaScript string.
func quote(s string) string {
	quoted, _ := json.Marshal(s)
	return string(quoted)
}

func query(selector string) string { return "document.querySelector(" + quote(selector) + ")" }

// waitFor waits until a JavaScript expression is truthy. It may use await.
func (p *page) waitFor(expression string) {
	p.t.Helper()
	p.waitValue("(async () => String(Boolean("+expression+")))()", "true")
}

// waitValue waits until a JavaScript expression gives the string want.
func (p *page) waitValue(expression, want string) {
	p.t.Helper()
	p.waitString(expression, fmt.Sprintf("be %q", want), func(got string) bool { return got == want })
}

func (p *page) waitString(expression, toWhat string, accept func(string) bool) (got string) {
	p.t.Helper()
	p.poll(expression+" to "+toWhat, func() (err error) {
		if got, err = tryEval[string](p, expression); err == nil && !accept(got) {
			err = fmt.Errorf("it is %.500q", got)
		}
		return err
	})
	return got
}

// read waits until a JavaScript expression gives a string, and returns it.
func (p *page) read(expression string) string {
	p.t.Helper()
	return p.waitString(expression, "be a string", func(string) bool { return true })
}

func (p *page) waitReady() {
	p.t.Helper()
	p.waitFor(query("html[data-ready]"))
}

func visibleMatches(selector string) string {
	return "[...document.querySelectorAll(" + quote(selector) + ")].filter(e => e.checkVisibility({visibilityProperty: true}))"
}

func (p *page) waitVisible(selector string) {
	p.t.Helper()
	p.waitFor(visibleMatches(selector) + ".length")
}

// waitGone waits until nothing visible matches selector.
func (p *page) waitGone(selector string) {
	p.t.Helper()
	p.waitFor("!" + visibleMatches(selector) + ".length")
}

// waitText waits until the visible text of the elements that match selector contains part.
func (p *page) waitText(selector, part string) {
	p.t.Helper()
	p.waitString(visibleMatches(selector)+`.map(e => e.innerText).join("\n")`, fmt.Sprintf("contain %q", part),
		func(got string) bool { return strings.Contains(got, part) })
}

func (p *page) waitAttribute(selector, name, want string) {
	p.t.Helper()
	p.waitValue(query(selector)+"?.getAttribute("+quote(name)+")", want)
}

// waitState waits until the board or string in play is want.
func (p *page) waitState(want string) {
	p.t.Helper()
	p.waitAttribute("[data-state]", "data-state", want)
}

// waitFragment waits until the address ends in want, which begins with "#".
func (p *page) waitFragment(want string) {
	p.t.Helper()
	p.waitValue("location.hash", want)
}

// text returns the text of the first match of selector, once there is one.
func (p *page) text(selector string) string {
	p.t.Helper()
	return p.read(query(selector) + "?.innerText")
}

// attribute returns an attribute of the first match of selector, once it has one.
func (p *page) attribute(selector, name string) string {
	p.t.Helper()
	return p.read(query(selector) + "?.getAttribute(" + quote(name) + ")")
}

func (p *page) state() string {
	p.t.Helper()
	return p.attribute("[data-state]", "data-state")
}

// settle waits for a paint and for every animation that has an end.
func (p *page) settle() {
	p.t.Helper()
	p.run("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
	p.waitFor(`document.getAnimations().every(a => a.playState !== "running" || a.effect.getComputedTiming().endTime === Infinity)`)
}
