package e2e

import (
	"fmt"
	"testing"
)

// A driver works a browser other than Chrome through WebDriver.
type driver struct {
	t *testing.T
	// send runs a command on params, which is JSON, and decodes the reply's value into result unless that is nil.
	send func(command, params string, result any) error
}

func (d *driver) check(err error) {
	d.t.Helper()
	if err != nil {
		var shown string
		d.evaluate(`location.href + "\n" + document.body.innerText.slice(0, 1500)`, &shown)
		d.t.Fatalf("%v\nThe page: %s", err, shown)
	}
}

func (d *driver) evaluate(expression string, result any) error {
	return d.send("ExecuteScript", `{"args":[],"script":`+quote("return (async () => "+expression+")()")+`}`, result)
}

// visit loads url afresh, even where only its fragment is new.
func (d *driver) visit(url string) {
	d.t.Helper()
	for _, url := range []string{"about:blank", url} {
		d.check(d.send("Navigate", `{"url":`+quote(url)+`}`, nil))
	}
}

func (d *driver) run(expression string) {
	d.t.Helper()
	d.check(d.evaluate("void ("+expression+")", nil))
}

// waitValue waits until a JavaScript expression is truthy, and decodes it into result.
func (d *driver) waitValue(expression string, result any) {
	d.t.Helper()
	truthy := "{ const value = " + expression + "; if (!value) throw new Error(" + quote("gave up waiting for "+expression) + "); return value }"
	d.check(retry(func() error { return d.evaluate(truthy, result) }))
}

func (d *driver) waitFor(expression string) {
	d.t.Helper()
	d.waitValue("Boolean("+expression+")", nil)
}

func (d *driver) read(expression string) (value string) {
	d.t.Helper()
	d.waitValue(expression, &value)
	return value
}

// click clicks the button with the shortest label that begins with name.
func (d *driver) click(name string) {
	d.t.Helper()
	const label = `(e => (e.ariaLabel ?? e.textContent).trim())`
	d.clickElement(visibleMatches("button") + ".filter(e => " + label + "(e).startsWith(" + quote(name) + "))" +
		".sort((a, b) => " + label + "(a).length - " + label + "(b).length)[0]")
}

func (d *driver) clickElement(expression string) {
	d.t.Helper()
	var at point
	d.waitValue("await ("+aimAt+")("+expression+" ?? null)", &at)
	d.perform("pointer", fmt.Sprintf(`{"type":"pointerMove","x":%.0f,"y":%.0f},{"type":"pointerDown","button":0},{"type":"pointerUp","button":0}`, at.X, at.Y))
}

func (d *driver) press(keys string) {
	d.t.Helper()
	for _, key := range keys {
		d.perform("key", fmt.Sprintf(`{"type":"keyDown","value":"%c"},{"type":"keyUp","value":"%[1]c"}`, key))
	}
}

// paste presses Ctrl+V, which reads the clipboard with no permission to ask for.
func (d *driver) paste() {
	d.t.Helper()
	d.perform("key", `{"type":"keyDown","value":"\uE009"},{"type":"keyDown","value":"v"},{"type":"keyUp","value":"v"},{"type":"keyUp","value":"\uE009"}`)
}

func (d *driver) perform(device, actions string) {
	d.t.Helper()
	d.check(d.send("PerformActions", fmt.Sprintf(`{"actions":[{"type":%q,"id":%[1]q,"actions":[%s]}]}`, device, actions), nil))
}
