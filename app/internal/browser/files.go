package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A File is one that the user picked or dropped.
type File struct {
	Name  string
	Size  int
	value app.Value
}

// File returns the first file of a drop, or of a file field's change. The field
// is emptied, so that the same file can be picked again.
func (e Event) File() (File, bool) {
	source := e.value.Get("dataTransfer")
	if !source.Truthy() {
		source = e.value.Get("target")
		defer source.Set("value", "")
	}
	files := source.Get("files")
	if !files.Truthy() || files.Length() == 0 {
		return File{}, false
	}
	f := files.Index(0)
	return File{f.Get("name").String(), f.Get("size").Int(), f}, true
}

// Read calls done with the file's bytes.
func (f File) Read(ctx app.Context, done func(data []byte, err error)) {
	settle(ctx, f.value.Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		if !ok {
			done(nil, errRefused)
			return
		}
		bytes := global("Uint8Array").New(buffer)
		data := make([]byte, bytes.Length())
		app.CopyBytesToGo(data, bytes)
		done(data, nil)
	})
}

// Download offers data as a file.
func Download(name, mediaType string, data []byte) {
	bytes := global("Uint8Array").New(len(data))
	app.CopyBytesToJS(bytes, data)
	blob := global("Blob").New(global("Array").Call("of", bytes), map[string]any{"type": mediaType})
	url := global("URL").Call("createObjectURL", blob)
	anchor := document().Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
	// The browser reads the blob some time after the click.
	time.AfterFunc(time.Minute, func() { global("URL").Call("revokeObjectURL", url) })
}
