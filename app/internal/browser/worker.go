package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// webWorker is what the page's two kinds of Web Worker share.
type webWorker struct {
	value   app.Value
	handler app.Func // nil once stopped
}

// listen calls receive with the data of each message, or calls died, once.
func (w *webWorker) listen(ctx app.Context, receive func(data app.Value), died func()) {
	// A worker posts null when its program ends, and an error event has no data.
	w.handler = function(func(event app.Value) {
		data := event.Get("data")
		dispatch(ctx, func() {
			switch {
			case w.handler == nil:
			case data.IsNull() || data.IsUndefined():
				w.Stop()
				died()
			default:
				receive(data)
			}
		})
	})
	w.value.Set("onmessage", w.handler)
	w.value.Set("onerror", w.handler)
}

// Stop ends the worker and any that it started, and frees their memory.
func (w *webWorker) Stop() {
	w.value.Set("onmessage", app.Null())
	w.value.Set("onerror", app.Null())
	w.value.Call("terminate")
	w.handler.Release()
	w.handler = nil
}

// A Worker is this same program, running in a Web Worker. Messages are strings.
type Worker struct{ webWorker }

// StartWorker calls receive with each message from a new worker, or calls died, once.
func StartWorker(ctx app.Context, receive func(message string), died func()) (*Worker, error) {
	w := &Worker{}
	if err := try(func() { w.value = loader().Call("startWorker") }); err != nil {
		return nil, err
	}
	w.listen(ctx, func(data app.Value) { receive(data.String()) }, died)
	return w, nil
}

// Send posts a message to the worker.
func (w *Worker) Send(message string) { w.value.Call("postMessage", message) }

// InWorker reports whether this program is the worker.
func InWorker() bool { return app.IsClient && global("WorkerGlobalScope").Truthy() }

// ServePage calls receive, in the worker, with each message from the page.
func ServePage(receive func(message string)) {
	app.Window().Call("serve", function(func(message app.Value) { receive(message.String()) }))
}

// TellPage posts a message from the worker.
func TellPage(message string) { app.Window().Call("postMessage", message) }
