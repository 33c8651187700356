package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Each call into JavaScript is slow, so these search there and bring back one string.

// KeysFrom returns the keys that begin with prefix.
func (Storage) KeysFrom(prefix string) (keys []string) {
	_ = try(func() { keys = stringsAtOnce(loader().Call("findStored", prefix)) })
	return keys
}

// Find returns, by key, the values that contain mention and whose keys begin with prefix.
func (Storage) Find(prefix, mention string) map[string]string {
	var pairs []string
	_ = try(func() { pairs = stringsAtOnce(loader().Call("findStored", prefix, mention)) })
	found := make(map[string]string, len(pairs)/2)
	for i := 0; i < len(pairs); i += 2 {
		found[pairs[i]] = pairs[i+1]
	}
	return found
}

// stringsAtOnce is stringsOf in one call, unless a string holds the separator.
func stringsAtOnce(array app.Value) []string {
	const separator = "\x00"
	if all := strings.Split(array.Call("join", separator).String(), separator); len(all) == array.Length() {
		return all
	}
	return stringsOf(array)
}
