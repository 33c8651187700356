package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A JudgeWorker is web/judge/worker.js, which fetches and runs the page's judge.
// A message is JSON text, and may have a file or bytes beside it.
type JudgeWorker struct{ webWorker }

// StartJudge calls receive with each message from a new worker, or calls died, once.
func StartJudge(ctx app.Context, receive func(message string, zip []byte), died func()) (*JudgeWorker, error) {
	if app.IsServer {
		return nil, errRefused
	}
	w := &JudgeWorker{}
	err := try(func() {
		files := global("magicBoardJudge")
		w.value = global("Worker").New(files.Get("worker"))
		w.value.Call("postMessage", map[string]any{
			"site":  document().Get("baseURI"),
			"files": files.Get("list"),
			"glue":  document().Call("getElementById", "glue").Get("src"),
		})
	})
	if err != nil {
		return nil, err
	}
	w.listen(ctx, func(data app.Value) { receive(data.Get("json").String(), bytesOf(data.Get("zip"))) }, died)
	return w, nil
}

// bytesOf copies a Uint8Array, which may be undefined.
func bytesOf(array app.Value) []byte {
	if !array.Truthy() {
		return nil
	}
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

// Send posts a message. The file may be the zero File. The worker reads it in
// parts, so a large one never enters the page's own memory.
func (w *JudgeWorker) Send(message string, file File) {
	data := map[string]any{"json": message}
	if file.value != nil {
		data["file"] = file.value
	}
	w.value.Call("postMessage", data)
}
