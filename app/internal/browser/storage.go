package browser

import (
	"strings"
	"sync"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Storage is the site's localStorage. Where that is blocked, it holds nothing
// and refuses every write.
type Storage struct {
	// Refused, if it is not nil, is called at each write that fails.
	Refused func()
}

// The loader holds the real one, because go-app is shown a stand-in.
var storage = sync.OnceValue(func() app.Value { return loader().Get("storage") })

// Get returns the value under key, if there is one.
func (Storage) Get(key string) (value string, ok bool) {
	_ = try(func() {
		if item := storage().Call("getItem", key); !item.IsNull() {
			value, ok = item.String(), true
		}
	})
	return value, ok
}

// Set fails if storage is blocked or full.
func (s Storage) Set(key, value string) error {
	err := try(func() { storage().Call("setItem", key, value) })
	if err != nil && s.Refused != nil {
		s.Refused()
	}
	return err
}

// Remove deletes a key.
func (Storage) Remove(key string) { _ = try(func() { storage().Call("removeItem", key) }) }

var askToKeep sync.Once

// KeepStorage asks the browser, once in a visit, not to erase the site's storage.
// Firefox puts the question to the user, so call it when there is something to lose.
func KeepStorage() {
	askToKeep.Do(func() {
		// Plain HTTP has no navigator.storage, and nothing can be done about a refusal.
		_ = try(func() { global("navigator").Get("storage").Call("persist").Call("catch", function(func(app.Value) {})) })
	})
}

// StorageAtRisk reports whether the browser erases the storage of a site that goes unvisited
// for seven days. Safari and every browser on iOS do, except for a site on the home screen.
func StorageAtRisk() bool {
	navigator := global("navigator")
	installed := navigator.Get("standalone").Truthy() || app.Window().Call("matchMedia", "(display-mode: standalone)").Get("matches").Truthy()
	return strings.HasPrefix(stringOrEmpty(navigator.Get("vendor")), "Apple") && !installed
}
