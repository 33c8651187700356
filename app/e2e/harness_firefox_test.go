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
	conn    net.Conn
	replies *bufio.Reader
}

// Port 0 makes Firefox pick a free port and write it into the profile.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("intl.accept_languages", "en-US");
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.dns.forceResolve", "127.0.0.1");
`

func startFirefox(t *testing.T) *driver {
	t.Helper()
	program := firstProgram("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
	if program == "" {
		skipForMissingTool(t, "Firefox was not found (Debian: apt install firefox-esr)")
	}
	f := &firefox{}
	d := &driver{t: t, send: f.command}
	profile, err := os.MkdirTemp(scratch, "firefox-")
	d.check(err)
	d.check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o644))
	process := exec.CommandContext(t.Context(), program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile)
	d.check(process.Start())
	t.Cleanup(func() { process.Wait() })

	d.check(retry(func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			f.conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	}))
	t.Cleanup(func() { f.conn.Close() })
	f.replies = bufio.NewReader(f.conn)
	_, err = f.receive() // the greeting
	d.check(err)
	d.check(f.command("NewSession", `{}`, nil))
	return d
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

func (f *firefox) command(name, params string, result any) error {
	f.conn.SetDeadline(time.Now().Add(2 * patience))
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
