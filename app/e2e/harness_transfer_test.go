package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

func (p *page) profileID() cdp.BrowserContextID { return chromedp.FromContext(p.ctx).BrowserContextID }

func (p *page) setPermission(name string, setting browser.PermissionSetting) {
	p.t.Helper()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: name}, Setting: setting, BrowserContextID: p.profileID(),
	})
	p.check("setting "+name, err)
}

// copied runs an action that writes to the clipboard, and returns what it wrote.
// All tests share the browser's clipboard, so one that calls this cannot be parallel.
func (p *page) copied(action func()) string {
	p.t.Helper()
	const untouched = "nothing was copied"
	p.setPermission("clipboard-read", "granted")
	p.setPermission("clipboard-write", "granted")
	p.run("navigator.clipboard.writeText(" + quote(untouched) + ")")
	action()
	return p.waitString("navigator.clipboard.readText()", "change", func(got string) bool { return got != untouched })
}

// refuseClipboard makes the browser deny the page's writes.
func (p *page) refuseClipboard() {
	p.t.Helper()
	p.setPermission("clipboard-read", "denied")
	p.setPermission("clipboard-write", "denied")
	p.run("document.execCommand = () => false")
}

// upload chooses a file with the given name and content in the file input that matches selector.
func (p *page) upload(selector, name string, content []byte) {
	p.t.Helper()
	file := filepath.Join(p.t.TempDir(), name)
	p.check("writing the upload", os.WriteFile(file, content, 0o644))
	p.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{file}, chromedp.NodeReady))
}

// downloaded runs an action that saves a file, and returns the file.
func (p *page) downloaded(action func()) (name string, content []byte) {
	p.t.Helper()
	dir := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: dir, BrowserContextID: p.profileID(),
	})
	p.check("allowing downloads", err)
	action()
	p.poll("a download", func() error {
		files, _ := os.ReadDir(dir)
		if len(files) != 1 || strings.HasSuffix(files[0].Name(), ".crdownload") || strings.HasPrefix(files[0].Name(), ".") {
			return errors.New("none has finished")
		}
		name = files[0].Name()
		content, err = os.ReadFile(filepath.Join(dir, name))
		return err
	})
	return name, content
}

// screenshot writes the viewport to a PNG file, once the page is at rest.
func (p *page) screenshot(file string) {
	p.t.Helper()
	p.settle()
	png, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	p.check("taking a screenshot", err)
	p.check("saving a screenshot", os.WriteFile(file, png, 0o644))
}
