package clang

import (
	"context"
	"errors"
	"syscall/js"
)

// A worker is one of the scripts in web/judge that answer each message once.
type worker struct {
	value   js.Value
	handler js.Func
	replies chan js.Value // undefined if the script failed
}

var errWorkerFailed = errors.New("the browser could not run a worker")

// startWorker starts a script that web/judge/worker.js offers, and gives it what it works on.
func startWorker(ctx context.Context, script string, load any) (*worker, error) {
	address := js.Global().Get("compiler").Get("scripts").Get(script)
	w := &worker{value: js.Global().Get("Worker").New(address), replies: make(chan js.Value, 1)}
	w.handler = js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Call("preventDefault") // or an error would reach the page, which would end the judge
		select {
		case w.replies <- args[0].Get("data"):
		default:
		}
		return nil
	})
	w.value.Set("onmessage", w.handler)
	w.value.Set("onerror", w.handler)
	_, err := w.call(ctx, map[string]any{"load": load})
	if err != nil {
		w.stop()
		return nil, err
	}
	return w, nil
}

// call returns the reply to a message. After an error, the worker must be stopped.
func (w *worker) call(ctx context.Context, message map[string]any) (js.Value, error) {
	w.value.Call("postMessage", message)
	select {
	case reply := <-w.replies:
		if !reply.Truthy() || reply.Get("error").Truthy() {
			return js.Undefined(), errWorkerFailed
		}
		return reply, nil
	case <-ctx.Done():
		return js.Undefined(), context.Cause(ctx)
	}
}

func (w *worker) stop() {
	w.value.Set("onmessage", nil)
	w.value.Set("onerror", nil)
	w.value.Call("terminate")
	w.handler.Release()
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// filesToJS returns pairs of a path and its bytes.
func filesToJS(files map[string][]byte) []any {
	var pairs []any
	for name, data := range files {
		pairs = append(pairs, []any{name, toJS(data)})
	}
	return pairs
}
