package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Each call into JavaScript is slow, so these filter there and bring back one string.

const separator = "\x00"

// KeysFrom returns the keys that begin with prefix.
func (Storage) KeysFrom(prefix string) (keys []string) {
	_ = try(func() { keys = splitOnce(matching(global("Object").Call("keys", storage()), "^"+literal(prefix))) })
	return keys
}

// Find returns, by key, the values that contain mention and whose keys begin with prefix.
func (s Storage) Find(prefix, mention string) map[string]string {
	var texts []string
	_ = try(func() {
		// A pattern sees an entry as "key,value".
		entries := matching(global("Object").Call("entries", storage()), "^"+literal(prefix)+"[^]*?"+literal(mention))
		texts = splitOnce(entries.Call("flat"))
	})
	found := make(map[string]string, len(texts)/2)
	for i := 0; i < len(texts); i += 2 {
		found[texts[i]] = texts[i+1]
	}
	return found
}

func matching(array app.Value, pattern string) app.Value {
	expression := global("RegExp").New(pattern)
	return array.Call("filter", expression.Get("test").Call("bind", expression))
}

// literal returns a pattern that matches just text, which is ASCII.
func literal(text string) string {
	var pattern strings.Builder
	for _, c := range text {
		if strings.ContainsRune(`\^$.*+?()[]{}|`, c) {
			pattern.WriteByte('\\')
		}
		pattern.WriteRune(c)
	}
	return pattern.String()
}

// splitOnce is stringsOf in one call, unless a string holds the separator.
func splitOnce(array app.Value) []string {
	if all := strings.Split(array.Call("join", separator).String(), separator); len(all) == array.Length() {
		return all
	}
	return stringsOf(array)
}
