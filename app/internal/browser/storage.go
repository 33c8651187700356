package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Storage is the site's localStorage. Where that is blocked, it holds nothing
// and refuses every write.
type Storage struct{}

// The loader holds the real one, because go-app is shown a stand-in.
func storage() app.Value { return loader().Get("storage") }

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
func (Storage) Set(key, value string) error {
	return try(func() { storage().Call("setItem", key, value) })
}

// Remove deletes a key.
func (Storage) Remove(key string) { _ = try(func() { storage().Call("removeItem", key) }) }

// Keys returns every key on the origin, those of other apps included.
func (Storage) Keys() (keys []string) {
	_ = try(func() { keys = stringsOf(global("Object").Call("keys", storage())) })
	return keys
}
