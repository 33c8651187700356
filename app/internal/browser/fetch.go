package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// FetchLongTexts delivers the file of a language's long texts, or nothing if it
// could not be had.
func FetchLongTexts(language string, done func(file []byte)) {
	settle(loader().Call("fetchGzipped", longTextsURL(language)), func(response app.Value, ok bool) {
		if !ok {
			done(nil)
			return
		}
		settle(response.Call("text"), func(body app.Value, ok bool) {
			if !ok {
				done(nil)
				return
			}
			done([]byte(body.String()))
		})
	})
}
