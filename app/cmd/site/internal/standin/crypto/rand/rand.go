//go:build js

// Package rand takes the place of crypto/rand in the wasm, where go-app needs it for UUIDs.
//
// It asks the browser, as the real one does, without bringing AES, SHA-2 and SHA-3 and their self-tests.
package rand

import (
	"io"
	"syscall/js"
)

var Reader io.Reader = reader{}

type reader struct{}

func (reader) Read(data []byte) (int, error) {
	const most = 65536 // that one call may ask for
	random := js.Global().Get("Uint8Array").New(min(len(data), most))
	return js.CopyBytesToGo(data, js.Global().Get("crypto").Call("getRandomValues", random)), nil
}
