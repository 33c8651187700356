package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path"
	"strings"
	"time"
)

// retiringWorker replaces the service worker that a packed site may have left
// at this address, which would otherwise answer in the preview's place.
const retiringWorker = `self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil((async () => {
  await self.registration.unregister();
  for (const page of await self.clients.matchAll({ type: "window" })) page.postMessage("retired");
})()));
`

// serve previews the site in the working directory until the process ends.
func serve(port int) error {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		return fmt.Errorf("%w\nChoose another port with: make run PORT=8080", err)
	}
	defer listener.Close()
	root, err := os.OpenRoot(".")
	if err != nil {
		return err
	}
	defer root.Close()

	page := &rebuilder{source: root.FS(), watched: pageSources, build: buildPage}
	judge := &rebuilder{source: root.FS(), watched: judgeSources, build: buildJudge}
	if err := page.refresh(); err != nil {
		return err
	}
	// The game does not wait for the judge. If this fails, so will the request for its list.
	go judge.refresh()

	fmt.Printf("Magic Board is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	server := http.Server{Handler: preview{root.FS(), page.refresh, judge.refresh}, ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}

func buildPage() error {
	fmt.Println("Building...")
	return runAfresh("build")
}

// buildJudge does without the compiler if that cannot be had.
func buildJudge() error {
	err := runAfresh("judge", "-gzip=1", "-compiler")
	if err == nil {
		return nil
	}
	fmt.Printf("The Contest page will not test programs: %v\n", err)
	return runAfresh("judge", "-gzip=1")
}

// runAfresh runs this tool in a new process, since this one holds the texts and moves as they were when it started.
func runAfresh(args ...string) error {
	out, err := exec.Command("go", append([]string{"run", "./app/cmd/site"}, args...)...).CombinedOutput()
	if err != nil {
		return errors.New(cmp.Or(strings.TrimSuffix(string(out), "\nexit status 1\n"), err.Error()))
	}
	fmt.Printf("%s", out)
	return nil
}

// preview serves the site's files, and nothing else of the checkout.
type preview struct {
	checkout     fs.FS
	refreshPage  func() error // called before the page is sent
	refreshJudge func() error // called before the judge's list is sent
}

func (p preview) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	switch {
	case name == "" || name == pageFile:
		p.sendFresh(w, pageFile, p.refreshPage)
	case name == judgeListFile:
		p.sendFresh(w, name, p.refreshJudge)
	case name == serviceWorkerFile:
		w.Header().Set("Content-Type", contentTypes[".js"])
		io.WriteString(w, retiringWorker)
	case isAsset(name):
		p.sendFile(w, name)
	default:
		http.NotFound(w, r)
	}
}

// contentTypes is spelled out because the system's table differs between machines.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

func isAsset(name string) bool {
	inAssetDir := strings.HasPrefix(name, assetDir+"/") && !strings.Contains(name, "/.")
	return name == glueFile || inAssetDir && contentTypes[path.Ext(name)] != ""
}

func (p preview) sendFresh(w http.ResponseWriter, name string, refresh func() error) {
	if err := refresh(); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	p.sendFile(w, name)
}

func (p preview) sendFile(w http.ResponseWriter, name string) {
	data, err := fs.ReadFile(p.checkout, name)
	if err != nil {
		http.Error(w, "404 page not found", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	w.Header().Set("Content-Length", fmt.Sprint(len(data)))
	w.Write(data)
}
