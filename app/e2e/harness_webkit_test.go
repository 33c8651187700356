package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// startWebKit starts WebKitGTK, which is Safari's engine, on a screen of its own.
func startWebKit(t *testing.T) *driver {
	t.Helper()
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")
	if len(browsers) == 0 || firstProgram("WebKitWebDriver") == "" || firstProgram("Xvfb") == "" {
		skipForMissingTool(t, "WebKit was not found (Debian: apt install webkit2gtk-driver xvfb)")
	}
	home, err := os.MkdirTemp(scratch, "webkit-")
	if err != nil {
		t.Fatal(err)
	}
	address := freeAddress(t)
	server := exec.Command("WebKitWebDriver", fmt.Sprint("--port=", address.Port))
	server.Env = append(os.Environ(), "HOME="+home, "DISPLAY=:"+startScreen(t), "LANGUAGE=en_US", "NO_AT_BRIDGE=1", "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	startUntilCleanup(t, server)

	url := fmt.Sprintf("http://%s/session", address)
	capabilities := `{"capabilities":{"alwaysMatch":{"webkitgtk:browserOptions":{"binary":` + quote(browsers[0]) + `,"args":["--automation"]}}}}`
	var session struct{ SessionID string }
	if err := retry(func() error { return webDriverRequest("POST", url, capabilities, &session) }); err != nil {
		t.Fatal(err)
	}
	url += "/" + session.SessionID
	t.Cleanup(func() { webDriverRequest("DELETE", url, "", nil) })
	paths := map[string]string{"Navigate": "/url", "Refresh": "/refresh", "ExecuteScript": "/execute/sync", "PerformActions": "/actions"}
	return &driver{t, func(command, params string, result any) error {
		return webDriverRequest("POST", url+paths[command], params, result)
	}}
}

// startScreen returns the number of a new X display.
func startScreen(t *testing.T) string {
	t.Helper()
	screen := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
	output, err := screen.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	startUntilCleanup(t, screen)
	display, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	return strings.TrimSpace(display)
}

func startUntilCleanup(t *testing.T, process *exec.Cmd) {
	t.Helper()
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		process.Process.Signal(syscall.SIGTERM) // so that Xvfb removes its lock
		process.Wait()
	})
}

func freeAddress(t *testing.T) *net.TCPAddr {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr)
}

func webDriverRequest(method, url, body string, result any) error {
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", response.Status, reply.Value)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(reply.Value, result)
}
