package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// FetchLongTexts delivers the file of a language's long texts, or nothing if it
// could not be had. index.html names the file, because its name has a hash.
func FetchLongTexts(language string, done func(file []byte)) {
	attribute := "data-long-" + strings.ToLower(language)
	url := document().Call("querySelector", "["+attribute+"]").Call("getAttribute", attribute)
	settle(app.Window().Call("fetch", url.String()), func(response app.Value, ok bool) {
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
