// Pagejudge is the page's judge: what the command line's stress, grade and pack
// do, compiled for a Web Worker. It is a second wasm, so that only those who test
// a program download it. web/judge/worker.js starts it and hands it requests.
package main

import (
	"context"
	"encoding/json"
	"io"
	"syscall/js"

	"magicboard/solver/cmd/pagejudge/internal/clang"
	"magicboard/solver/cmd/pagejudge/jobs"
	"magicboard/solver/cmd/pagejudge/wire"
)

func main() {
	judge := jobs.Judge{Builder: clang.NewBuilder()}
	cancel := func() {}
	var lastEnded chan struct{}

	receive := func(_ js.Value, args []js.Value) any {
		cancel()
		var request wire.Request
		err := json.Unmarshal([]byte(args[0].String()), &request)
		if err != nil {
			panic(err)
		}
		var upload *io.SectionReader
		if request.Mark != nil {
			upload = io.NewSectionReader(blob{args[1]}, 0, int64(args[1].Get("size").Float()))
		}

		var ctx context.Context
		ctx, cancel = context.WithCancel(context.Background())
		earlier := lastEnded
		ended := make(chan struct{})
		lastEnded = ended
		go func() {
			defer close(ended)
			if earlier != nil {
				<-earlier // since there is one compiler
			}
			judge.Do(ctx, request, upload, tellPage)
		}()
		return nil
	}
	js.Global().Call("serve", js.FuncOf(receive))
	select {}
}

func tellPage(reply wire.Reply) {
	text, err := json.Marshal(reply)
	if err != nil {
		panic(err)
	}
	message := map[string]any{"json": string(text)}
	if reply.Zip != nil {
		zip := js.Global().Get("Uint8Array").New(len(reply.Zip))
		js.CopyBytesToJS(zip, reply.Zip)
		message["zip"] = zip
	}
	js.Global().Call("postMessage", message)
}

// A blob reads the user's file in place, so that a large class takes no more memory than a small one.
type blob struct{ file js.Value }

func (b blob) ReadAt(p []byte, offset int64) (n int, err error) {
	defer func() {
		// The browser throws if the file has been changed or moved since it was chosen.
		if thrown, ok := recover().(error); ok {
			err = thrown
		}
	}()
	slice := b.file.Call("slice", offset, offset+int64(len(p)))
	buffer := js.Global().Get("FileReaderSync").New().Call("readAsArrayBuffer", slice)
	n = js.CopyBytesToGo(p, js.Global().Get("Uint8Array").New(buffer))
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}
