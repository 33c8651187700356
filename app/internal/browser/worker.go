package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A Worker is this same program, running in a Web Worker. Messages are strings.
type Worker struct {
	value   app.Value
	handler app.Func // nil once stopped
}

// StartWorker calls receive with each message from a new worker, or calls died, once.
func StartWorker(ctx app.Context, receive func(message string), died func()) (*Worker, error) {
	w := &Worker{}
	if err := try(func() { w.value = loader().Call("startWorker") }); err != nil {
		return nil, err
	}
	// web/worker.js posts null when the program ends; an error event has no data.
	w.handler = function(func(e app.Value) {
		data := e.Get("data")
		dispatch(ctx, func() {
			switch {
			case w.handler == nil:
			case data.Type() == app.TypeString:
				receive(data.String())
			default:
				w.Stop()
				died()
			}
		})
	})
	w.value.Set("onmessage", w.handler)
	w.value.Set("onerror", w.handler)
	return w, nil
}

// Send posts a message to the worker.
func (w *Worker) Send(message string) { w.value.Call("postMessage", message) }

// Stop ends the worker and frees its memory.
func (w *Worker) Stop() {
	w.value.Set("onmessage", app.Null())
	w.value.Set("onerror", app.Null())
	w.value.Call("terminate")
	w.handler.Release()
	w.handler = nil
}

// InWorker reports whether this program is the worker.
func InWorker() bool { return app.IsClient && global("WorkerGlobalScope").Truthy() }

// ServePage calls receive, in the worker, with each message from the page.
func ServePage(receive func(message string)) {
	app.Window().Call("serve", function(func(message app.Value) { receive(message.String()) }))
}

// TellPage posts a message from the worker.
func TellPage(message string) { app.Window().Call("postMessage", message) }
