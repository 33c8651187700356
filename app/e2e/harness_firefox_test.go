package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A firefox is driven through Marionette, the WebDriver server built into it,
// so no driver has to be installed. A message is JSON behind its length and a colon.
type firefox struct {
	t       *testing.T
	conn    net.Conn
	replies *bufio.Reader
}

// Port 0 makes Firefox pick a free port and write it into the profile.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("intl.accept_languages", "en-US");
user_pref("dom.events.testing.asyncClipboard", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.dns.forceResolve", "127.0.0.1");
`

func startFirefox(t *testing.T) *firefox {
	t.Helper()
	program := firstProgram("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
	if program == "" {
		skipForMissingTool(t, "Firefox was not found (Debian: apt install firefox-esr)")
	}
	f := &firefox{t: t}
	profile, err := os.MkdirTemp(scratch, "firefox-")
	f.check(err)
	f.check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o644))
	process := exec.CommandContext(t.Context(), program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile)
	f.check(process.Start())
	t.Cleanup(func() { process.Wait() })

	f.check(retry(func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			f.conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	}))
	t.Cleanup(func() { f.conn.Close() })
	f.replies = bufio.NewReader(f.conn)
	_, err = f.receive() // the greeting
	f.check(err)
	f.check(f.command("NewSession", `{}`, nil))
	return f
}

func (f *firefox) receive() ([]byte, error) {
	f.conn.SetDeadline(time.Now().Add(2 * patience))
	var length int
	if _, err := fmt.Fscanf(f.replies, "%d:", &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(f.replies, message)
	return message, err
}

// command sends params, which is JSON, and decodes the reply's value into result unless that is nil.
func (f *firefox) command(name, params string, result any) error {
	request := fmt.Sprintf(`[0,1,"WebDriver:%s",%s]`, name, params)
	if _, err := fmt.Fprintf(f.conn, "%d:%s", len(request), request); err != nil {
		return err
	}
	message, err := f.receive()
	if err != nil {
		return err
	}
	var failure struct{ Error, Message string }
	success := struct{ Value any }{result}
	if err := json.Unmarshal(message, &[]any{new(int), new(int), &failure, &success}); err != nil {
		return err
	}
	if failure.Error != "" {
		return fmt.Errorf("%s: %s: %s", name, failure.Error, failure.Message)
	}
	return nil
}

func (f *firefox) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatalf("Firefox: %v", err)
	}
}

// visit loads url afresh, even where only its fragment is new.
func (f *firefox) visit(url string) {
	f.t.Helper()
	for _, url := range []string{"about:blank", url} {
		f.check(f.command("Navigate", `{"url":`+quote(url)+`}`, nil))
	}
	f.waitFor(query("html[data-ready]"))
}

// waitValue waits until a JavaScript expression is truthy, and decodes it into result.
func (f *firefox) waitValue(expression string, result any) {
	f.t.Helper()
	script := "return (async () => { const value = " + expression + "; if (!value) throw new Error(" +
		quote("gave up waiting for "+expression) + "); return value })()"
	f.check(retry(func() error { return f.command("ExecuteScript", `{"args":[],"script":`+quote(script)+`}`, result) }))
}

func (f *firefox) waitFor(expression string) {
	f.t.Helper()
	f.waitValue("Boolean("+expression+")", nil)
}

func (f *firefox) read(expression string) (value string) {
	f.t.Helper()
	f.waitValue(expression, &value)
	return value
}

// click clicks the button with the shortest label that begins with name.
func (f *firefox) click(name string) {
	f.t.Helper()
	const label = `(e => (e.ariaLabel ?? e.textContent).trim())`
	button := visibleMatches("button") + ".filter(e => " + label + "(e).startsWith(" + quote(name) + "))" +
		".sort((a, b) => " + label + "(a).length - " + label + "(b).length)[0]"
	var at point
	f.waitValue("await ("+aimAt+")("+button+" ?? null)", &at)
	f.perform("pointer", fmt.Sprintf(`{"type":"pointerMove","x":%.0f,"y":%.0f},{"type":"pointerDown","button":0},{"type":"pointerUp","button":0}`, at.X, at.Y))
}

func (f *firefox) press(keys string) {
	f.t.Helper()
	for _, key := range keys {
		f.perform("key", fmt.Sprintf(`{"type":"keyDown","value":"%c"},{"type":"keyUp","value":"%[1]c"}`, key))
	}
}

func (f *firefox) perform(device, actions string) {
	f.t.Helper()
	f.check(f.command("PerformActions", fmt.Sprintf(`{"actions":[{"type":%q,"id":%[1]q,"actions":[%s]}]}`, device, actions), nil))
}
