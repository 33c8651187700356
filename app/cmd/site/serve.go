package main

import (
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

	builder := &rebuilder{source: root.FS(), build: func() error {
		fmt.Println("Building...")
		return buildAfresh()
	}}
	if err := builder.refresh(); err != nil {
		return err
	}
	fmt.Printf("Magic Board is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	server := http.Server{Handler: preview{root.FS(), builder.refresh}, ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}

// buildAfresh builds in a new process, since this one holds the texts and moves as they were when it started.
func buildAfresh() error {
	out, err := exec.Command("go", "run", "./app/cmd/site", "build").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	fmt.Printf("%s", out)
	return nil
}

// preview serves the site's files, and nothing else of the checkout.
type preview struct {
	checkout fs.FS
	refresh  func() error // called before the page is sent
}

func (p preview) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
		return
	}
	switch name := strings.TrimPrefix(r.URL.Path, "/"); {
	case name == "" || name == pageFile:
		if err := p.refresh(); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		p.sendFile(w, pageFile)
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
